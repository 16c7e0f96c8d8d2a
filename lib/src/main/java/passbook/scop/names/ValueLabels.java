package passbook.scop.names;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import passbook.ir.IrArgument;
import passbook.ir.IrConstant;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.scev.Loop;
import passbook.source.Position;

/**
 * Gives each value of a SCoP a label of its own. A variable has many values, and a picture must not
 * show them as one: {@code sum} is the value at the start of an iteration, beside {@code initial
 * sum}, {@code new sum} and {@code final sum}.
 */
public final class ValueLabels {
  /** An expression that is longer gives way to the element that receives it. */
  private static final int SHORT = 16;

  /**
   * Marks the copy of an element that a loop keeps in a register, lest it be taken for the element.
   */
  public static final String CARRIED = "carried ";

  private final Scop scop;
  private final FunctionNames function;
  private final Expressions expressions;
  private final Map<IrValue, String> labels = new HashMap<>();

  /** The last argument gives the element of a load or store that the SCoP models. */
  public ValueLabels(
      Scop scop, FunctionNames function, Function<IrInstruction, Optional<String>> elements) {
    this.scop = scop;
    this.function = function;
    expressions = new Expressions(scop.function(), function.lines, function.counters, elements);
    Map<String, List<IrValue>> alike = new LinkedHashMap<>();
    values()
        .forEach(
            value -> alike.computeIfAbsent(plain(value), unused -> new ArrayList<>()).add(value));
    Map<String, List<IrValue>> byRole = new LinkedHashMap<>();
    alike.forEach(
        (name, values) ->
            values.forEach(
                value ->
                    byRole
                        .computeIfAbsent(
                            (isCarriedElement(value)
                                    ? CARRIED
                                    : values.size() == 1 ? "" : role(value, values))
                                + name,
                            unused -> new ArrayList<>())
                        .add(value)));
    byRole.forEach(this::tellApart);
  }

  public String of(IrValue value) {
    String label = labels.get(value);
    return label != null ? label : plain(value);
  }

  public String expression(IrValue value) {
    return expressions.of(value);
  }

  public String definition(IrInstruction instruction) {
    return (instruction.is(IrOpcode.LOAD) ? "load " : "") + expressions.definition(instruction);
  }

  /**
   * The values that are data. One that follows from the counters is its formula, wherever it
   * stands.
   */
  private Stream<IrValue> values() {
    Stream<IrInstruction> inside =
        scop.modelGuard().statements().stream().flatMap(StatementLabels::code);
    return Stream.concat(
            inside.flatMap(
                instruction ->
                    Stream.concat(instruction.operands().stream(), Stream.of(instruction))),
            scop.modelGuard().statements().stream()
                .flatMap(statement -> statement.accesses().stream())
                .filter(access -> access.originalArray().isScalar())
                .flatMap(
                    access ->
                        Stream.concat(
                            Stream.of(access.originalArray().base()),
                            access.incoming().stream().map(Access.Incoming::value))))
        .filter(
            value -> !(value instanceof IrConstant) && !value.name().isEmpty() && !isFormula(value))
        .distinct();
  }

  private boolean isFormula(IrValue value) {
    return value instanceof IrInstruction instruction
        && (instruction.is(IrOpcode.GETELEMENTPTR)
            || (scop.contains(value)
                && scop.synthesis().expression(value, instruction.block()).isPresent()));
  }

  private String plain(IrValue value) {
    String text = expressions.of(value);
    boolean isLong =
        text.length() > SHORT
            && value instanceof IrInstruction instruction
            && !instruction.is(IrOpcode.LOAD)
            && !instruction.is(IrOpcode.PHI)
            && expressions.variable(value).isEmpty();
    return isLong
        ? expressions.storedIn(value).map(element -> "new " + element).orElse(text)
        : text;
  }

  private String role(IrValue value, List<IrValue> namesakes) {
    if (!(value instanceof IrInstruction instruction)) {
      return namesakes.stream().anyMatch(ValueLabels::isLoopPhi) ? "initial " : "";
    } else if (isLoopPhi(value)) {
      return "";
    } else if (instruction.is(IrOpcode.PHI) && Expressions.leftByLoop(instruction).isPresent()) {
      return "final ";
    }
    boolean starts =
        namesakes.stream()
            .anyMatch(
                other ->
                    other instanceof IrInstruction phi
                        && isLoopPhi(phi)
                        && phi.operands().contains(value)
                        && !new Loop(phi.block()).contains(instruction.block()));
    boolean changes =
        value.variable().isPresent()
            && namesakes.stream()
                .anyMatch(
                    other ->
                        isLoopPhi(other)
                            || other instanceof IrArgument
                            || instruction.operands().contains(other));
    return starts ? "initial " : changes ? "new " : "";
  }

  private boolean isCarriedElement(IrValue value) {
    return isLoopPhi(value) && value.variable().isEmpty() && plain(value).endsWith("]");
  }

  private static boolean isLoopPhi(IrValue value) {
    return value instanceof IrInstruction phi && phi.is(IrOpcode.PHI) && Loop.isHeader(phi.block());
  }

  private void tellApart(String name, List<IrValue> values) {
    List<Integer> lines = values.stream().map(this::line).toList();
    boolean byLine = lines.stream().distinct().count() > 1;
    List<IrValue> carried = values.stream().filter(ValueLabels::isLoopPhi).toList();
    Map<String, Integer> uses = new HashMap<>();
    if (carried.size() == 1) {
      uses.put(name, 1);
    }
    for (int index = 0; index < values.size(); index++) {
      String label = byLine && lines.get(index) > 0 ? name + " of line " + lines.get(index) : name;
      if (carried.equals(List.of(values.get(index)))) {
        labels.put(values.get(index), name);
      } else {
        int use = uses.merge(label, 1, Integer::sum);
        labels.put(values.get(index), use == 1 ? label : label + " #" + use);
      }
    }
  }

  /** What a loop leaves behind belongs to the line that made it. */
  private int line(IrValue value) {
    if (!(value instanceof IrInstruction instruction)) {
      return 0;
    }
    IrInstruction maker =
        instruction.is(IrOpcode.PHI) && !isLoopPhi(value)
            ? Expressions.leftByLoop(instruction).orElse(instruction)
            : instruction;
    return function.lines.near(maker).map(Position::line).orElse(0);
  }
}
