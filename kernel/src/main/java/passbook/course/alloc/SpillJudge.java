package passbook.course.alloc;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import passbook.alloc.SpillHeuristic;
import passbook.course.Marking;
import passbook.lir.Allocation;
import passbook.lir.Machine;

/**
 * Judges a spill heuristic by the spills and reloads that its allocations execute. Any heuristic
 * gives a legal allocation, so there are bars: a quarter, and a half, above the built-in one's
 * total.
 */
public final class SpillJudge {
  private static final List<Integer> BARS_PERCENT = List.of(125, 150);
  private static final int RANDOM_PROGRAMS = 12;
  private static final List<Machine> MACHINES = List.of(Machine.generic(4), Machine.generic(6));

  private record Trial(Allocation allocation, long yours, long builtIn) {}

  private SpillJudge() {}

  public static void judge(SpillHeuristic heuristic, Marking marking) {
    List<Trial> loops = trials("small loops", Workload.loops(), heuristic, marking);
    List<Trial> all = new ArrayList<>(loops);
    List<Workload> random = Workload.random(marking.seed(0), RANDOM_PROGRAMS);
    all.addAll(trials("random programs", random, heuristic, marking));
    long yours = all.stream().mapToLong(Trial::yours).sum();
    long builtIn = all.stream().mapToLong(Trial::builtIn).sum();
    String total =
        String.format(
            Locale.ROOT,
            "Its %d allocations execute %,d spills and reloads; the bar is %,d.",
            all.size(),
            yours,
            builtIn * BARS_PERCENT.get(0) / 100);
    Trial worst =
        Collections.max(loops, Comparator.comparingLong(trial -> trial.yours - trial.builtIn));
    String shortfall =
        total
            + ("\nAbove is the small loop on which it does worst: " + worst.yours)
            + (", against the built-in heuristic's " + worst.builtIn + ".");
    for (int percent : BARS_PERCENT) {
      marking.part(
          "At most " + percent + "% of the built-in heuristic's total",
          1,
          () -> marking.require(yours <= builtIn * percent / 100, shortfall, worst.allocation));
    }
    marking.remark(total);
  }

  private static List<Trial> trials(
      String group, List<Workload> workloads, SpillHeuristic heuristic, Marking marking) {
    List<Trial> trials = new ArrayList<>();
    for (Workload workload : workloads) {
      for (Machine machine : MACHINES) {
        Allocation builtIn = workload.allocate(machine);
        marking.trying(builtIn.lir().method() + " for " + machine);
        Allocation yours = workload.allocate(machine, heuristic);
        Trial trial = new Trial(yours, workload.traffic(yours), workload.traffic(builtIn));
        marking.count("Spills and reloads in " + group, trial.yours, trial.builtIn);
        trials.add(trial);
      }
    }
    return trials;
  }
}
