package passbook.view;

import java.awt.image.RenderedImage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.ui.RectangleInsets;
import org.jspecify.annotations.Nullable;
import passbook.alloc.Colouring;
import passbook.alloc.Interference;
import passbook.alloc.Liveness;
import passbook.cfg.FlowGraph;
import passbook.dataflow.Facts;
import passbook.experiment.Counterexample;
import passbook.experiment.Search;
import passbook.experiment.Sweep;
import passbook.experiment.VariantSweep;
import passbook.experiment.code.Race;
import passbook.graph.Graph;
import passbook.graph.Schedule;
import passbook.isl.IslValue;
import passbook.lir.Allocation;
import passbook.loop.Dependences;
import passbook.scop.Scop;
import passbook.scop.order.Violation;
import passbook.source.Internal;
import passbook.verify.RegisterVerdict;
import passbook.verify.SymbolicVerifier;
import passbook.view.alloc.AllocationFigure;
import passbook.view.alloc.InterferenceFigure;
import passbook.view.compare.RaceFigure;
import passbook.view.compare.RatioFigure;
import passbook.view.compare.SweepFigure;
import passbook.view.dataflow.Notes;
import passbook.view.dataflow.NotesFigure;
import passbook.view.draw.Diagram;
import passbook.view.draw.Drawing;
import passbook.view.draw.EdgeStyle;
import passbook.view.draw.Figure;
import passbook.view.draw.Glyph;
import passbook.view.draw.GlyphPlot;
import passbook.view.draw.LabelAxis;
import passbook.view.draw.Sheet;
import passbook.view.draw.Typeface;
import passbook.view.graph.GraphFigure;
import passbook.view.loop.DependenceFigure;
import passbook.view.loop.IslFigure;
import passbook.view.loop.IterationFigure;
import passbook.view.output.Png;
import passbook.view.output.SvgGraphics;
import passbook.view.schedule.ScheduleFigure;
import passbook.view.zone.PassFigure;
import passbook.view.zone.ScopFigure;
import passbook.zone.PassResult;

/** Which values draw themselves when they end a cell, and as what. */
@Internal
public final class Displays {
  private static final int CHART_WIDTH = 720;
  private static final int CHART_HEIGHT = 450;

  private Displays() {}

  /** What a notebook shows for a value. Empty if its text is all there is. */
  public static Optional<Display> of(@Nullable Object value) {
    if (value instanceof Display display) {
      return Optional.of(display);
    }
    if (value instanceof IslValue) {
      return pictureOf(value).map(TextAndPicture::new);
    }
    return counterexampleIn(value).<Display>map(CounterexampleView::new).or(() -> pictureOf(value));
  }

  /**
   * A value's forms by their MIME types. Empty if its text is all there is.
   *
   * @param expression the Java that gave the value, or the empty string
   */
  public static Map<String, String> forms(@Nullable Object value, Supplier<String> expression) {
    Map<String, String> forms = new LinkedHashMap<>();
    of(value)
        .map(shown -> shown.givenBy(receiver(value, expression.get())))
        .ifPresent(
            shown -> {
              forms.put("text/plain", shown.text());
              forms.put("text/html", shown.html());
              shown.image().ifPresent(image -> forms.put("image/svg+xml", image));
            });
    return forms;
  }

  /** What a call such as {@code blocks(2, 5)} can be made on. */
  private static String receiver(@Nullable Object value, String expression) {
    if (!(value instanceof Picture || value instanceof Stepper)) {
      return "picture(" + (expression.isEmpty() ? "…" : expression) + ")";
    }
    boolean bindsLoosely = expression.startsWith("(") || expression.matches("(?s).*[?=].*");
    return bindsLoosely ? "(" + expression + ")" : expression;
  }

  public static Optional<Picture> pictureOf(@Nullable Object value) {
    if (value instanceof Picture picture) {
      return Optional.of(picture);
    } else if (value instanceof Drawable own) {
      return Optional.of(own.picture());
    }
    return counterexampleIn(value)
        .flatMap(CounterexampleView::picture)
        .or(() -> Optional.ofNullable(figureOf(value)).map(Picture::new));
  }

  /** An image, or a JFreeChart, as PNG. */
  public static Optional<byte[]> pngOf(Object value) {
    if (value instanceof JFreeChart chart) {
      Typeface.requireFonts();
      return pngOf(chart.createBufferedImage(CHART_WIDTH, CHART_HEIGHT));
    }
    return value instanceof RenderedImage image ? Optional.of(Png.encode(image)) : Optional.empty();
  }

  private static @Nullable Figure figureOf(@Nullable Object value) {
    if (value instanceof Graph graph) {
      return new GraphFigure(graph);
    } else if (value instanceof Schedule schedule) {
      return new ScheduleFigure(schedule);
    } else if (value instanceof Allocation allocation) {
      return new AllocationFigure(SymbolicVerifier.verify(allocation));
    } else if (value instanceof RegisterVerdict verdict
        && (!verdict.isValid() || verdict.loadedVerifier().isPresent())) {
      return new AllocationFigure(verdict);
    } else if (value instanceof Interference graph) {
      return new InterferenceFigure(graph.colouredBy(Map.of()));
    } else if (value instanceof Colouring colouring) {
      return new InterferenceFigure(colouring);
    } else if (value instanceof Facts<?> facts) {
      return new NotesFigure(Notes.of(facts));
    } else if (value instanceof Liveness liveness) {
      return new NotesFigure(Notes.of(liveness));
    } else if (value instanceof FlowGraph flow) {
      return new NotesFigure(Notes.none(flow));
    } else if (value instanceof Scop scop) {
      return new ScopFigure(scop);
    } else if (value instanceof PassResult result) {
      return new PassFigure(result);
    } else if (value instanceof Dependences dependences) {
      return new DependenceFigure(dependences);
    } else if (value instanceof Violation violation) {
      return IterationFigure.of(violation);
    } else if (value instanceof Sweep sweep) {
      return new SweepFigure(sweep);
    } else if (value instanceof VariantSweep sweep) {
      return new RatioFigure(sweep);
    } else if (value instanceof Race race) {
      return new RaceFigure(race);
    }
    return IslFigure.of(value).orElse(null);
  }

  private static Optional<Counterexample> counterexampleIn(@Nullable Object value) {
    if (value instanceof Search search) {
      return search.neverApplied() ? Optional.empty() : search.counterexample();
    }
    return value instanceof Counterexample found ? Optional.of(found) : Optional.empty();
  }

  /**
   * Loads fonts and libraries, so that the first real picture is quick. It blocks, so call it on a
   * background thread.
   */
  public static void warmUp() {
    GlyphPlot plot = new GlyphPlot(40);
    plot.put(Glyph.label(Typeface.SMALL, "v0"), plot.addRow("r0"), 0, 1);
    plot.plot().setDomainAxis(new LabelAxis(0, 1));
    Drawing chart = GlyphPlot.chart(plot.plot(), 40, 20, new RectangleInsets(0, 40, 0, 0));
    Diagram diagram = new Diagram();
    diagram.arrow(diagram.add(chart).bottom(0.5), diagram.add(chart).top(0.5), EdgeStyle.JUMP);
    SvgGraphics.render(new Sheet("Passbook").around(List.of(diagram.layOut())), "");
  }

  /** Whether Java can paint text, as a PNG needs. */
  public static boolean hasFonts() {
    return Typeface.hasFonts();
  }
}
