package passbook.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import passbook.course.alloc.SampleAllocation;
import passbook.course.alloc.VerifierJudge;
import passbook.fault.Fault;
import passbook.graph.Op;
import passbook.lir.Allocation;
import passbook.lir.Immediate;
import passbook.lir.Move;
import passbook.verify.SymbolicVerifier;

class VerifierExercisesTest {
  private static final String ACCEPTS = "accepts the wrong allocation";
  private static final String REJECTS = "rejects the right allocation";

  @Test
  void eachWrittenFaultChangesAResultAndEachRightAllocationVerifies() {
    for (SampleAllocation specimen : SampleAllocation.written()) {
      Allocation allocation = specimen.allocation();
      assertThat(specimen.harm().get().isEmpty())
          .as("%s", allocation)
          .isEqualTo(specimen.isRight());
      assertThat(SymbolicVerifier.verify(allocation).isValid()).isEqualTo(specimen.isRight());
    }
  }

  @Test
  void aMeetMayChangeItsArgument() {
    BinaryOperator<Holdings> inPlace =
        (known, arriving) -> {
          for (String place : known.places()) {
            known.put(
                place, known.get(place).stream().filter(arriving.get(place)::contains).toList());
          }
          return known;
        };
    assertThat(Exercises.VERIFIER_MEET.judge(inPlace).toString()).contains(": right.");
  }

  @Test
  void wrongMeetsAreRejected() {
    assertThat(meet((known, arriving) -> known)).contains(ACCEPTS);
    assertThat(meet((known, arriving) -> arriving)).contains(ACCEPTS);
    assertThat(meet((known, arriving) -> new Holdings())).contains(REJECTS);
    assertThat(meet((known, arriving) -> null)).contains("returned null");
    assertThat(
            meet(
                (known, arriving) -> {
                  known.places().stream()
                      .filter(place -> !known.get(place).equals(arriving.get(place)))
                      .forEach(place -> known.put(place, Set.of()));
                  return known;
                }))
        .contains(REJECTS);
    assertThat(
            meet(
                (known, arriving) -> {
                  arriving.places().forEach(place -> add(known, place, arriving.get(place)));
                  return known;
                }))
        .contains(ACCEPTS);
  }

  @Test
  void aRightTransferIsAccepted() {
    assertThat(Exercises.VERIFIER_TRANSFER.judge(VerifierJudge::transfer).toString())
        .contains(": right.");
  }

  @Test
  void transfersThatKeepOldNamesAreRejected() {
    assertThat(transferBut(Effect.Destroy.class, (state, destroy) -> {})).contains("destroys");
    assertThat(
            transferBut(
                Effect.Define.class,
                (state, define) -> add(state, define.place(), Set.of(define.name()))))
        .contains("where a still is");
    assertThat(
            transferBut(
                Effect.Copy.class, (state, copy) -> add(state, copy.to(), state.get(copy.from()))))
        .contains("a move overwrites a");
    assertThat(
            transferBut(
                Effect.Copy.class,
                (state, copy) -> {
                  if (!state.get(copy.from()).isEmpty()) {
                    VerifierJudge.transfer(state, copy);
                  }
                }))
        .contains("nothing has written");
  }

  @Test
  void wrongRulesForPhisAreRejected() {
    assertThat(transferBut(Effect.Phis.class, (state, phis) -> {})).contains(REJECTS);
    assertThat(
            transferBut(
                Effect.Phis.class,
                (state, phis) ->
                    phis.inputs()
                        .forEach(
                            (phi, input) ->
                                VerifierJudge.transfer(
                                    state, new Effect.Phis(Map.of(phi, input))))))
        .contains(REJECTS);
    assertThat(
            transferBut(
                Effect.Phis.class,
                (state, phis) -> {
                  Holdings before = state.copy();
                  VerifierJudge.transfer(state, phis);
                  before.places().forEach(place -> add(state, place, before.get(place)));
                }))
        .contains("only its first value");
  }

  @Test
  void aSaboteurMustDoHarmUnseen() {
    assertThat(sabotage(dropping(Move::isSpill))).contains(": right.");
    assertThat(sabotage(allocation -> allocation)).contains("still gives the right results");
    assertThat(sabotage(dropping(Move::isReload))).contains("interval verifier catches");
  }

  @Test
  void aFaultThatTheIntervalVerifierRejectsEarnsNothing() {
    assertThat(sabotage(given -> Fault.WRONG_REGISTER.inject(given, 0).allocation()))
        .contains(": wrong.", "interval verifier catches");
  }

  @Test
  void eachEffectAndEachLoopIsAPart() {
    assertThat(transferBut(Effect.Phis.class, (state, phis) -> {}))
        .contains("1 of 1: The rule for Copy", "0 of 3: The rule for Phis", "0 of 2: All four");
    assertThat(Marks.of(Exercises.VERIFIER_TRANSFER.judge((state, effect) -> {})))
        .isEqualTo("-----");
    assertThat(Marks.of(Exercises.UNSEEN_FAULT.judge(given -> given))).isEqualTo("----");
    assertThat(
            Marks.of(
                Exercises.UNSEEN_FAULT.judge(
                    given ->
                        given.lir().method().name().equals("rotate")
                            ? given
                            : dropping(Move::isSpill).apply(given))))
        .isEqualTo("+-++");
  }

  @Test
  void aRuleMustBeRightWhereNoSampleGoes() {
    assertThat(
            transferBut(
                Effect.Copy.class,
                (state, copy) -> {
                  state.put(copy.to(), Set.of());
                  state.put(copy.to(), state.get(copy.from()));
                }))
        .contains("0 of 1: The rule for Copy");
  }

  @Test
  void reloadingZeroIsAnotherWayPastTheIntervalVerifier() {
    Immediate zero = new Immediate(Op.constant(0));
    assertThat(
            sabotage(
                rewriting(
                    move ->
                        Stream.of(
                            move.isReload() ? new Move(zero, move.to(), move.kind()) : move))))
        .contains(": right.");
  }

  private static String meet(BinaryOperator<Holdings> meet) {
    return Exercises.VERIFIER_MEET.judge(meet).toString();
  }

  private static <E extends Effect> String transferBut(
      Class<E> kind, BiConsumer<Holdings, E> rule) {
    return Exercises.VERIFIER_TRANSFER
        .judge(
            (state, effect) -> {
              if (kind.isInstance(effect)) {
                rule.accept(state, kind.cast(effect));
              } else {
                VerifierJudge.transfer(state, effect);
              }
            })
        .toString();
  }

  private static void add(Holdings state, String place, Set<String> more) {
    Set<String> names = state.get(place);
    names.addAll(more);
    state.put(place, names);
  }

  private static String sabotage(UnaryOperator<Allocation> saboteur) {
    return Exercises.UNSEEN_FAULT.judge(saboteur).toString();
  }

  private static UnaryOperator<Allocation> dropping(Predicate<Move> dropped) {
    return rewriting(move -> Stream.of(move).filter(dropped.negate()));
  }

  private static UnaryOperator<Allocation> rewriting(Function<Move, Stream<Move>> rule) {
    return right -> {
      Allocation.Builder builder = right.toBuilder();
      for (int index = 0; index < right.lir().instructions().size(); index++) {
        builder.movesBefore(index, right.movesBefore(index).stream().flatMap(rule).toList());
      }
      right
          .lir()
          .edges()
          .forEach(
              edge -> builder.movesOn(edge, right.movesOn(edge).stream().flatMap(rule).toList()));
      return builder.build();
    };
  }
}
