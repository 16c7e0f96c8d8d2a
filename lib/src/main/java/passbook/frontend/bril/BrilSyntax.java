package passbook.frontend.bril;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import passbook.graph.Method;
import passbook.source.Characters;
import passbook.source.InputException;
import passbook.source.Position;

/** A program as it was written, whether as text or as JSON. */
final class BrilSyntax {
  private BrilSyntax() {}

  /** The name of a variable, label or function, without its dot or at sign. */
  record Name(String text, Position position) {
    /** No character at all, so that a shadow's name is apart from every variable's. */
    private static final String SHADOW = "\uFFFF";

    /** The variable that {@code set} writes and {@code get} reads. */
    Name shadow() {
      return new Name(SHADOW + text, position);
    }

    /** A variable's or shadow's name as the program spells it. */
    static String written(String text) {
      return text.replace(SHADOW, "");
    }

    InputException error(String reason) {
      return position.error(reason);
    }

    @Override
    public String toString() {
      return (text.startsWith(SHADOW) ? "the shadow of " : "") + Characters.describe(written(text));
    }
  }

  /** A constant as written, and the type that its spelling suggests. */
  record Literal(String text, BrilType spelling, Position position) {}

  record Parameter(Name name, BrilType type) {}

  /** One instruction. A label is an instruction too, with itself as its only label. */
  record Statement(
      Operator operator,
      Position position,
      @Nullable Name destination,
      @Nullable BrilType type,
      List<Name> arguments,
      List<Name> labels,
      List<Name> functions,
      @Nullable Literal literal) {
    Statement {
      arguments = List.copyOf(arguments);
      labels = List.copyOf(labels);
      functions = List.copyOf(functions);
    }

    static Statement label(Name name) {
      return new Statement(
          Operator.LABEL, name.position(), null, null, List.of(), List.of(name), List.of(), null);
    }

    /** Turns {@code set} and {@code get} into copies to and from a shadow variable. */
    Statement withShadows() {
      if (operator == Operator.SET) {
        if (destination != null || arguments.size() != 2) {
          throw position.error("set takes a shadow and a variable, as in set x y");
        }
        return copy(arguments.get(0).shadow(), arguments.get(1));
      } else if (operator == Operator.GET) {
        if (destination == null || !arguments.isEmpty()) {
          throw position.error("get takes only a destination, as in x: int = get");
        }
        return copy(destination, destination.shadow());
      }
      return this;
    }

    private Statement copy(Name to, Name from) {
      return new Statement(operator, position, to, type, List.of(from), labels, functions, null);
    }

    Statement calling(List<Name> others) {
      return new Statement(
          operator, position, destination, type, arguments, labels, others, literal);
    }
  }

  /** One function of another file, and its name in this one. */
  record Import(Name path, Name function, Name alias) {}

  /** What one file holds. */
  record Unit(List<Import> imports, List<Definition> functions) {}

  record Definition(Name name, List<Parameter> parameters, BrilType result, List<Statement> body) {
    Definition {
      parameters = List.copyOf(parameters);
      body = List.copyOf(body);
    }

    Method method() {
      String types =
          parameters.stream()
              .map(parameter -> parameter.type().descriptor())
              .collect(Collectors.joining());
      return new Method("", name.text(), "(" + types + ")" + result.descriptor(), true);
    }
  }
}
