package passbook.course.alloc;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiFunction;
import passbook.alloc.Allocator;
import passbook.alloc.GraphColouring;
import passbook.alloc.Interference;
import passbook.alloc.homes.Homes;
import passbook.course.Marking;
import passbook.lir.Allocation;
import passbook.lir.Lir;
import passbook.lir.Machine;
import passbook.lir.Value;
import passbook.verify.RegisterVerdict;
import passbook.verify.SymbolicVerifier;

/** Judges the simplification of an interference graph, and a whole allocator by its reloads. */
public final class ColouringJudge {
  private static final List<Integer> BARS_PERCENT = List.of(150, 300);
  private static final int RANDOM_PROGRAMS = 3;
  private static final int MOST_COLOURS = 8;
  private static final List<Machine> MACHINES = List.of(Machine.generic(4), Machine.generic(6));

  private record Trial(Allocation allocation, long yours, long shipped) {}

  private ColouringJudge() {}

  public static void simplify(
      BiFunction<Interference, Integer, Set<Value>> answer, Marking marking) {
    Workload.loops().forEach(loop -> simplify(answer, loop, marking));
    Workload.random(marking.seed(0), RANDOM_PROGRAMS)
        .forEach(program -> simplify(answer, program, marking));
    marking.remark(
        "Right on four loops and %s random programs, for 1 to %s colours."
            .formatted(RANDOM_PROGRAMS, MOST_COLOURS));
  }

  private static void simplify(
      BiFunction<Interference, Integer, Set<Value>> answer, Workload workload, Marking marking) {
    Interference graph = Interference.of(workload.lower(Machine.generic(4)));
    Set<Value> stuck = new HashSet<>(graph.values());
    // What is stuck with more colours is stuck with fewer, so each round goes on from the last.
    for (int colours = 1; colours <= MOST_COLOURS; colours++) {
      String input = graph.lir().method() + " with k = " + colours;
      marking.trying(input);
      Set<Value> yours = answer.apply(graph, colours);
      List<Value> easy;
      do {
        easy = withFewerRivals(colours, stuck, graph);
        easy.forEach(stuck::remove);
      } while (!easy.isEmpty());
      for (Value value : graph.values()) {
        String fault = stuck.contains(value) ? "can never be removed" : "can be removed";
        marking.require(
            yours.contains(value) == stuck.contains(value),
            "In " + input + ", " + value + " " + fault + ", but you say otherwise.",
            graph);
      }
    }
  }

  private static List<Value> withFewerRivals(int than, Set<Value> among, Interference graph) {
    return among.stream()
        .filter(value -> graph.rivals(value).stream().filter(among::contains).count() < than)
        .toList();
  }

  /** The random programs are only verified. They have the calls and the floats. */
  public static void allocator(Allocator allocator, Marking marking) {
    List<Trial> trials = new ArrayList<>();
    long scan = 0;
    for (Workload loop : Workload.loops()) {
      for (Machine machine : MACHINES) {
        Lir lir = loop.lower(machine);
        Allocation yours = verified(allocator, lir, marking);
        trials.add(
            new Trial(yours, loop.reloads(yours), loop.reloads(new GraphColouring().run(lir))));
        scan += loop.reloads(loop.allocate(machine));
      }
    }
    for (Workload program : Workload.random(marking.seed(0), RANDOM_PROGRAMS)) {
      verified(allocator, program.lower(MACHINES.get(0)), marking);
    }
    long yours = trials.stream().mapToLong(Trial::yours).sum();
    long shipped = trials.stream().mapToLong(Trial::shipped).sum();
    Trial worst = Collections.max(trials, Comparator.comparingLong(t -> t.yours - t.shipped));
    for (int percent : BARS_PERCENT) {
      long bar = shipped * percent / 100;
      String shortfall =
          String.format(
              Locale.ROOT,
              "Its allocations of the loops execute %,d reloads, and the bar is %,d.\n"
                  + "Above is the one on which it does worst: %,d, against the shipped colouring's %,d.",
              yours,
              bar,
              worst.yours,
              worst.shipped);
      marking.part(
          "At most " + percent + "% of the shipped colouring's reloads",
          1,
          () -> marking.require(yours <= bar, shortfall, worst.allocation));
    }
    marking.count("Reloads, beside graph colouring", yours, shipped);
    marking.count("Reloads, beside linear scan", yours, scan);
  }

  private static Allocation verified(Allocator allocator, Lir lir, Marking marking) {
    String input = lir.method() + " for " + lir.machine();
    marking.trying(input);
    // Only its choice of homes counts, even if it brings a run of its own.
    Homes homes = new Homes(lir);
    allocator.assign(homes);
    Allocation allocation = homes.resolve();
    RegisterVerdict verdict = SymbolicVerifier.verify(allocation);
    marking.require(verdict.isValid(), "The allocation of " + input + " is invalid.", verdict);
    return allocation;
  }
}
