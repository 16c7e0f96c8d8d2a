package passbook.experiment;

import passbook.graph.Graph;
import passbook.graph.Schedule;
import passbook.opt.Canonicalizer;
import passbook.opt.FloatingReads;
import passbook.opt.Option;
import passbook.schedule.Scheduler;

/** The passes between a front end's graph and its schedule, in their order. */
public final class Pipeline {
  private Pipeline() {}

  /** Canonicalises a graph and floats its reads, if that is still to do, and schedules it. */
  public static Schedule schedule(Graph graph, Option... choices) {
    Options options = Options.of(choices);
    Graph floated = Canonicalizer.run(FloatingReads.run(Canonicalizer.run(graph)));
    return Scheduler.schedule(floated, options.strategy(), options.memory());
  }
}
