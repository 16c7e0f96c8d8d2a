package passbook.experiment.programs;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import passbook.graph.Kind;

/** An expression over numbers, to be the whole body of a method. A comparison gives 1 or 0. */
public sealed interface Formula {
  Kind kind();

  record Variable(Kind kind, String name) implements Formula {}

  record Constant(Kind kind, Number value) implements Formula {}

  /**
   * An operator, applied.
   *
   * @param form its Java text, with {@code #} for each operand
   */
  record Operation(Kind kind, String form, List<Formula> operands) implements Formula {}

  default List<Formula> operands() {
    return List.of();
  }

  /** This and all that is in it. */
  default Stream<Formula> parts() {
    return Stream.concat(Stream.of(this), operands().stream().flatMap(Formula::parts));
  }

  default List<Variable> variables() {
    return parts()
        .filter(Variable.class::isInstance)
        .map(Variable.class::cast)
        .distinct()
        .sorted(Comparator.comparing(Variable::name))
        .toList();
  }

  /** The formula with each part edited, from the leaves up. */
  default Formula map(UnaryOperator<Formula> edit) {
    return edit.apply(
        this instanceof Operation operation
            ? new Operation(
                kind(), operation.form(), operands().stream().map(part -> part.map(edit)).toList())
            : this);
  }

  /** The formulas with an operation less, or with a plainer constant. */
  default List<Formula> simpler() {
    List<Formula> simpler = new ArrayList<>(operands());
    for (Formula part : parts().toList()) {
      Stream<? extends Formula> plainer =
          part instanceof Constant constant
              ? EdgeValues.of(part.kind()).stream()
                  .takeWhile(value -> !value.equals(constant.value()))
                  .map(value -> new Constant(part.kind(), value))
              : part.parts().skip(1).filter(inner -> inner.kind() == part.kind());
      plainer.forEach(other -> simpler.add(map(each -> each.equals(part) ? other : each)));
    }
    return simpler.stream()
        .distinct()
        .sorted(Comparator.comparingLong(formula -> formula.parts().count()))
        .toList();
  }

  /** The source of a static method that returns it. */
  default String method(String name) {
    List<String> statements = new ArrayList<>();
    String result = text(statements);
    statements.add("return " + result + ";");
    return variables().stream()
            .map(variable -> variable.kind() + " " + variable.name())
            .collect(joining(", ", "  static " + kind() + " " + name + "(", ") {\n"))
        + statements.stream().collect(joining("\n    ", "    ", "\n  }\n"));
  }

  /** An operation on constants alone gets one of them from a local, or javac would fold it. */
  private String text(List<String> locals) {
    if (this instanceof Variable variable) {
      return variable.name();
    } else if (this instanceof Constant constant) {
      return EdgeValues.literal(constant.value());
    }
    String[] pieces = ((Operation) this).form().split("#", -1);
    StringBuilder text = new StringBuilder(pieces[0]);
    for (int index = 0; index < operands().size(); index++) {
      Formula operand = operands().get(index);
      String inner = operand.text(locals);
      if (index == 0 && operands().stream().limit(2).allMatch(Constant.class::isInstance)) {
        String local = "c" + locals.size();
        locals.add(operand.kind() + " " + local + " = " + inner + ";");
        inner = local;
      }
      text.append(operand instanceof Operation ? "(" + inner + ")" : inner)
          .append(pieces[index + 1]);
    }
    return text.toString();
  }
}
