package passbook.view.schedule;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Node;
import passbook.graph.ReadDecision;
import passbook.graph.Schedule;
import passbook.graph.text.EarliestBound;
import passbook.view.draw.Drawing;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.Labels;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.Subjects;
import passbook.view.draw.Typeface;
import passbook.view.graph.BlockTable;
import passbook.view.graph.DominatorFigure;

/**
 * The dominator tree around one floating node, at one stop of its climb.
 *
 * @param now the index of the stop
 */
record ClimbFigure(
    String title, Schedule schedule, ReadDecision decision, List<ClimbStory.Stop> stops, int now)
    implements Figure {
  /** A tree with more blocks shows only the read's path, this many blocks at a time. */
  private static final int MAX_BLOCKS = 10;

  private static final String LIMITS = "what limits it";
  private static final int TEXT_WIDTH = 170;
  private static final int LEAST_WIDTH = 175;

  @Override
  public String altText() {
    return title + ": " + stops.get(now).caption();
  }

  @Override
  public String text(Focus focus) {
    ClimbStory.Stop stop = stops.get(now);
    return Labels.block(schedule.blocks(), stop.block()) + ": " + stop.verdict() + "\n";
  }

  @Override
  public int blockCount() {
    return schedule.blocks().size();
  }

  @Override
  public Drawing draw(Focus focus) {
    Sheet sheet = new Sheet(title);
    sheet.shade("the " + Labels.noun(decision.read()) + " is here", Palette.MARK);
    sheet.shade("it has been here", Palette.READ);
    Ints path = schedule.blocks().dominators().path(decision.earliest(), decision.latest());
    NavigableSet<Integer> shown = new TreeSet<>();
    if (focus.blockCount() <= MAX_BLOCKS) {
      focus.blocks().forEach(shown::add);
      sheet.noteBlocks(focus, blockCount());
    } else {
      int page = (path.size() - 1 - Math.max(path.indexOf(stops.get(now).block()), 0)) / MAX_BLOCKS;
      int end = path.size() - page * MAX_BLOCKS;
      IntStream.range(Math.max(end - MAX_BLOCKS, 0), end).map(path::get).forEach(shown::add);
      shown.addAll(List.of(decision.earliest(), decision.latest(), decision.chosen()));
      memoryInput().map(schedule.blocks()::blockOf).ifPresent(shown::add);
      holds().forEach(hold -> shown.add(schedule.blockOf(hold.node())));
      Optional.ofNullable(decision.kill()).map(schedule.blocks()::blockOf).ifPresent(shown::add);
      sheet.note(
          "Showing the "
              + shown.size()
              + " of "
              + blockCount()
              + " blocks that concern this part of the climb.");
    }
    Drawing tree =
        DominatorFigure.tree(
            schedule.blocks(),
            shown,
            sheet,
            block -> {
              boolean isOnPath = path.indexOf(block) >= 0 || block == decision.chosen();
              return BlockTable.of(
                      schedule.blocks(), block, rows(block, isOnPath, sheet), List.of(), sheet)
                  .draw(isOnPath ? LEAST_WIDTH : 0);
            });
    return sheet.around(List.of(tree));
  }

  private List<BlockTable.Row> rows(int block, boolean isOnPath, Sheet sheet) {
    Blocks blocks = schedule.blocks();
    List<BlockTable.Row> rows = new ArrayList<>();
    memoryInput()
        .filter(input -> block == blocks.blockOf(input))
        .ifPresent(input -> rows.add(killerRow(input, "memory input", Palette.PAPER)));
    for (EarliestBound.Hold hold : holds()) {
      if (block == schedule.blockOf(hold.node()) && hold.node().id() != decision.read().memory()) {
        Color shade = sheet.shade(LIMITS, Palette.KILL);
        rows.add(
            new BlockTable.Row(
                "",
                Typeface.PLAIN.fit(hold.name(), TEXT_WIDTH),
                "holds it",
                shade,
                Subjects.node(schedule.graph(), hold.node())));
      }
    }
    if (block == decision.earliest()) {
      rows.add(BlockTable.Row.plain("earliest: inputs ready"));
    }
    if (block == decision.latest()) {
      rows.add(BlockTable.Row.plain("latest: before all uses"));
    }
    if (isOnPath) {
      rows.add(status(block));
    }
    Node kill = decision.kill();
    if (kill != null && block == blocks.blockOf(kill)) {
      rows.add(killerRow(kill, "kill", sheet.shade(LIMITS, Palette.KILL)));
    }
    return rows;
  }

  private BlockTable.Row killerRow(Node node, String remark, Color shade) {
    return new BlockTable.Row(
        "",
        Typeface.PLAIN.fit(Labels.killer(schedule.blocks(), node), TEXT_WIDTH),
        remark,
        shade,
        Subjects.node(schedule.graph(), node));
  }

  private BlockTable.Row status(int block) {
    for (int index = now; index >= 0; index--) {
      ClimbStory.Stop stop = stops.get(index);
      if (stop.block() == block) {
        return index == now
            ? new BlockTable.Row(
                "",
                decision.read().name() + ": " + stop.verdict(),
                "now",
                Palette.MARK,
                Subjects.node(schedule.graph(), decision.read()))
            : new BlockTable.Row("", stop.verdict(), "", Palette.READ);
      }
    }
    return BlockTable.Row.plain("not reached");
  }

  private List<EarliestBound.Hold> holds() {
    return new EarliestBound(schedule, decision).holds();
  }

  private Optional<Node> memoryInput() {
    return Optional.of(decision.read().memory())
        .filter(id -> id != Node.NONE)
        .map(schedule.graph()::node);
  }
}
