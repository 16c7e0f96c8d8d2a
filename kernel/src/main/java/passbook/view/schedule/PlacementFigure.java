package passbook.view.schedule;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import passbook.graph.Blocks;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.ReadDecision;
import passbook.graph.Schedule;
import passbook.source.PassbookException;
import passbook.view.draw.Drawing;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.Sheet;
import passbook.view.graph.NodeIdentities;

/**
 * Where the reads of one method go, or the floating nodes that are asked for, under one schedule or
 * several.
 */
public final class PlacementFigure implements Figure {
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

  private final List<String> names;

  /**
   * Requires at least one schedule, and the same blocks in all.
   *
   * @param names the nodes to chart; if none, the reads, or the arithmetic of a method without any
   */
  public PlacementFigure(List<Schedule> schedules, List<String> names) {
    this.schedules = schedules;
    this.names = names;
    // A wrong name fails at the call, not when the picture is drawn.
    schedules.forEach(schedule -> names.forEach(schedule::why));
  }

  boolean floats(int id) {
    return schedules.stream().anyMatch(schedule -> new ScheduleFigure(schedule).floats(id));
  }

  private List<ReadDecision> decisions(Schedule schedule, Focus focus) {
    if (!focus.markedNodes().isEmpty()) {
      return focus.markedNodes().stream()
          .filter(new ScheduleFigure(schedule)::floats)
          .map(id -> schedule.decisionOf(schedule.graph().node(id)))
          .toList();
    } else if (!names.isEmpty()) {
      return names.stream().map(name -> schedule.why(name).decision()).distinct().toList();
    } else if (schedules.stream().anyMatch(any -> !any.reads().isEmpty())) {
      return schedule.reads();
    }
    return schedule.otherDecisions().stream()
        .filter(other -> !other.read().is(Opcode.CONSTANT) && !other.read().is(Opcode.FRAME_STATE))
        .toList();
  }

  @Override
  public String altText() {
    Focus all = Focus.onAll(blockCount());
    return decisions(schedules.get(0), all).stream()
        .limit(20)
        .map(
            read ->
                schedules.get(0).graph().describe(read.read())
                    + " is in "
                    + Blocks.name(read.chosen()))
        .collect(joining("; ", title(all) + ". ", ""));
  }

  @Override
  public String text(Focus focus) {
    StringBuilder text = new StringBuilder(title(focus) + "\n");
    List<List<Lane>> reads = reads(focus);
    for (List<Lane> lanes : reads) {
      Node read = lanes.get(0).decision.read();
      text.append(read.name() + " " + lanes.get(0).schedule.graph().describeWithLine(read) + "\n");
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
    Sheet sheet = new Sheet(title(focus));
    sheet.noteBlocks(shown, blockCount());
    if (reads.size() < allReads.size()) {
      sheet.note("Showing " + reads.size() + " of " + allReads.size() + " " + noun(focus) + "s.");
      sheet.advise("read(" + allReads.get(reads.size()).get(0).decision().read().id() + ")");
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
            .filter(schedule -> new ScheduleFigure(schedule).floats(id))
            .map(schedule -> new ScheduleFigure(schedule).focusOnRead(id))
            .toList();
    if (ranges.isEmpty()) {
      throw new PassbookException(
          "n" + id + " is not a floating node of " + schedules.get(0).graph().method());
    }
    return Focus.covering(ranges, id);
  }

  private String noun(Focus focus) {
    return decisions(schedules.get(0), focus).stream().allMatch(each -> each.read().is(Opcode.READ))
        ? "read"
        : "node";
  }

  private String title(Focus focus) {
    String label =
        schedules.size() == 1 ? schedules.get(0).label() : schedules.size() + " schedules";
    return (noun(focus).equals("read") ? "Read" : "Node")
        + " placement in "
        + schedules.get(0).graph().method()
        + " ("
        + label
        + ")";
  }

  /** The lanes of each read in focus. A read shares its row with its counterparts. */
  private List<List<Lane>> reads(Focus focus) {
    NodeIdentities identities =
        new NodeIdentities(schedules.stream().map(Schedule::graph).toList());
    Map<Integer, List<Lane>> byRead = new LinkedHashMap<>();
    for (int index = 0; index < schedules.size(); index++) {
      Schedule schedule = schedules.get(index);
      for (ReadDecision decision : decisions(schedule, focus)) {
        if (isInFocus(decision, focus)) {

          byRead
              .computeIfAbsent(identities.of(index, decision.read()), read -> new ArrayList<>())
              .add(new Lane(index, schedule, decision));
        }
      }
    }
    return List.copyOf(byRead.values());
  }

  private static boolean isInFocus(ReadDecision decision, Focus focus) {
    return decision.earliest() <= focus.lastBlock() && decision.latest() >= focus.firstBlock();
  }
}
