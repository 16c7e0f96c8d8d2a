package passbook.view.schedule;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import passbook.cfg.FlowGraph;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Location;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.Schedule;
import passbook.schedule.KillMapping;
import passbook.schedule.KillMaps;
import passbook.source.Interruption;
import passbook.view.draw.Labels;
import passbook.view.draw.Story;

/** The kill maps of the 2013 scheduler, as they spread from block to block. */
public record KillStory(Schedule schedule) implements Story {
  private static final int MAX_NAMED = 3;

  @Override
  public String title() {
    String maker = isShipped() ? "2013, unsound" : pass().getClass().getSimpleName();
    return "Kill maps of " + schedule.graph().method() + " (" + maker + ")";
  }

  private KillMapping pass() {
    return schedule.option(KillMapping.class).orElse(new KillMaps());
  }

  /** Only of the shipped pass do we know the rules and the faults. Of another we tell the maps. */
  private boolean isShipped() {
    return pass() instanceof KillMaps;
  }

  @Override
  public List<Step> steps() {
    List<KillMapping.Update> updates = new ArrayList<>();
    pass().spread(schedule.blocks(), updates::add);
    List<Step> steps = new ArrayList<>();
    for (KillMapping.Update update : updates) {
      Interruption.poll();
      String caption = isShipped() ? byTheRules(update) : byTheMaps(update);
      steps.add(
          new Step(caption, new KillMapFigure(title(), schedule.blocks(), updates, steps.size())));
    }
    return steps;
  }

  private String byTheRules(KillMapping.Update update) {
    return update.closesLoop() ? closing(update) : entry(update) + kills(update) + ".";
  }

  private String byTheMaps(KillMapping.Update update) {
    String name = Blocks.name(update.block());
    List<String> changes =
        changed(update)
            .map(
                location ->
                    Labels.killer(schedule.blocks(), requireNonNull(update.after().get(location)))
                        + " becomes the killer of "
                        + location)
            .toList();
    return (update.closesLoop()
            ? "The back edges reach the header " + name
            : name + " gets its map")
        + (changes.isEmpty()
            ? ", and no killer changes there."
            : ", and " + Labels.some(changes, MAX_NAMED) + ".");
  }

  private static Stream<Location> changed(KillMapping.Update update) {
    return update.after().keySet().stream()
        .filter(
            location ->
                !Objects.equals(update.before().get(location), update.after().get(location)));
  }

  private String entry(KillMapping.Update update) {
    Blocks blocks = schedule.blocks();
    int block = update.block();
    String name = Blocks.name(block);
    List<String> sources =
        blocks.flow().predecessors(block).stream()
            .filter(source -> source < block)
            .sorted()
            .mapToObj(Blocks::name)
            .toList();
    if (block == 0) {
      return name
          + " starts with a seed: for each location the memory input of its last read, even one from further down";
    } else if (blocks.exitedLoop(block) != FlowGraph.NONE) {
      return name
          + " leaves a loop, so it takes the map of the header "
          + Blocks.name(blocks.exitedLoop(block));
    }
    String pending = blocks.loops().isHeader(block) ? " (its back edges come later)" : "";
    if (sources.size() == 1) {
      return name + " takes the map of " + sources.get(0) + pending;
    }
    List<String> disputed = killedBy(update.before(), blocks.begin(block));
    return name
        + " merges the maps of "
        + Labels.some(sources, MAX_NAMED)
        + pending
        + (disputed.isEmpty()
            ? ", which agree"
            : ", which differ on "
                + Labels.some(disputed, MAX_NAMED)
                + ", so the merge becomes the killer");
  }

  private String kills(KillMapping.Update update) {
    Graph graph = schedule.graph();
    List<Node> kills =
        schedule.blocks().fixedNodes(update.block()).stream()
            .mapToObj(graph::node)
            .filter(node -> !node.is(Opcode.START) && !graph.kills(node).isEmpty())
            .toList();
    if (kills.isEmpty()) {
      return "; it kills nothing";
    }
    boolean hidesKill =
        update.after().keySet().stream().anyMatch(location -> location != Location.ANY)
            && kills.stream().anyMatch(node -> graph.kills(node).contains(Location.ANY));
    return "; then "
        + Labels.some(
            kills.stream()
                .map(
                    node ->
                        Labels.killer(schedule.blocks(), node) + " " + Labels.kills(graph, node))
                .toList(),
            MAX_NAMED)
        + (hidesKill ? " (a fault: only the entry for 'any' records that)" : "");
  }

  private String closing(KillMapping.Update update) {
    List<String> learnt = changed(update).map(Location::toString).toList();
    return "The back edges reach the header "
        + Blocks.name(update.block())
        + (learnt.isEmpty()
            ? ", and change nothing in its map."
            : ", whose merge becomes the killer of "
                + Labels.some(learnt, MAX_NAMED)
                + " (a fault: the loop's body keeps its old maps).");
  }

  private static List<String> killedBy(Map<Location, Node> map, Node killer) {
    return map.keySet().stream()
        .filter(location -> killer.equals(map.get(location)))
        .map(Location::toString)
        .toList();
  }
}
