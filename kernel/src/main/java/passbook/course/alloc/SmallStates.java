package passbook.course.alloc;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import passbook.course.Effect;
import passbook.course.Holdings;
import passbook.course.Marking;

/**
 * Tries a verifier's rule on every state of two places and three names. A rule can be wrong on a
 * state that none of the sample allocations happens to reach.
 */
final class SmallStates {
  private static final String REGISTER = "r0";
  private static final String SLOT = "spill[0]:4";
  private static final List<String> NAMES = List.of("a", "b", "#1");

  private SmallStates() {}

  static void requireMeet(BinaryOperator<Holdings> meet, Marking marking) {
    List<Holdings> states = states();
    for (Holdings known : states) {
      for (Holdings arriving : states) {
        String input = "the meet of " + known + " and " + arriving;
        marking.trying(input);
        Holdings met = meet.apply(known.copy(), arriving.copy());
        require(VerifierJudge.meet(known, arriving), met, input, marking);
      }
    }
  }

  static void requireTransfer(BiConsumer<Holdings, Effect> transfer, Marking marking) {
    for (Holdings before : states()) {
      for (Effect effect : effects()) {
        String input = effect + " in the state " + before;
        marking.trying(input);
        Holdings expected = before.copy();
        Holdings actual = before.copy();
        VerifierJudge.transfer(expected, effect);
        transfer.accept(actual, effect);
        require(expected, actual, input, marking);
      }
    }
  }

  private static void require(Holdings expected, Holdings actual, String input, Marking marking) {
    marking.require(
        expected.equals(actual),
        "After " + input + ", a verifier knows " + expected + ", but yours has " + actual + ".");
  }

  /** A definition has a new name, so a rule is free to strike that name from the other places. */
  private static List<Effect> effects() {
    List<Effect> effects = new ArrayList<>();
    for (String place : List.of(REGISTER, SLOT)) {
      effects.add(new Effect.Define(place, "c"));
      effects.add(new Effect.Define(place, "#2"));
      effects.add(new Effect.Destroy(place));
      effects.add(new Effect.Copy(REGISTER, place));
      effects.add(new Effect.Copy(SLOT, place));
    }
    for (String first : NAMES) {
      effects.add(new Effect.Phis(Map.of("a", first)));
      for (String second : NAMES) {
        effects.add(new Effect.Phis(new TreeMap<>(Map.of("a", first, "b", second))));
      }
    }
    return effects;
  }

  private static List<Holdings> states() {
    List<Holdings> states = new ArrayList<>();
    for (int inSlot = 0; inSlot < 1 << NAMES.size(); inSlot++) {
      for (int inRegister = 0; inRegister < 1 << NAMES.size(); inRegister++) {
        Holdings state = new Holdings();
        state.put(REGISTER, names(inRegister));
        state.put(SLOT, names(inSlot));
        states.add(state);
      }
    }
    return states;
  }

  private static List<String> names(int bits) {
    return IntStream.range(0, NAMES.size())
        .filter(index -> (bits & (1 << index)) != 0)
        .mapToObj(NAMES::get)
        .toList();
  }
}
