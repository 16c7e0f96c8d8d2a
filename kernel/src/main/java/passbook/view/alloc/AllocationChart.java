package passbook.view.alloc;

import static java.util.stream.Collectors.joining;

import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.stream.IntStream;
import org.jfree.chart.plot.CombinedDomainXYPlot;
import org.jfree.chart.ui.RectangleInsets;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.lir.Allocation;
import passbook.lir.Lir;
import passbook.view.draw.Band;
import passbook.view.draw.BlockCounts;
import passbook.view.draw.Drawing;
import passbook.view.draw.Glyph;
import passbook.view.draw.GlyphPlot;
import passbook.view.draw.LabelAxis;
import passbook.view.draw.Labels;
import passbook.view.draw.LirSubjects;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.Typeface;
import passbook.view.graph.BlockTable;

/** One band of the allocation chart: intervals, register states and pressure on one x axis. */
final class AllocationChart {
  private static final int ROW_HEIGHT = 19;
  private static final int GAP = 6;
  private static final int LABEL_WIDTH = 104;
  private static final int INSTRUCTION_WIDTH = 120;

  private final Allocation allocation;
  private final Lir lir;
  private final Band band;
  private final Sheet sheet;
  private final LirSubjects subjects;

  AllocationChart(Allocation allocation, LirSubjects subjects, Band band, Sheet sheet) {
    this.subjects = subjects;
    this.allocation = allocation;
    this.lir = allocation.lir();
    this.band = band;
    this.sheet = sheet;
  }

  Drawing draw(RegisterGrid grid, BlockCounts counts) {
    LabelAxis positions = new LabelAxis(band.from(), band.to());
    CombinedDomainXYPlot stack = new CombinedDomainXYPlot(positions);
    stack.setGap(GAP);

    GlyphPlot intervals = overBlocks(new GlyphPlot(LABEL_WIDTH));
    nameBlocks(intervals);
    if (!counts.isEmpty()) {
      new RunRows(allocation, counts, sheet).addTo(intervals, band, blocks());
    }
    new IntervalRows(allocation, subjects, band, sheet).addTo(intervals);
    stack.add(intervals.plot(), intervals.rowCount() * ROW_HEIGHT);

    GlyphPlot registers = overBlocks(new GlyphPlot(LABEL_WIDTH));
    grid.addTo(registers, subjects, band, sheet);
    stack.add(registers.plot(), Math.max(registers.rowCount(), 1) * ROW_HEIGHT);

    if (!allocation.intervals().isEmpty()) {
      GlyphPlot pressure = overBlocks(new GlyphPlot(LABEL_WIDTH));
      new PressureLine(allocation, band, sheet).addTo(pressure);
      stack.add(pressure.plot(), PressureLine.HEIGHT);
    }
    int height = stack.getSubplots().stream().mapToInt(plot -> plot.getWeight() + GAP).sum() - GAP;
    RectangleInsets margins = new RectangleInsets(2, LABEL_WIDTH + 8, 1, 2);
    return Drawing.stack(
        List.of(GlyphPlot.chart(stack, band.width(), height, margins), instructions()));
  }

  private Drawing instructions() {
    Staircase labels = new Staircase(LABEL_WIDTH + 8, 2 * band.pixelsPerPosition());
    for (int index = band.from() / 2; index < band.to() / 2; index++) {
      labels.add(
          Typeface.SMALL.fit(2 * index + " " + operation(index), INSTRUCTION_WIDTH),
          subjects.instruction(index, allocation.describe(index)));
    }
    return labels.draw();
  }

  private String operation(int instruction) {
    Op op = lir.instruction(instruction).op();
    Ints predecessors = lir.flow().predecessors(lir.blockOf(instruction));
    if (op.code() == Opcode.ARM && predecessors.size() == 1) {
      return Labels.arm(lir.instruction(lir.last(predecessors.get(0))).op(), op.index()) + " arm";
    }
    return op.toString();
  }

  /** Shades the loops, and rules a faint line at each instruction and a firm one at each block. */
  private GlyphPlot overBlocks(GlyphPlot plot) {
    for (int block : blocks()) {
      plot.shadeLoop(lir.loops().depth(block), lir.start(block), lir.end(block), sheet);
    }
    plot.putColumn(rules(false), band.from(), band.to());
    plot.putColumn(rules(true), band.from(), band.to());
    return plot;
  }

  private Glyph rules(boolean atBlocks) {
    return (graphics, area) -> {
      Path2D lines = new Path2D.Double();
      for (int position = band.from() + 2; position < band.to(); position += 2) {
        if (atBlocks == (lir.start(lir.blockOf(position / 2)) == position)) {
          double across = area.getX() + (position - band.from()) * band.pixelsPerPosition();
          lines.append(new Line2D.Double(across, area.getY(), across, area.getMaxY()), false);
        }
      }
      if (lines.getCurrentPoint() != null) {
        Glyph.stroke(graphics, lines, atBlocks ? Palette.BOUNDARY : Palette.FAINT, Palette.THIN);
      }
    };
  }

  private void nameBlocks(GlyphPlot plot) {
    int row = plot.addRow("block");
    for (int block : blocks()) {
      String name = Blocks.name(block);
      String exits =
          lir.flow().successors(block).stream().mapToObj(Blocks::name).collect(joining(" "));
      Glyph heading =
          Glyph.box(BlockTable.headingShade(lir.loops().depth(block)), Palette.MUTED)
              .then(
                  Glyph.firstThatFits(
                      Palette.INK,
                      exits.isEmpty() ? name : name + " → " + exits,
                      name,
                      "" + block));
      plot.put(heading.then(subjects.block(block).glyph()), row, lir.start(block), lir.end(block));
    }
  }

  private int[] blocks() {
    return IntStream.rangeClosed(lir.blockOf(band.from() / 2), lir.blockOf(band.to() / 2 - 1))
        .toArray();
  }
}
