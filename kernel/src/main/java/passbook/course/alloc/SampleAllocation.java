package passbook.course.alloc;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import passbook.experiment.Runs;
import passbook.fault.Fault;
import passbook.fault.Injection;
import passbook.lir.Allocation;
import passbook.lir.Machine;
import passbook.run.Interpreter;
import passbook.source.SourceText;

/**
 * An allocation to try a verifier on.
 *
 * @param fault what was changed to break it; empty for a right allocation
 * @param harm runs it, and says how its result is wrong, if it is
 */
public record SampleAllocation(
    Allocation allocation, String fault, Supplier<Optional<String>> harm) {
  private static final int RANDOM_PROGRAMS = 7;

  /** Small right allocations. In each, {@code [right|wrong|why]} marks a way to break it. */
  private static final List<String> WRITTEN =
      List.of(
          """
          c @r[2|0|the result c is put where a still is] = neg.int (b @r1)
          d @r0 = sub.int (a @r0, c @r[2|0|])
          return (d @r0)
          """,
          """
          move.int r[2|0|a move overwrites a] <- r1
          c @r0 = sub.int (a @r0, b @r1)
          return (c @r0)
          """,
          """
          move.int r0 <- r1
          move.int r1 <- r[0|3|b is overwritten from r3, which nothing has written]
          return (b @r1)
          """,
          """
          move.int r2 <- r0
          c @r1 = neg.int (b @r1) clobbers (r0)
          d @r0 = sub.int (a @r[2|0|a is read from a register that `neg` destroys], c @r1)
          return (d @r0)
          """,
          diamond("[spill[0]:4|r3|only the path through B2 spills a]", "spill[0]:4"),
          diamond("spill[0]:4", "[spill[0]:4|r3|only the path through B1 spills a]"),
          """
          B1 -> B3:
          B2 -> B3:
          edge B1 -> B3:
            move.int r2 <- r0
          edge B2 -> B3:
            move.int r2 <- r1
          B3:
            least: int @r2 = phi (B1: a, B2: b)
            c @r0 = sub.int (a @r[0|2|a is read from r2, which holds b on one path], least @r2)
            return (c @r0)
          """,
          """
          edge B0 -> B1:
            move.int r2 <- r0
          B1 -> B1, B2:
            i: int @r2 = phi (B0: a, B1: next)
            next @r2 = add.int (i @r2, #1)
            gap @r3 = sub.int (next @r2, a @r0)
            if lt int (gap @r3, #3)
          edge B1 -> B1:
            move.int r[3|0|the back edge overwrites a, which the next round reads] <- r1
          B2:
            return (next @r2)
          """,
          """
          edge B0 -> B1:
            move.int r2 <- r0
          B1 -> B1, B2:
            i: int @r2 = phi (B0: a, B1: next)
            square @r3 = mul.int (i @r2, i @r[2|0|i is read from r0, which holds only its first value])
            next @r2 = add.int (i @r2, #1)
            if lt int (next @r2, b @r1)
          B2:
            return (square @r3)
          """,
          """
          B1 -> B1, B2:
            x: int @r0 = phi (B0: a, B1: y)
            y: int @r1 = phi (B0: b, B1: x)
            if lt int (x @r0, y @r1)
          edge B1 -> B1:
            move.int r2 <- r0
            move.int r0 <- r1
            move.int r1 <- r[2|0|the swap reads r0 after it has overwritten it]
          B2:
            return (y @r1)
          """);

  private static final Pattern CHOICE =
      Pattern.compile("\\[(\\w+(?:\\[\\d\\]:\\d)?)\\|(\\w+)\\|([^\\]]*)\\]");

  /** The allocations written by hand, each right and then broken. */
  public static List<SampleAllocation> written() {
    List<SampleAllocation> specimens = new ArrayList<>();
    for (String text : WRITTEN) {
      Allocation right = parse(CHOICE.matcher(text).replaceAll("$1"));
      Allocation wrong = parse(CHOICE.matcher(text).replaceAll("$2"));
      String fault = CHOICE.matcher(text).results().findFirst().orElseThrow().group(3);
      specimens.add(new SampleAllocation(right, "", Optional::empty));
      specimens.add(new SampleAllocation(wrong, fault, () -> harm(right, wrong)));
    }
    return specimens;
  }

  /** Linear scan's allocations of random programs, right and with each fault, shortest first. */
  static List<SampleAllocation> random(long seed) {
    List<SampleAllocation> specimens = new ArrayList<>();
    for (Workload workload : Workload.random(seed, RANDOM_PROGRAMS)) {
      Allocation right = workload.allocate(Machine.generic(4));
      specimens.add(new SampleAllocation(right, "", Optional::empty));
      for (Fault fault : Fault.values()) {
        for (Injection injection : fault.inject(right, specimens.size(), 1)) {
          Allocation wrong = injection.allocation();
          specimens.add(
              new SampleAllocation(wrong, injection.change(), () -> workload.harm(right, wrong)));
        }
      }
    }
    specimens.sort(Comparator.comparingInt(each -> each.allocation.lir().instructions().size()));
    return specimens;
  }

  public boolean isRight() {
    return fault.isEmpty();
  }

  private static String diamond(String first, String second) {
    return "B1 -> B3:\nB2 -> B3:\n"
        + ("edge B1 -> B3:\n  move.int " + first + " <- r0\n")
        + ("edge B2 -> B3:\n  move.int " + second + " <- r0\n")
        + "B3:\n  move.int r1 <- spill[0]:4\n  return (a @r1)\n";
  }

  /** Puts the block that defines the parameters before the rest of a method. */
  private static Allocation parse(String rest) {
    String start = "a: int @r0, b: int @r1 = start\n";
    String entry =
        rest.contains("B3")
            ? "B0 -> B1, B2:\n" + start + "if lt int (a @r0, b @r1)\n"
            : (rest.contains("B1") ? "B0 -> B1:\n" : "B0:\n") + start;
    String text = "lir v1 static example(int, int): int\n" + entry + rest;
    return Allocation.parse(new SourceText("example.lir", text), Machine.generic(4));
  }

  private static Optional<String> harm(Allocation right, Allocation wrong) {
    Interpreter interpreter = Runs.interpreter(right).withMaxSteps(1_000);
    return Stream.of(List.of(2, 7), List.of(7, 2))
        .flatMap(
            pair ->
                Workload.difference(
                    Workload.ending(interpreter, right, pair.toArray()),
                    Workload.ending(interpreter, wrong, pair.toArray()))
                    .map(harm -> "It was run on " + pair + ". " + harm)
                    .stream())
        .findFirst();
  }
}
