package passbook.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import passbook.graph.CasDecision;
import passbook.graph.Graph;
import passbook.graph.RefusedException;
import passbook.graph.Schedule;
import passbook.opt.ArrayCopies;
import passbook.opt.Canonicalizer;
import passbook.opt.CasNarrowing;
import passbook.opt.FloatingReads;
import passbook.opt.Inliner;
import passbook.option.Option;
import passbook.schedule.Scheduler;
import passbook.source.PassbookException;
import passbook.verify.GraphVerifier;

/** The passes between a front end's graph and its schedule. The graph is verified after each. */
public final class Pipeline {
  /** A function from graph to graph. It returns the very same graph if it has nothing to do. */
  public record Pass(String name, UnaryOperator<Graph> transform) {}

  /** A graph as a pass left it. */
  public record Stage(String pass, Graph graph) {}

  private static final Pass CANONICALIZE = new Pass("canonicalise", Canonicalizer::run);

  private Pipeline() {}

  /** The passes that some options call for, in their order. */
  public static List<Pass> passes(Options options) {
    return passes(options, graph -> CasNarrowing.run(graph, options.cas()));
  }

  private static List<Pass> passes(Options options, UnaryOperator<Graph> narrowCas) {
    List<Pass> passes = new ArrayList<>();
    if (options.frameStates()) {
      passes.add(new Pass("attach frame states", FrameStates::attach));
    }
    if (options.inline()) {
      passes.add(new Pass("inline", Inliner::run));
    }
    passes.add(CANONICALIZE);
    passes.add(new Pass("narrow CAS", narrowCas));
    passes.add(new Pass("narrow array copies", ArrayCopies::run));
    passes.add(new Pass("float reads", FloatingReads::run));
    // Only now are two reads with the same last kill seen to be one value.
    passes.add(CANONICALIZE);
    return List.copyOf(passes);
  }

  /** Runs passes, and returns the graph as it came and as each pass left it. */
  public static List<Stage> run(Graph graph, List<Pass> passes) {
    GraphVerifier.verify(graph)
        .ifPresent(
            fault -> {
              throw new RefusedException(graph.method(), fault.toString());
            });
    List<Stage> stages = new ArrayList<>(List.of(new Stage("input", graph)));
    List<Pass> idle = new ArrayList<>(); // Those that found nothing to do in the latest graph.
    for (Pass pass : passes) {
      Graph before = stages.get(stages.size() - 1).graph();
      Graph after = idle.contains(pass) ? before : pass.transform().apply(before);
      if (after == null) {
        throw new PassbookException("the pass '" + pass.name() + "' gave null, not a graph");
      } else if (after.equals(before)) {
        idle.add(pass);
      } else {
        idle.clear();
        GraphVerifier.verify(after)
            .ifPresent(
                fault -> {
                  throw new PassbookException(
                      "the pass '"
                          + pass.name()
                          + "' broke the graph of "
                          + graph.method()
                          + ": "
                          + fault);
                });
      }
      stages.add(new Stage(pass.name(), after));
    }
    return List.copyOf(stages);
  }

  /** The graph that the scheduler gets: canonical, with its reads floating. */
  public static Graph prepare(Graph graph, Options options) {
    List<Stage> stages = run(graph, passes(options));
    return stages.get(stages.size() - 1).graph();
  }

  /** Canonicalises a graph and floats its reads, if that is still to do, and schedules it. */
  public static Schedule schedule(Graph graph, Option... choices) {
    return schedule(graph, Options.of(choices));
  }

  /** The same, with the choices gathered. */
  public static Schedule schedule(Graph graph, Options options) {
    List<CasDecision> decisions = new ArrayList<>();
    UnaryOperator<Graph> narrowCas =
        before -> {
          decisions.addAll(CasNarrowing.decide(before, options.cas()));
          return CasNarrowing.apply(before, decisions);
        };
    List<Stage> stages = run(graph, passes(options, narrowCas));
    Graph prepared = stages.get(stages.size() - 1).graph();
    decisions.removeIf(decision -> !prepared.has(decision.cas().id()));
    Schedule schedule = Scheduler.schedule(prepared, options.strategy(), options.memory());
    return schedule.withHistory(
        schedule.label() + options.labelSuffix(), options.choices(), decisions);
  }
}
