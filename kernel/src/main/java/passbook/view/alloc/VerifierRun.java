package passbook.view.alloc;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import passbook.lir.Allocation;
import passbook.lir.Register;
import passbook.lir.Slot;
import passbook.lir.Storage;
import passbook.source.Spelling;
import passbook.verify.registers.VerifierStep;

/** The visits of a verifier, with what all their pictures share. */
public final class VerifierRun {
  final String title;
  final Allocation allocation;
  public final List<VerifierStep> visits;

  /** Every place that ever holds anything: registers, then slots. */
  final List<Storage> places;

  public VerifierRun(String title, Allocation allocation, List<VerifierStep> visits) {
    this.title = title;
    this.allocation = allocation;
    this.visits = visits;
    places =
        visits.stream()
            .flatMap(
                visit ->
                    Stream.concat(
                        Stream.of(visit.input(), visit.output()),
                        visit.meets().stream().map(VerifierStep.Meet::arriving)))
            .flatMap(state -> state.contents().keySet().stream())
            .distinct()
            .sorted(
                Comparator.comparing(
                        (Storage place) -> place instanceof Slot slot ? slot.area().name() : "")
                    .thenComparingInt(
                        place ->
                            place instanceof Slot slot ? slot.offset() : ((Register) place).id()))
            .toList();
  }

  /** The index of a block's last visit, or -1. */
  public int lastVisit(int block) {
    int index = visits.size() - 1;
    while (index >= 0 && visits.get(index).block() != block) {
      index--;
    }
    return index;
  }

  static String name(Storage place) {
    return place instanceof Slot slot
        ? Spelling.of(slot.area()) + "[" + slot.offset() + "]"
        : place.toString();
  }

  /** The names that a meet takes out of a place. */
  static List<String> lost(VerifierStep.Meet meet, Storage place) {
    return meet.before().stream()
        .flatMap(state -> state.in(place).stream())
        .filter(name -> !meet.after().in(place).contains(name))
        .toList();
  }

  /** As in {@code v1 = v4}: several names for the same bits. */
  static String held(VerifierStep.State state, Storage place) {
    return String.join(" = ", state.in(place));
  }

  static String spell(VerifierStep.State state) {
    return state.contents().isEmpty()
        ? "nothing known"
        : state.contents().keySet().stream()
            .map(place -> name(place) + ": " + held(state, place))
            .collect(joining(", "));
  }
}
