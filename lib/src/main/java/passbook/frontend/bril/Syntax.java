package passbook.frontend.bril;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import passbook.graph.Method;
import passbook.source.Characters;
import passbook.source.InputException;
import passbook.source.Position;

/** A program as it was written, whether as text or as JSON. */
final class Syntax {
  private Syntax() {}

  /** The name of a variable, label or function, without its dot or at sign. */
  record Name(String text, Position position) {
    InputException error(String reason) {
      return position.error(reason);
    }

    @Override
    public String toString() {
      return Characters.describe(text);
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
  }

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
