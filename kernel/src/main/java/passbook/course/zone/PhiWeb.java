package passbook.course.zone;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import passbook.ir.IrFunction;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;

/** PHIs with their operands. An operand that is not a key is an ordinary value. */
record PhiWeb(Map<String, List<String>> operands) {
  private static final String ORDINARY = "%x";

  PhiWeb {
    operands = Collections.unmodifiableMap(new LinkedHashMap<>(operands));
  }

  static PhiWeb of(IrFunction function) {
    Map<String, List<String>> operands = new LinkedHashMap<>();
    for (IrInstruction instruction : function.instructions()) {
      if (instruction.is(IrOpcode.PHI)) {
        operands.put(
            instruction.reference(),
            instruction.operands().stream().map(IrValue::reference).toList());
      }
    }
    return new PhiWeb(operands);
  }

  /** Every web of so many PHIs with two operands each. */
  static List<PhiWeb> all(int size) {
    List<String> values = Stream.concat(Stream.of(ORDINARY), names(size).stream()).toList();
    List<PhiWeb> webs = List.of(new PhiWeb(Map.of()));
    for (String phi : names(size)) {
      List<PhiWeb> longer = new ArrayList<>();
      for (PhiWeb web : webs) {
        for (String first : values) {
          values.forEach(second -> longer.add(web.with(phi, List.of(first, second))));
        }
      }
      webs = longer;
    }
    return webs;
  }

  /** One cycle through all the PHIs. */
  static PhiWeb ring(int size) {
    List<String> phis = names(size);
    Map<String, List<String>> operands = new LinkedHashMap<>();
    for (int index = 0; index < size; index++) {
      operands.put(phis.get(index), List.of(ORDINARY, phis.get((index + 1) % size)));
    }
    return new PhiWeb(operands);
  }

  /** A ring that is cut after its last PHI. */
  static PhiWeb chain(int size) {
    return ring(size).with(names(size).get(size - 1), List.of(ORDINARY, ORDINARY));
  }

  static PhiWeb random(int size, Random random) {
    List<String> phis = names(size);
    Map<String, List<String>> operands = new LinkedHashMap<>();
    for (String phi : phis) {
      operands.put(
          phi,
          Stream.generate(() -> random.nextBoolean() ? ORDINARY : phis.get(random.nextInt(size)))
              .limit(1 + random.nextInt(5))
              .toList());
    }
    return new PhiWeb(operands);
  }

  private static List<String> names(int size) {
    return IntStream.rangeClosed(1, size).mapToObj(number -> "%p" + number).toList();
  }

  /**
   * Replaces a PHI by its operands, round after round, and gives the first round that brings it
   * back. No cycle is longer than the web is large.
   */
  OptionalInt roundsToReturn(String phi) {
    Set<String> unfolded = Set.of(phi);
    for (int round = 1; round <= operands.size(); round++) {
      unfolded =
          unfolded.stream()
              .flatMap(value -> operands.getOrDefault(value, List.of()).stream())
              .collect(toSet());
      if (unfolded.contains(phi)) {
        return OptionalInt.of(round);
      }
    }
    return OptionalInt.empty();
  }

  /** The webs in which one PHI has given way to one of its operands, or to an ordinary value. */
  Stream<PhiWeb> smaller() {
    return operands.entrySet().stream()
        .flatMap(
            phi ->
                Stream.concat(Stream.of(ORDINARY), phi.getValue().stream())
                    .filter(value -> !value.equals(phi.getKey()))
                    .map(value -> replacing(phi.getKey(), value)));
  }

  private PhiWeb replacing(String gone, String replacement) {
    Map<String, List<String>> rest = new LinkedHashMap<>(operands);
    rest.remove(gone);
    rest.replaceAll(
        (phi, values) ->
            values.stream().map(each -> each.equals(gone) ? replacement : each).toList());
    return new PhiWeb(rest);
  }

  private PhiWeb with(String phi, List<String> values) {
    Map<String, List<String>> more = new LinkedHashMap<>(operands);
    more.put(phi, values);
    return new PhiWeb(more);
  }

  @Override
  public String toString() {
    return operands.entrySet().stream()
        .map(phi -> "    " + phi.getKey() + " = phi(" + String.join(", ", phi.getValue()) + ")")
        .collect(joining("\n"));
  }
}
