package passbook.zone;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import passbook.ir.IrInstruction;
import passbook.ir.IrValue;
import passbook.isl.IslMap;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.ScopContext;
import passbook.scop.Statement;
import passbook.source.PassbookException;

/** Finds the parts of a SCoP by the names that a user types, or says what there is instead. */
final class Lookup {
  private static final List<String> COUNTER_NAMES = List.of("i", "j", "k", "l");

  private final Scop scop;

  Lookup(Scop scop) {
    this.scop = scop;
  }

  Statement statement(String name) {
    return scop.statement(name)
        .or(() -> scop.statement("Stmt_" + name))
        .orElseThrow(
            () -> unknown("statement", name, scop.statements().stream().map(Statement::name)));
  }

  IrValue value(String reference) {
    String name = reference.startsWith("%") ? reference.substring(1) : reference;
    return Stream.<IrValue>concat(
            scop.function().arguments().stream(),
            scop.function().blocks().stream().flatMap(block -> block.instructions().stream()))
        .filter(candidate -> !name.isEmpty() && candidate.name().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new PassbookException(
                    "there is no value %" + name + " in " + scop.function().name()));
  }

  static IrInstruction phi(String name, List<IrInstruction> phis) {
    return phis.stream()
        .filter(candidate -> candidate.name().equals(name) || candidate.reference().equals(name))
        .findFirst()
        .orElseThrow(() -> unknown("PHI", name, phis.stream().map(IrValue::reference)));
  }

  /** The array of an element such as {@code A[i + 1]}. */
  ScopArray array(String element) {
    String name = element.replaceFirst("(?s)\\[.*", "").strip();
    return scop.array(name)
        .or(() -> scop.array("MemRef_" + name))
        .orElseThrow(() -> unknown("array", name, scop.arrays().stream().map(ScopArray::name)));
  }

  /** {@code instance -> element}, for an element written in a statement's counters. */
  IslMap element(String element, Statement user) {
    ScopArray array = array(element);
    if (!element.contains("[") || !element.contains("]")) {
      throw new PassbookException(
          "'" + element + "' is not an element of " + array + "; give its subscripts in brackets");
    }
    String brackets = element.substring(element.indexOf('['));
    List<String> parameters =
        scop.context().parameters().stream().map(ScopContext.Parameter::name).toList();
    List<String> counters =
        IntStream.range(0, user.domain().dimensions()).mapToObj(counter -> "i" + counter).toList();
    IslMap touched =
        IslMap.parse(
            "%s -> { %s%s -> %s%s }"
                .formatted(
                    parameters,
                    user.name(),
                    counters,
                    array.name(),
                    indices(brackets, parameters)));
    if (touched.outputDimensions() != array.sizes().size() || !touched.isSingleValued()) {
      throw new PassbookException(
          "%s is not one element of %s; a subscript may use %s and %s"
              .formatted(brackets, array, counters, parameters));
    }
    return touched;
  }

  /** From {@code [i][j + 1]}, {@code [i0, i1 + 1]}. A parameter keeps its name. */
  private static String indices(String brackets, List<String> parameters) {
    String indices = brackets.replaceAll("]\\s*\\[", ", ");
    for (int counter = 0; counter < COUNTER_NAMES.size(); counter++) {
      String name = COUNTER_NAMES.get(counter);
      if (!parameters.contains(name)) {
        indices = indices.replaceAll("(?<![A-Za-z_])" + name + "\\b", "i" + counter);
      }
    }
    return indices;
  }

  private static PassbookException unknown(String what, String name, Stream<String> known) {
    String names = known.collect(joining(", "));
    return new PassbookException(
        "there is no " + what + " " + name + "; there are " + (names.isEmpty() ? "none" : names));
  }
}
