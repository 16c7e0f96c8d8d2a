package passbook.experiment.search;

import static java.util.stream.Collectors.joining;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import passbook.alloc.RegisterAllocator;
import passbook.alloc.SpillHeuristic;
import passbook.experiment.Allocations;
import passbook.experiment.Choices;
import passbook.experiment.Options;
import passbook.experiment.PassList;
import passbook.experiment.Pipeline;
import passbook.experiment.Variant;
import passbook.graph.Graph;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.lir.Machine;
import passbook.option.Option;
import passbook.schedule.KillMapping;
import passbook.schedule.MemoryMode;

/** A variant in one search: what to run so that its changes are tried, and which of them were. */
public final class VariantTrial {
  /** Few enough that most of the random programs spill. */
  private static final Machine MACHINE = Machine.generic(4);

  private final Variant variant;
  private final Options options;

  private final List<String> added;

  /** Those of the added passes that changed the graph that was scheduled last. */
  private final Set<String> applied = new HashSet<>();

  public VariantTrial(Variant variant) {
    this.variant = variant;
    boolean needsMode =
        variant.choice(KillMapping.class).isPresent() && variant.choice(MemoryMode.class).isEmpty();
    this.options = Options.of(needsMode ? variant.with(MemoryMode.KILL_MAPS) : variant);
    this.added = PassList.of(variant.choices()).added();
  }

  /** What the search is to judge on each program. Only the first gets the formulas. */
  public List<Function<Graph, ?>> passes() {
    return variant.choices().stream().anyMatch(VariantTrial::bearsOnAllocation)
        ? List.of(this::schedule, this::allocate)
        : List.of(this::schedule);
  }

  private Schedule schedule(Graph graph) {
    Pipeline.Compilation compilation = Pipeline.compile(graph, options);
    List<Pipeline.Stage> stages = compilation.stages();
    applied.clear();
    for (int index = 1; index < stages.size(); index++) {
      Pipeline.Stage stage = stages.get(index);
      if (added.contains(stage.pass()) && !stage.graph().equals(stages.get(index - 1).graph())) {
        applied.add(stage.pass());
      }
    }
    return compilation.schedule();
  }

  private Allocation allocate(Graph graph) {
    Machine machine = variant.choice(Machine.class).orElse(MACHINE);
    return Allocations.allocate(Pipeline.schedule(graph, options), machine, variant);
  }

  private static boolean bearsOnAllocation(Option choice) {
    return choice instanceof RegisterAllocator
        || choice instanceof SpillHeuristic
        || choice instanceof Machine;
  }

  /**
   * The graph passes that it adds or turns on. Each has been tried only where it changes a graph.
   */
  List<String> addedPasses() {
    return added;
  }

  Set<String> lastApplied() {
    return applied;
  }

  /** Whether the search would run none of its changes, so that to pass would mean nothing. */
  public boolean isOutOfReach() {
    List<Option> inForce = Choices.inForce(variant.choices());
    return !inForce.isEmpty() && inForce.stream().noneMatch(this::isTried);
  }

  /** The choices that the search does not run, in words; empty if it runs them all. */
  String untried() {
    return Choices.inForce(variant.choices()).stream()
        .filter(choice -> !isTried(choice))
        .map(Choices::describe)
        .collect(joining(", "));
  }

  private boolean isTried(Option choice) {
    if (choice instanceof KillMapping) {
      return options.memory() == MemoryMode.KILL_MAPS && options.placer().isEmpty();
    }
    return Options.takes(choice) || bearsOnAllocation(choice);
  }
}
