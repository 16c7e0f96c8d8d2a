package passbook.view;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.ReadDecision;
import passbook.graph.Schedule;
import passbook.source.PassbookException;

/** Where the reads of one graph go, under one schedule or several. */
final class PlacementFigure implements Figure {
  private static final int MAX_BLOCKS = 120;
  private static final int MAX_LANES = 200;
  private static final int BLOCKS_IN_BAND = 24;

  /** One schedule's decision about one read. */
  record Lane(int scheduleIndex, Schedule schedule, ReadDecision decision) {
    /** The kill's block, or {@link Node#NONE}. */
    int killBlock() {
      Node kill = decision.kill();
      return kill == null ? Node.NONE : schedule.blockOf(kill);
    }

    /** The first block in which the lane shows something. */
    int firstBlock() {
      return Math.min(decision.earliest(), decision.chosen());
    }

    boolean meets(Focus focus) {
      return firstBlock() <= focus.lastBlock() && lastBlock() >= focus.firstBlock();
    }

    int lastBlock() {
      return Math.max(Math.max(decision.latest(), decision.chosen()), killBlock());
    }
  }

  private final List<Schedule> schedules;

  PlacementFigure(List<Schedule> schedules) {
    if (schedules.isEmpty()) {
      throw new PassbookException("a chart needs at least one schedule");
    }
    this.schedules = schedules;
    for (Schedule other : schedules) {
      if (!isComparable(schedules.get(0), other)) {
        throw new PassbookException(
            "one chart takes schedules of one graph, but these are of different graphs of "
                + (schedules.get(0).graph().method() + " and " + other.graph().method()));
      }
    }
  }

  /** Options such as frame states change a graph, but not its blocks or what a read's id means. */
  private static boolean isComparable(Schedule first, Schedule other) {
    Graph graph = first.graph();
    return graph.method().equals(other.graph().method())
        && first.blocks().size() == other.blocks().size()
        && IntStream.range(0, first.blocks().size())
            .allMatch(
                block ->
                    first
                        .blocks()
                        .flow()
                        .successors(block)
                        .equals(other.blocks().flow().successors(block)));
  }

  @Override
  public String altText() {
    return schedules.get(0).reads().stream()
        .limit(20)
        .map(
            read ->
                schedules.get(0).graph().describe(read.read())
                    + " is in "
                    + Blocks.name(read.chosen()))
        .collect(joining("; ", title() + ". ", ""));
  }

  @Override
  public String text(Focus focus) {
    StringBuilder text = new StringBuilder(title() + "\n");
    List<List<Lane>> reads = reads(focus);
    for (List<Lane> lanes : reads) {
      Node read = lanes.get(0).decision.read();
      text.append(read.name() + " " + Labels.located(lanes.get(0).schedule.graph(), read) + "\n");
      for (Lane lane : lanes) {
        ReadDecision decision = lane.decision;
        text.append(schedules.size() == 1 ? "  " : "  " + lane.schedule.label() + ": ");
        text.append("earliest " + Blocks.name(decision.earliest()));
        text.append(", latest " + Blocks.name(decision.latest()));
        text.append(", chosen " + Blocks.name(decision.chosen()));
        text.append(": " + lane.schedule.explain(decision) + "\n");
      }
    }
    return text.append(reads.isEmpty() ? "no floating reads\n" : "").toString();
  }

  @Override
  public Drawing draw(Focus focus) {
    Focus shown = focus.within(MAX_BLOCKS, block -> 1);
    List<List<Lane>> allReads = reads(shown);
    List<List<Lane>> reads =
        allReads.stream().limit(Math.max(MAX_LANES / schedules.size(), 1)).toList();
    Sheet sheet = new Sheet(title());
    sheet.note(shown.note(blockCount()));
    if (reads.size() < allReads.size()) {
      sheet.note(
          "Showing "
              + reads.size()
              + " of "
              + allReads.size()
              + " reads; read(id) shows any other.");
    }
    sheet.note(reads.isEmpty() ? "There are no floating reads to place." : "");
    List<Drawing> bands = new ArrayList<>();
    for (Focus band : shown.split(BLOCKS_IN_BAND)) {
      List<List<Lane>> inBand =
          reads.stream()
              .filter(lanes -> lanes.stream().anyMatch(lane -> lane.meets(band)))
              .toList();
      bands.add(new PlacementChart(schedules, band, sheet).draw(inBand));
    }
    return sheet.around(bands);
  }

  @Override
  public int blockCount() {
    return schedules.get(0).blocks().size();
  }

  @Override
  public Focus focusOnRead(int id) {
    List<Focus> ranges =
        schedules.stream()
            .filter(schedule -> schedule.reads().stream().anyMatch(read -> read.read().id() == id))
            .map(schedule -> new ScheduleFigure(schedule).focusOnRead(id))
            .toList();
    if (ranges.isEmpty()) {
      throw new PassbookException(
          "n" + id + " is not a floating read of " + schedules.get(0).graph().method());
    }
    return new Focus(
        ranges.stream().mapToInt(Focus::firstBlock).min().orElseThrow(),
        ranges.stream().mapToInt(Focus::lastBlock).max().orElseThrow(),
        Set.of(id));
  }

  private String title() {
    String label =
        schedules.size() == 1 ? schedules.get(0).label() : schedules.size() + " schedules";
    return "Read placement in " + schedules.get(0).graph().method() + " (" + label + ")";
  }

  /** The lanes of each read in focus. Reads share a row if they agree in id and in source text. */
  private List<List<Lane>> reads(Focus focus) {
    Map<String, List<Lane>> byRead = new LinkedHashMap<>();
    for (int index = 0; index < schedules.size(); index++) {
      Schedule schedule = schedules.get(index);
      for (ReadDecision decision : schedule.reads()) {
        if (isInFocus(decision, focus)) {
          String key = decision.read().name() + " " + schedule.graph().describe(decision.read());
          byRead
              .computeIfAbsent(key, read -> new ArrayList<>())
              .add(new Lane(index, schedule, decision));
        }
      }
    }
    return List.copyOf(byRead.values());
  }

  private static boolean isInFocus(ReadDecision decision, Focus focus) {
    return (focus.markedNodes().isEmpty() || focus.marks(decision.read()))
        && decision.earliest() <= focus.lastBlock()
        && decision.latest() >= focus.firstBlock();
  }
}
