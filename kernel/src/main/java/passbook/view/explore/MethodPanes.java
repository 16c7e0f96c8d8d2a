package passbook.view.explore;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import passbook.experiment.Allocations;
import passbook.experiment.Pipeline;
import passbook.experiment.Variant;
import passbook.graph.Graph;
import passbook.graph.Schedule;
import passbook.lir.Machine;
import passbook.schedule.Strategy;
import passbook.view.draw.Figure;
import passbook.view.draw.Subjects;
import passbook.view.graph.GraphFigure;
import passbook.view.schedule.ScheduleFigure;

/** A method's source, graph, schedule and allocated code, by strategy and number of registers. */
public final class MethodPanes implements Panes {
  private static final List<Integer> REGISTER_COUNTS = List.of(3, 4, 6, 8);
  private static final List<Strategy> STRATEGIES = List.of(Strategy.values());
  private static final int USUAL_REGISTERS = 4;

  private final Graph graph;
  private final Variant variant;
  private final List<Machine> machines = new ArrayList<>();
  private final Machine initialMachine;
  private final Map<Strategy, Schedule> schedules = new EnumMap<>(Strategy.class);
  private final Map<Graph, Figure> graphs = new HashMap<>();

  public MethodPanes(Graph graph, Variant variant) {
    this.graph = graph;
    this.variant = variant;
    REGISTER_COUNTS.forEach(count -> machines.add(Machine.generic(count)));
    initialMachine = variant.choice(Machine.class).orElse(Machine.generic(USUAL_REGISTERS));
    machines.removeIf(machine -> machine.toString().equals(initialMachine.toString()));
    machines.add(initialMachine);
    machines.sort(Comparator.comparingInt(machine -> machine.registers().size()));
    for (Strategy strategy : STRATEGIES) {
      Schedule schedule = Pipeline.schedule(graph, variant.with(strategy));
      schedules.put(strategy, schedule);
      graphs.computeIfAbsent(schedule.graph(), GraphFigure::new);
    }
  }

  @Override
  public String title() {
    return graph.method() + (variant.choices().isEmpty() ? "" : " (" + variant.name() + ")");
  }

  @Override
  public List<Switch> switches() {
    return List.of(
        new Switch(
            "Strategy",
            STRATEGIES.stream().map(Strategy::toString).toList(),
            STRATEGIES.indexOf(variant.choice(Strategy.class).orElse(Strategy.OUT_OF_LOOPS))),
        new Switch(
            "Registers",
            machines.stream().map(Machine::toString).toList(),
            machines.indexOf(initialMachine)));
  }

  /** The graph is the one that the passes left, so its blocks and nodes are the schedule's. */
  @Override
  public List<Pane> panes(List<Integer> setting) {
    Schedule schedule = requireNonNull(schedules.get(STRATEGIES.get(setting.get(0))));
    return List.of(
        new Pane("Source", source()),
        new Pane("Graph, after the passes", requireNonNull(graphs.get(schedule.graph()))),
        new Pane("Schedule", new ScheduleFigure(schedule)),
        new Pane("Allocated code", allocated(schedule, machines.get(setting.get(1)))));
  }

  private Figure source() {
    String title = "Source of " + graph.method();
    List<String> source = graph.sourceLines();
    List<Integer> lines =
        graph.nodes().stream()
            .map(node -> node.origin().line())
            .filter(line -> line > 0)
            .distinct()
            .sorted()
            .toList();
    if (lines.isEmpty()) {
      return CodeFigure.saying(title, "This graph has no source lines.");
    } else if (lines.get(lines.size() - 1) > source.size()) {
      return new CodeFigure(
          title + " (its text is not at hand)",
          lines.stream()
              .map(line -> new CodeFigure.Line("", "line " + line, Subjects.line(graph, line)))
              .toList());
    }
    // The heading and the closing brace have no nodes.
    int first = lines.get(0);
    int last = lines.get(lines.size() - 1);
    String heading = graph.method().name() + "(";
    if (first > 1
        && !source.get(first - 1).contains(heading)
        && source.get(first - 2).contains(heading)) {
      first--;
    }
    if (last < source.size() && source.get(last).strip().equals("}")) {
      last++;
    }
    return CodeFigure.ofSource(title, source, first, last, line -> Subjects.line(graph, line));
  }

  private Figure allocated(Schedule schedule, Machine machine) {
    return CodeFigure.orWhyNot(
        "No allocation on " + machine,
        () -> AllocationListing.of(Allocations.allocate(schedule, machine, variant)));
  }
}
