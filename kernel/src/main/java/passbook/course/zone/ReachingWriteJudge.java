package passbook.course.zone;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import passbook.course.Marking;
import passbook.course.zone.ObservedPairs.Pair;
import passbook.isl.IslMap;

/** Runs loops access by access, and notes which write each read sees. */
public final class ReachingWriteJudge {
  private static final List<String> SUBSCRIPTS =
      List.of("i", "i + 1", "i - 1", "0", "2i", "n - 1 - i");

  /** In the first a read follows the write of its element, and in the second it precedes it. */
  private static final List<List<Assignment>> WRITTEN_ONCE =
      List.of(List.of(new Assignment("i + 1", "i")), List.of(new Assignment("i", "i + 1")));

  private static final int RANDOM_LOOPS = 16;
  private static final int LARGEST_SIZE = 4;

  /** {@code A[written] = A[read]}. */
  private record Assignment(String written, String read) {}

  private final List<Assignment> body;
  private final IslMap writes;
  private final IslMap reads;

  private ReachingWriteJudge(List<Assignment> body) {
    this.body = body;
    writes = accesses(body.stream().map(Assignment::written).toList());
    reads = accesses(body.stream().map(Assignment::read).toList());
  }

  public static void judge(BiFunction<IslMap, IslMap, IslMap> answer, Marking marking) {
    List<List<Assignment>> bodies = bodies(marking.random(8));
    Consumer<List<Assignment>> check = body -> new ReachingWriteJudge(body).check(answer, marking);
    marking.part("Loops that write each element once", 1, () -> WRITTEN_ONCE.forEach(check));
    marking.lastPart("Any loop", 2, () -> bodies.forEach(check));
    marking.remark(
        "It is right on " + (WRITTEN_ONCE.size() + bodies.size()) + " loops, for every n.");
  }

  private static List<List<Assignment>> bodies(Random random) {
    List<List<Assignment>> bodies = new ArrayList<>();

    bodies.add(List.of(new Assignment("0", "0")));
    bodies.add(List.of(new Assignment("i", "i + 1"), new Assignment("0", "i")));
    for (int count = 0; count < RANDOM_LOOPS; count++) {
      bodies.add(
          IntStream.range(0, 2 + count % 2)
              .mapToObj(position -> new Assignment(subscript(random), subscript(random)))
              .toList());
    }
    return bodies;
  }

  private static String subscript(Random random) {
    return SUBSCRIPTS.get(random.nextInt(SUBSCRIPTS.size()));
  }

  private static IslMap accesses(List<String> subscripts) {
    return IslMap.parse(
        IntStream.range(0, subscripts.size())
            .mapToObj(
                position ->
                    "[i, " + position + "] -> A[" + subscripts.get(position) + "] : 0 <= i < n")
            .collect(joining("; ", "[n] -> { ", " }")));
  }

  private void check(BiFunction<IslMap, IslMap, IslMap> answer, Marking marking) {
    marking.trying("the loop\n" + source());
    IslMap claimed = answer.apply(writes, reads);
    ObservedPairs.requireShape(claimed, 2, 2, "{ [time of a read] -> [time of a write] }", marking);
    for (int size = 1; size <= LARGEST_SIZE; size++) {
      List<Pair> seen = run(size);
      ObservedPairs pairs = new ObservedPairs(seen, claimed, size);
      Optional<String> mistake =
          pairs
              .extra()
              .map(extra -> truth(extra.from(), seen) + ", but your map gives it " + extra.to())
              .or(
                  () ->
                      pairs
                          .missing()
                          .map(lost -> truth(lost.from(), seen) + ", but your map gives it none"));
      if (mistake.isPresent()) {
        throw marking.wrong(
            "At n = "
                + size
                + ", "
                + mistake.get()
                + ". The loop:\n"
                + source()
                + "\nYour map for it is "
                + claimed
                + ".");
      }
    }
    ObservedPairs.requireAtAllSizes(claimed, unhiddenWrites(), "the loop:\n" + source(), marking);
  }

  /** The earlier writes of each read's element that no other such write follows. */
  private IslMap unhiddenWrites() {
    IslMap after = writes.domain().lexGreater();
    IslMap earlier = reads.applyRange(writes.reverse()).intersect(after);
    return earlier.subtract(earlier.applyRange(after));
  }

  private static String truth(List<Long> time, List<Pair> seen) {
    return "the read at "
        + time
        + seen.stream()
            .filter(pair -> pair.from().equals(time))
            .findFirst()
            .map(pair -> " sees the write at " + pair.to())
            .orElse(" sees no write of the loop");
  }

  /** Each timepoint has one read and then one write, so the two lists are in step. */
  private List<Pair> run(int size) {
    List<Pair> loads = inOrder(reads, size);
    List<Pair> stores = inOrder(writes, size);
    Map<List<Long>, List<Long>> lastWritten = new HashMap<>();
    List<Pair> seen = new ArrayList<>();
    for (int step = 0; step < loads.size(); step++) {
      List<Long> writer = lastWritten.get(loads.get(step).to());
      if (writer != null) {
        seen.add(new Pair(loads.get(step).from(), writer));
      }
      lastWritten.put(stores.get(step).to(), stores.get(step).from());
    }
    return seen;
  }

  private List<Pair> inOrder(IslMap accesses, int size) {
    return accesses.fixParameters(Map.of("n", size)).wrap().points(size * body.size()).stream()
        .map(point -> new Pair(point.subList(0, 2), point.subList(2, 3)))
        .toList();
  }

  private String source() {
    StringBuilder text = new StringBuilder("    for (i = 0; i < n; i++) {\n");
    for (int position = 0; position < body.size(); position++) {
      Assignment line = body.get(position);
      text.append("      A[" + line.written() + "] = A[" + line.read() + "];");
      text.append("  // at [i, " + position + "]\n");
    }
    return text + "    }";
  }
}
