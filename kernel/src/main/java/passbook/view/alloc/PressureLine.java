package passbook.view.alloc;

import java.awt.BasicStroke;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.data.Range;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;
import passbook.lir.Allocation;
import passbook.lir.Interval;
import passbook.lir.Lir;
import passbook.lir.Operand;
import passbook.lir.RegisterClass;
import passbook.lir.Value;
import passbook.view.draw.Band;
import passbook.view.draw.Glyph;
import passbook.view.draw.GlyphPlot;
import passbook.view.draw.LabelAxis;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;

/** The bottom of the allocation chart: how many values are live, against how many registers. */
public record PressureLine(Allocation allocation, Band band, Sheet sheet) {
  static final int HEIGHT = 72;

  static Set<RegisterClass> classesInUse(Lir lir) {
    Set<RegisterClass> classes = EnumSet.noneOf(RegisterClass.class);
    lir.values().forEach(value -> classes.add(RegisterClass.of(value.kind())));
    return classes;
  }

  void addTo(GlyphPlot plot) {
    XYSeriesCollection lines = new XYSeriesCollection();
    XYItemRenderer renderer = plot.showAsSteps(lines);
    Set<RegisterClass> classes = classesInUse(allocation.lir());
    TreeSet<Integer> limits = new TreeSet<>();
    double peak = 0;
    for (RegisterClass type : classes) {
      String which = classes.size() == 1 ? "" : type + " ";
      Color colour = type == RegisterClass.FLOAT ? Palette.PURPLE : Palette.INK;
      BasicStroke stroke = type == RegisterClass.FLOAT ? Palette.THICK : Palette.MEDIUM;
      XYSeries live = liveValues(type);
      renderer.setSeriesPaint(lines.getSeriesCount(), colour);
      renderer.setSeriesStroke(lines.getSeriesCount(), stroke);
      lines.addSeries(live);
      sheet.key("live " + which + "values", Glyph.horizontal(colour, stroke));
      int limit = allocation.machine().registers(type).size();
      Glyph rule =
          Glyph.horizontal(type == RegisterClass.FLOAT ? colour : Palette.RED, Palette.DASHED);
      plot.put(
          sheet.key("number of " + which + "registers", rule),
          new Range(band.from(), band.to()),
          new Range(limit, limit));
      limits.add(limit);
      peak = Math.max(peak, live.getMaxY());
    }
    labelAxis(plot.rows(), limits.last(), (int) peak);
  }

  /** Labels the number of registers, then the peak and zero where they do not run into it. */
  private static void labelAxis(LabelAxis axis, int limit, int peak) {
    double top = Math.max(limit, peak) * 1.18;
    axis.setInverted(false);
    axis.setRange(-0.1 * top, top);
    axis.labelLeft(limit, "registers " + limit);
    List<Integer> labelled = new ArrayList<>(List.of(limit));
    for (int count : List.of(peak, 0)) {
      if (labelled.stream()
          .allMatch(other -> Math.abs(other - count) * HEIGHT / (1.1 * top) > 13)) {
        axis.labelLeft(count, count == 0 ? "0" : "most live " + count);
        labelled.add(count);
      }
    }
  }

  /** A point at each position, and one more that closes the last step. */
  public XYSeries liveValues(RegisterClass type) {
    BitSet[] live = new BitSet[band.to() - band.from()];
    Arrays.setAll(live, position -> new BitSet());
    for (Interval interval : allocation.intervals()) {
      if (RegisterClass.of(allocation.lir().value(interval.value()).kind()) == type) {
        for (Interval.Range range : interval.ranges()) {
          IntStream.range(Math.max(range.from(), band.from()), Math.min(range.to(), band.to()))
              .forEach(position -> live[position - band.from()].set(interval.value()));
        }
      }
    }
    addOperands(live, type);
    XYSeries series = new XYSeries(type.toString());
    for (int offset = 0; offset <= live.length; offset++) {
      series.add(band.from() + offset, live[Math.min(offset, live.length - 1)].cardinality());
    }
    return series;
  }

  /** An operand in a fixed place is live at its instruction, though its interval may have ended. */
  private void addOperands(BitSet[] live, RegisterClass type) {
    Lir lir = allocation.lir();
    for (int offset = 0; offset < live.length; offset += 2) {
      for (Operand operand : lir.instruction((band.from() + offset) / 2).operands()) {
        if (operand.value() != Value.NONE && RegisterClass.of(lir.kind(operand)) == type) {
          live[operand.isRead() ? offset : offset + 1].set(operand.value());
        }
      }
    }
  }
}
