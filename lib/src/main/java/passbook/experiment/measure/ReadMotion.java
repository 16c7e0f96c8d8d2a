package passbook.experiment.measure;

import java.util.List;
import java.util.OptionalInt;
import passbook.experiment.Options;
import passbook.experiment.Pipeline;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.ReadDecision;
import passbook.graph.Schedule;
import passbook.verify.ScheduleChecker;

/** Counts how a schedule has moved its floating reads from the blocks that the source gave them. */
public final class ReadMotion {
  public static final List<String> COLUMNS =
      List.of(
          "reads", "sunk", "hoisted", "out of a loop", "limited by a kill", "illegal schedules");

  public static final String MEANING =
      "A floating read is hoisted if its block dominates the one that the source gave it, and sunk"
          + " if it is in any other. Out of a loop: fewer loops surround it than did there.";

  private ReadMotion() {}

  /** Schedules a graph, and gives a count for each of {@link #COLUMNS}. */
  public static List<Long> count(Graph graph, Options options) {
    Pipeline.Compilation compilation = Pipeline.compile(graph, options);
    List<Pipeline.Stage> stages = compilation.stages();
    Schedule schedule = compilation.schedule();
    Blocks blocks = schedule.blocks();

    long sunk = 0;
    long hoisted = 0;
    long outOfLoop = 0;
    long limited = 0;
    for (ReadDecision decision : schedule.reads()) {
      int chosen = decision.chosen();
      int home = home(decision.read(), stages, blocks).orElse(chosen);
      boolean dominatesHome = blocks.dominators().dominates(chosen, home);
      sunk += dominatesHome ? 0 : 1;
      hoisted += dominatesHome && chosen != home ? 1 : 0;
      outOfLoop += blocks.loops().depth(chosen) < blocks.loops().depth(home) ? 1 : 0;
      limited += decision.kill() == null ? 0 : 1;
    }
    long illegal = ScheduleChecker.check(schedule).isLegal() ? 0 : 1;
    return List.of((long) schedule.reads().size(), sunk, hoisted, outOfLoop, limited, illegal);
  }

  /**
   * The block in which a read stood before it floated: that of the nearest fixed node before it
   * that is still there. Empty for a read that was written as floating.
   */
  private static OptionalInt home(Node read, List<Pipeline.Stage> stages, Blocks blocks) {
    for (int stage = stages.size() - 1; stage >= 0; stage--) {
      Graph graph = stages.get(stage).graph();
      if (graph.has(read.id()) && graph.node(read.id()).is(Opcode.LOAD)) {
        int id = read.id();
        while (!blocks.graph().has(id) || blocks.blockOf(blocks.graph().node(id)) == Node.NONE) {
          id = graph.node(id).control().get(0);
        }
        return OptionalInt.of(blocks.blockOf(blocks.graph().node(id)));
      }
    }
    return OptionalInt.empty();
  }
}
