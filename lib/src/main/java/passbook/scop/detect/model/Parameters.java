package passbook.scop.detect.model;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import passbook.ir.IrConstant;
import passbook.ir.IrFlag;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.ScopContext;
import passbook.scop.ScopNames;
import passbook.scop.scev.Atom;
import passbook.scop.scev.Scev;
import passbook.scop.scev.ScevAlgebra;

/** The parameters of a SCoP in the order in which they are met, and isl text that uses them. */
final class Parameters {
  private final Map<Scev, String> names = new LinkedHashMap<>();

  /** The names of dimensions are kept back, since isl would take a parameter for one. */
  private final ScopNames taken =
      new ScopNames(
          IntStream.rangeClosed(0, Domains.DEEPEST_NEST)
              .boxed()
              .flatMap(index -> Stream.of("i" + index, "o" + index))
              .toList());

  String nameOf(Scev parameter) {
    return names.computeIfAbsent(parameter, unused -> taken.claim(pollyName(parameter)));
  }

  private String pollyName(Scev parameter) {
    String numbered = "p_" + names.size();
    IrValue value = value(parameter).orElse(null);
    if (value != null && value.isNamed()) {
      return value.name();
    } else if (value instanceof IrInstruction load && load.is(IrOpcode.LOAD)) {
      IrValue origin = load.address();
      while (origin instanceof IrInstruction step
          && (step.is(IrOpcode.BITCAST)
              || (step.is(IrOpcode.GETELEMENTPTR) && step.has(IrFlag.INBOUNDS)))) {
        origin = step.operand(0);
      }
      while (origin instanceof IrConstant.Expression step) {
        origin = step.operands().get(0);
      }
      return origin.isNamed() ? numbered + "_loaded_from_" + origin.name() : numbered;
    }
    return numbered;
  }

  private static Optional<IrValue> value(Scev parameter) {
    return parameter.asAtom().orElse(null) instanceof Atom.Unknown unknown
        ? Optional.of(unknown.value())
        : Optional.empty();
  }

  Map<Scev, String> formulas() {
    return names;
  }

  List<ScopContext.Parameter> list() {
    return names.entrySet().stream()
        .map(
            entry ->
                new ScopContext.Parameter(
                    entry.getValue(),
                    entry.getKey().toString(),
                    value(entry.getKey()).orElse(null)))
        .toList();
  }

  /** What the parameters' types and formulas say of their values. */
  IslSet ranges(ScevAlgebra algebra) {
    return values(
        names.entrySet().stream()
            .map(entry -> " and " + algebra.range(entry.getKey()).constraint(entry.getValue()))
            .collect(joining("", "true", "")));
  }

  /** The values of the parameters that meet a condition. */
  IslSet values(String condition) {
    return IslSet.parse(braced("", condition));
  }

  /** The points {@code [i0, i1, ...]} that meet a condition. */
  IslSet points(int dimensions, String condition) {
    return IslSet.parse(braced(tuple("i", dimensions), condition));
  }

  /** The pairs {@code [i0, ...] -> [o0, ...]} that meet a condition. */
  IslMap pairs(int inputs, int outputs, String condition) {
    // Through nameless dimensions, so that isl prints A[i0] and not A[o0 = i0].
    IslMap nameless = IslSet.parse("{ [] }").addDimensions(outputs).identity();
    return IslMap.parse(braced(tuple("i", inputs) + " -> " + tuple("o", outputs), condition))
        .applyRange(nameless);
  }

  private static String tuple(String letter, int dimensions) {
    return IntStream.range(0, dimensions)
        .mapToObj(index -> letter + index)
        .collect(joining(", ", "[", "]"));
  }

  private String braced(String tuples, String condition) {
    return "["
        + String.join(", ", names.values())
        + "] -> { "
        + tuples
        + " : "
        + Cases.split(condition)
        + " }";
  }
}
