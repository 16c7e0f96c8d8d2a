package passbook.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import passbook.graph.CasDecision;
import passbook.graph.Graph;
import passbook.graph.RefusedException;
import passbook.graph.Schedule;
import passbook.opt.CasNarrowing;
import passbook.opt.GraphPass;
import passbook.option.Option;
import passbook.schedule.HandPlacement;
import passbook.source.PassbookException;
import passbook.verify.GraphVerifier;

/** The passes between a front end's graph and its schedule. The graph is verified after each. */
public final class Pipeline {
  /** A function from graph to graph. It returns the very same graph if it has nothing to do. */
  public record Pass(String name, UnaryOperator<Graph> transform) implements GraphPass {
    @Override
    public Graph run(Graph graph) {
      return transform.apply(graph);
    }
  }

  /** A graph as a pass left it. */
  public record Stage(String pass, Graph graph) {}

  /** The graph as it came and as each pass left it, and the schedule of the last. */
  public record Compilation(List<Stage> stages, Schedule schedule) {}

  private Pipeline() {}

  /** The passes that some options call for, in their order. */
  public static List<GraphPass> passes(Options options) {
    return options.passes();
  }

  /** Runs passes, and returns the graph as it came and as each pass left it. */
  public static List<Stage> run(Graph graph, List<? extends GraphPass> passes) {
    GraphVerifier.verify(graph)
        .ifPresent(
            fault -> {
              throw new RefusedException(graph.method(), fault.toString());
            });
    List<Stage> stages = new ArrayList<>(List.of(new Stage("input", graph)));
    List<GraphPass> idle = new ArrayList<>(); // Those that found nothing to do in the latest graph.
    for (GraphPass pass : passes) {
      Graph before = stages.get(stages.size() - 1).graph();
      Graph after = idle.contains(pass) ? before : pass.run(before);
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
    return schedule(graph, choices.length == 0 ? Options.DEFAULT : Options.of(choices));
  }

  /** The same, with the choices gathered. */
  public static Schedule schedule(Graph graph, Options options) {
    return compile(graph, options).schedule();
  }

  /** The same, with every stage on the way. */
  public static Compilation compile(Graph graph, Options options) {
    List<CasDecision> decisions = new ArrayList<>();
    List<GraphPass> passes = new ArrayList<>(options.passes());
    passes.replaceAll(
        pass -> pass instanceof PassList.NarrowCas cas ? recording(cas, decisions) : pass);
    List<Stage> stages = run(graph, passes);
    Graph prepared = stages.get(stages.size() - 1).graph();
    decisions.removeIf(decision -> !prepared.has(decision.cas().id()));
    Schedule schedule = place(prepared, options, decisions);
    return new Compilation(stages, schedule.withAdvice(new PeelingAdvice(graph, schedule)));
  }

  private static Pass recording(PassList.NarrowCas pass, List<CasDecision> decisions) {
    return new Pass(
        pass.name(),
        graph -> {
          decisions.addAll(CasNarrowing.decide(graph, pass.rule()));
          return CasNarrowing.apply(graph, decisions);
        });
  }

  /**
   * Schedules a verified graph as it stands, with no graph pass: only reads that float can move.
   */
  public static Schedule place(Graph graph, Options options) {
    return place(graph, options, List.of());
  }

  private static Schedule place(Graph graph, Options options, List<CasDecision> decisions) {
    Schedule schedule =
        options.placer().isPresent()
            ? HandPlacement.schedule(graph, options.placer().get())
            : options
                .scheduler()
                .schedule(graph.blocks(), options.strategy(), options.memory(), options.killMaps());
    if (schedule == null) {
      throw new PassbookException("the scheduler gave null, not a schedule");
    }
    return schedule.withHistory(options.label(), options.choices(), decisions);
  }

  /**
   * Schedules a schedule's graph again, under its options and then a variant's. The graph passes
   * have run by now, so a variant that changes them is refused unless it made the schedule.
   */
  public static Schedule placeAgain(Schedule schedule, Variant variant) {
    if (schedule.madeWith(variant)) {
      return schedule;
    } else if (variant.choices().stream().anyMatch(Options::changesGraph)) {
      throw new PassbookException(
          "the variant "
              + variant
              + " changes the graph, so it must make the schedule too: give it to schedule");
    }
    Option[] choices =
        Stream.concat(schedule.options().stream(), Stream.of(variant)).toArray(Option[]::new);
    return place(schedule.graph(), Options.of(choices), schedule.casDecisions());
  }
}
