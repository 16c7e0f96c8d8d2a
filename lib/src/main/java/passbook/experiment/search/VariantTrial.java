package passbook.experiment.search;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashSet;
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

  /** Those of the added passes that have changed no graph yet. */
  private final Set<String> idle;

  public VariantTrial(Variant variant) {
    this.variant = variant;
    boolean needsMode =
        variant.choice(KillMapping.class).isPresent() && variant.choice(MemoryMode.class).isEmpty();
    this.options = Options.of(needsMode ? variant.with(MemoryMode.KILL_MAPS) : variant);
    this.added = PassList.of(variant.choices()).added();
    this.idle = new LinkedHashSet<>(added);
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
    for (int index = 1; index < stages.size() && !idle.isEmpty(); index++) {
      if (!stages.get(index).graph().equals(stages.get(index - 1).graph())) {
        idle.remove(stages.get(index).pass());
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

  /** Whether it adds a graph pass, which has then been tried only where it changes a graph. */
  boolean addsPass() {
    return !added.isEmpty();
  }

  Set<String> idlePasses() {
    return idle;
  }

  /** Whether the search would run none of its changes, so that to pass would mean nothing. */
  public boolean isOutOfReach() {
    List<Option> changes = Choices.inForce(variant.choices());
    return !changes.isEmpty() && changes.stream().noneMatch(this::isTried);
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
