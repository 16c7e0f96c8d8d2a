package passbook.course.zone;

import static passbook.course.zone.LoopBody.load;
import static passbook.course.zone.LoopBody.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import passbook.course.Marking;
import passbook.experiment.ZonePipeline;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.Statement;
import passbook.verify.scop.ScopVerdict;
import passbook.verify.scop.ScopVerifier;
import passbook.zone.ZoneOptions;
import passbook.zone.ZonePass;

/** Removes the writes that an answer picks from a statement, and proves what is left. */
public final class NeedlessWritesJudge {
  /** The first write is needless in the first six of these, and only looks so in the others. */
  private static final List<LoopBody> FIXED =
      List.of(
          LoopBody.of(store("A[i]"), store("A[i]")),
          LoopBody.of(store("A[i] : i > 0"), store("A[i]")),
          LoopBody.of(store("A[i]"), store("A[i + 1]"), store("A[i]")),
          LoopBody.of(store("A[i]"), load("B[i]"), store("A[i]")),
          LoopBody.of(store("A[i]"), load("A[i + 1]"), store("A[i]")),
          LoopBody.of(store("A[i]"), store("A[i] : i > 0"), store("A[i] : i < 2")),
          LoopBody.of(store("A[i]"), store("A[i + 1]")),
          LoopBody.of(store("A[i]"), store("A[i] : i > 0")),
          LoopBody.of(store("A[i]"), load("A[i]"), store("A[i]")),
          LoopBody.of(store("A[i]"), load("A[0]"), store("A[i]")));

  private static final int RANDOM_BODIES = 80;

  private final Function<List<Access>, Set<Integer>> answer;
  private final Marking marking;

  private NeedlessWritesJudge(Function<List<Access>, Set<Integer>> answer, Marking marking) {
    this.answer = answer;
    this.marking = marking;
  }

  public static void judge(Function<List<Access>, Set<Integer>> answer, Marking marking) {
    NeedlessWritesJudge judge = new NeedlessWritesJudge(answer, marking);
    List<LoopBody> bodies = new ArrayList<>(FIXED);
    Random random = marking.random(10);
    for (int count = 0; count < RANDOM_BODIES; count++) {
      bodies.add(LoopBody.random(4 + count / 16, random));
    }
    marking.part(
        "Statements that only write",
        1,
        () -> FIXED.stream().filter(body -> !body.loads()).forEach(judge::check));
    marking.lastPart(
        "Any statement",
        1,
        () ->
            bodies.stream()
                .filter(body -> body.loads() || !FIXED.contains(body))
                .forEach(judge::check));
    marking.remark("The arrays are proved to come out the same in " + bodies.size() + " loops.");
  }

  private void check(LoopBody body) {
    Attempt attempt = attempt(body);
    if (!attempt.verdict().isProved()) {
      Attempt small = shrink(attempt);
      throw marking.wrong(
          "Removing "
              + small.removed()
              + " changes the result of\n"
              + small.body()
              + "\n"
              + small.verdict());
    }
    for (int position = 0; position < body.steps().size(); position++) {
      if (body.isPlainlyOverwritten(position) && !attempt.removed().contains(position)) {
        throw marking.wrong(
            "You keep write " + position + ", which is overwritten before any read:\n" + body);
      }
    }
    Scop scop = body.scop();
    marking.count(
        "Writes left",
        writes(scop) - attempt.removed().size(),
        writes(ZonePipeline.run(scop, ZonePass.SIMPLIFY, ZoneOptions.DEFAULT).after()));
  }

  private Attempt attempt(LoopBody body) {
    Scop before = body.scop();
    Statement statement = before.statements().get(0);
    List<Access> accesses = statement.accesses();
    marking.trying("the loop\n" + body);
    Set<Integer> removed = new TreeSet<>(answer.apply(accesses));
    for (int position : removed) {
      marking.require(
          position >= 0 && position < accesses.size() && accesses.get(position).isWrite(),
          "Position " + position + " is not a write of\n" + body);
    }
    List<Access> kept =
        IntStream.range(0, accesses.size())
            .filter(position -> !removed.contains(position))
            .mapToObj(accesses::get)
            .toList();
    return new Attempt(
        body,
        removed,
        ScopVerifier.verify(before, before.withStatement(statement.withAccesses(kept))));
  }

  private Attempt shrink(Attempt failed) {
    return failed
        .body()
        .shorter()
        .map(this::attempt)
        .filter(attempt -> !attempt.verdict().isProved())
        .findFirst()
        .map(this::shrink)
        .orElse(failed);
  }

  private static long writes(Scop scop) {
    return scop.statements().stream()
        .flatMap(statement -> statement.accesses().stream())
        .filter(Access::isWrite)
        .count();
  }

  private record Attempt(LoopBody body, Set<Integer> removed, ScopVerdict verdict) {}
}
