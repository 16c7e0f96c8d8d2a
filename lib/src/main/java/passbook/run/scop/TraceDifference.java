package passbook.run.scop;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrType;
import passbook.ir.IrValue;
import passbook.run.scop.Trace.Point;
import passbook.run.scop.Trace.Sighting;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.UserNames;

/** Holds a run against the one that it should equal. */
record TraceDifference(
    Scop original,
    Scop scop,
    Placement placement,
    Map<String, Long> parameters,
    Trace expected,
    Trace found) {
  /** A longer number tells a reader nothing, so its value is named instead. */
  private static final int LONGEST_NUMBER = 7;

  /** What an outcome comes to, with the first read that leads to it. */
  Difference explain(String stage, String outcome) {
    Optional<Difference.WrongRead> named = firstWrongRead(this::name);
    return new Difference(
        stage,
        parameters,
        outcome,
        firstWrongRead(IrArithmetic::show),
        Difference.describe(stage, parameters, outcome, named));
  }

  /** The first element or escaping value that differs when both runs have ended. */
  Optional<String> wrongResult() {
    if (expected.hasThrown) {
      return Optional.of("Java throws, and the statements do not");
    }
    return Stream.concat(
            expected.heap.writtenAddresses().stream(), found.heap.writtenAddresses().stream())
        .filter(address -> expected.heap.byteAt(address) != found.heap.byteAt(address))
        .filter(address -> !isScratch(address))
        .min(Comparator.naturalOrder())
        .map(this::wrongElement)
        .or(this::wrongEscapingValue);
  }

  /** An array that an edit has added is no result of the program. */
  private boolean isScratch(long address) {
    return scop.arrays().stream()
        .anyMatch(
            array ->
                original.array(array.name()).isEmpty()
                    && placement.element(array, address).isPresent());
  }

  private String wrongElement(long address) {
    for (ScopArray array : scop.arrays()) {
      List<Long> element = placement.element(array, address).orElse(null);
      if (element != null) {
        long start = placement.address(array, element);
        IrType type = array.elementType();
        return Placement.name(array, element)
            + " ends as "
            + contrast(found.heap.load(start, type), expected.heap.load(start, type), type);
      }
    }
    return "Memory that belongs to no array of the model ends differently";
  }

  private Optional<String> wrongEscapingValue() {
    for (Map.Entry<IrValue, Long> right : expected.escaping.entrySet()) {
      IrValue value = right.getKey();
      Long actual = found.escaping.get(value);
      if (actual == null) {
        return Optional.of(value.reference() + " is used after the SCoP, but is never written");
      } else if (!actual.equals(right.getValue())) {
        return Optional.of(
            value.reference() + " escapes as " + contrast(actual, right.getValue(), value.type()));
      }
    }
    return Optional.empty();
  }

  /** The first store that both runs reach with different values, for runs that were cut short. */
  Optional<String> wrongStore() {
    return wrongPoints()
        .filter(TraceDifference::isStore)
        .findFirst()
        .map(
            point ->
                point.statement()
                    + point.instance()
                    + " stores "
                    + contrast(
                        sighting(found, point).bits(),
                        sighting(expected, point).bits(),
                        ((IrInstruction) point.value()).operand(0).type()));
  }

  private Optional<Difference.WrongRead> firstWrongRead(BiFunction<Long, IrType, String> show) {
    return wrongPoints()
        .filter(point -> !isStore(point))
        .findFirst()
        .map(
            point ->
                new Difference.WrongRead(
                    point.statement(),
                    point.instance(),
                    point.value().reference(),
                    sighting(found, point).place(),
                    show.apply(sighting(found, point).bits(), point.value().type()),
                    show.apply(sighting(expected, point).bits(), point.value().type())));
  }

  private Stream<Point> wrongPoints() {
    return found.sightings.keySet().stream()
        .filter(expected.sightings::containsKey)
        .filter(point -> sighting(found, point).bits() != sighting(expected, point).bits());
  }

  private static Sighting sighting(Trace trace, Point point) {
    return Objects.requireNonNull(trace.sightings.get(point));
  }

  private static boolean isStore(Point point) {
    return point.value() instanceof IrInstruction instruction && instruction.is(IrOpcode.STORE);
  }

  private String contrast(long actual, long right, IrType type) {
    return name(actual, type) + " instead of " + name(right, type);
  }

  /** A value as the zone chart of the right run labels it, such as {@code sum(1,3)}. */
  private String name(long bits, IrType type) {
    String number = IrArithmetic.show(bits, type);
    if (!type.isReal() || number.length() <= LONGEST_NUMBER || expected.origins.isEmpty()) {
      return number;
    }
    Point right = expected.origins.get(bits);
    Point wrong = found.origins.get(bits);
    if (right != null) {
      return label(right);
    } else if (wrong == null) {
      return Stream.of(expected, found).anyMatch(run -> hasStored(run, bits))
          ? number
          : "its initial content";
    }
    Sighting read = found.sightings.get(wrong);
    return read == null ? "a wrong " + label(wrong) : "the initial content of " + read.place();
  }

  /** A constant is stored, and yet has no origin. */
  private static boolean hasStored(Trace run, long bits) {
    return run.sightings.values().stream().anyMatch(sighting -> sighting.bits() == bits);
  }

  private String label(Point origin) {
    return UserNames.of(original).value(origin.value(), origin.instance(), parameters);
  }
}
