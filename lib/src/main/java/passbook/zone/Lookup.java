package passbook.zone;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.ir.IrInstruction;
import passbook.ir.IrValue;
import passbook.isl.IslMap;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.Statement;
import passbook.scop.UserNames;
import passbook.source.PassbookException;

/** Finds the parts of a SCoP by the names that a user types, or says what there is instead. */
final class Lookup {
  private final Scop scop;
  private @Nullable UserNames names;

  Lookup(Scop scop) {
    this.scop = scop;
  }

  private UserNames names() {
    if (names == null) {
      names = UserNames.of(scop);
    }
    return names;
  }

  Statement statement(String name) {
    return names()
        .findStatement(name)
        .filter(scop.statements()::contains)
        .orElseThrow(
            () -> unknown("statement", name, scop.statements().stream().map(names()::statement)));
  }

  IrValue value(String reference) {
    String name = reference.startsWith("%") ? reference.substring(1) : reference;
    List<IrValue> all =
        Stream.<IrValue>concat(
                scop.function().arguments().stream(), scop.function().instructions().stream())
            .filter(value -> !value.name().isEmpty())
            .toList();
    return named(reference, all)
        .orElseThrow(
            () ->
                new PassbookException(
                    "there is no value "
                        + (names().hasSource() ? reference : "%" + name)
                        + " in "
                        + scop.function().name()));
  }

  /** The user's name comes first, since the IR has a {@code %sum} only by chance. */
  private <T extends IrValue> Optional<T> named(String name, List<T> values) {
    return values.stream()
        .filter(value -> names().value(value).equals(name))
        .findFirst()
        .or(
            () ->
                values.stream()
                    .filter(value -> value.name().equals(name) || value.reference().equals(name))
                    .findFirst());
  }

  IrInstruction phi(String name, List<IrInstruction> phis) {
    return named(name, phis)
        .orElseThrow(() -> unknown("PHI", name, phis.stream().map(names()::value)));
  }

  /** The array of an element such as {@code A[i + 1]}. */
  ScopArray array(String element) {
    String name = element.replaceFirst("(?s)\\[.*", "").strip();
    return names()
        .findArray(name)
        .orElseThrow(
            () ->
                unknown(
                    "array",
                    name,
                    scop.arrays().stream()
                        .map(array -> names().hasSource() ? names().array(array) : array.name())));
  }

  /** {@code instance -> element}, for an element written in a statement's counters. */
  IslMap element(String element, Statement user) {
    ScopArray array = array(element);
    if (!element.contains("[") || !element.contains("]")) {
      throw new PassbookException(
          "'"
              + element
              + "' is not an element of "
              + declaration(array)
              + "; give its subscripts in brackets");
    }
    String brackets = element.substring(element.indexOf('['));
    List<String> parameters =
        scop.context().parameters().stream().map(each -> names().parameter(each.name())).toList();
    List<String> counters = names().counters(user);
    IslMap touched = names().readSubscripts(brackets, user, array);
    if (touched.outputDimensions() != array.sizes().size() || !touched.isSingleValued()) {
      throw new PassbookException(
          "%s is not one element of %s; a subscript may use %s and %s"
              .formatted(brackets, declaration(array), counters, parameters));
    }
    return touched;
  }

  private String declaration(ScopArray array) {
    return names().sentence(array.toString());
  }

  private static PassbookException unknown(String what, String name, Stream<String> known) {
    String names = known.collect(joining(", "));
    return new PassbookException(
        "there is no " + what + " " + name + "; there are " + (names.isEmpty() ? "none" : names));
  }
}
