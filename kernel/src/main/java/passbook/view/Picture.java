package passbook.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import passbook.graph.Blocks;
import passbook.source.Internal;
import passbook.source.OutputFiles;
import passbook.source.PassbookException;
import passbook.view.draw.Drawing;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.output.Frames;
import passbook.view.output.Html;
import passbook.view.output.Markup;
import passbook.view.output.Png;
import passbook.view.output.Rendering;
import passbook.view.output.SvgGraphics;

/**
 * A picture that can be shown in a notebook, printed as text or saved. It is immutable, is drawn
 * only when asked, and always draws the same way. Its HTML and text together stay under 2 MB.
 */
public final class Picture implements Display {
  private static final int MAX_SVG_BYTES = 1_000_000;
  private static final int MAX_TEXT_CHARACTERS = 100_000;
  private static final int MAX_ALT_CHARACTERS = 600;

  private final Figure figure;
  private final Focus focus;
  private final String expression;
  private volatile @Nullable Fit fit;

  @Internal
  public Picture(Figure figure) {
    this(figure, Focus.onAll(figure.blockCount()));
  }

  private Picture(Figure figure, Focus focus) {
    this(figure, focus, "");
  }

  private Picture(Figure figure, Focus focus, String expression) {
    this.figure = figure;
    this.focus = focus;
    this.expression = expression;
  }

  /** The same picture of blocks {@code first} to {@code last} only: 2 and 5 for B2 to B5. */
  public Picture blocks(int first, int last) {
    if (first < 0 || first > last || last >= figure.blockCount()) {
      throw noSuchBlocks(first, last, figure.blockCount());
    }
    return new Picture(figure, new Focus(first, last, focus.markedNodes()));
  }

  /** The same picture, narrowed to what concerns one read, by its node id: 5 for n5. */
  public Picture read(int id) {
    return new Picture(figure, figure.focusOnRead(id));
  }

  /** An image with alt text, which answers to pointing where scripts may run. */
  @Override
  public String html() {
    Rendering picture = render();
    Frames frames = new Frames();
    frames.addOverlay(picture);
    return Html.live("picture", Html.image(picture) + advice(expression, picture.advice()), frames);
  }

  @Override
  public String text() {
    return cut(figure.text(focus));
  }

  @Override
  public Optional<String> image() {
    return Optional.of(oneLine(svg()));
  }

  @Internal
  @Override
  public Picture givenBy(String expression) {
    return new Picture(figure, focus, expression);
  }

  /**
   * Writes a {@code .svg}, a {@code .png} or, for a graph, a {@code .dot} file. A file of that name
   * is replaced only once the new one is complete.
   */
  public void save(Path file) {
    OutputFiles.replace(file, contentFor(file));
  }

  @Override
  public String toString() {
    return text();
  }

  /** Those of the blocks that this picture has: the steps of a pass may have more or fewer. */
  Picture blocksAmong(int first, int last) {
    int end = figure.blockCount() - 1;
    return blocks(Math.min(first, end), Math.min(last, end));
  }

  static PassbookException noSuchBlocks(int first, int last, int blockCount) {
    String remedy =
        blockCount == 1
            ? "this picture is not divided into blocks"
            : "choose a rising range from 0 to " + (blockCount - 1);
    return new PassbookException("cannot show blocks " + first + " to " + last + ": " + remedy);
  }

  /** Calls that show more, on an expression if one is known. */
  static String advice(String expression, List<String> calls) {
    return Html.advice(calls.stream().map(call -> expression + "." + call).toList());
  }

  /** A notebook stores each line as a string of its own, which costs a tenth more. */
  static String oneLine(String svg) {
    return svg.replace(">\n", ">");
  }

  /** Keeps a text form within its limit. */
  static String cut(String text) {
    if (text.length() <= MAX_TEXT_CHARACTERS) {
      return text;
    }
    return text.substring(0, text.lastIndexOf('\n', MAX_TEXT_CHARACTERS) + 1)
        + "... cut here; fewer blocks or steps at a time show the rest\n";
  }

  /** The same picture, with some nodes pointed out. */
  Picture marking(Set<Integer> nodes) {
    return new Picture(figure, new Focus(focus.firstBlock(), focus.lastBlock(), nodes));
  }

  String svg() {
    return render().svg();
  }

  Rendering render() {
    return remembered().picture();
  }

  Drawing drawing() {
    return remembered().drawing();
  }

  private Fit remembered() {
    Fit known = fit;
    if (known == null) {
      known = fit();
      fit = known;
    }
    return known;
  }

  private String altText() {
    return Markup.shorten(figure.altText(), MAX_ALT_CHARACTERS);
  }

  private byte[] contentFor(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return switch (name.substring(Math.max(name.lastIndexOf('.'), 0))) {
      case ".svg" -> svg().getBytes(UTF_8);
      case ".png" -> Png.render(drawing());
      case ".dot" -> figure.dot().getBytes(UTF_8);
      default ->
          throw new PassbookException(
              "cannot save " + file + ": the name must end in .svg, .png or .dot");
    };
  }

  /** Figures bound themselves; if one is still too large, half of its blocks go, until it fits. */
  private Fit fit() {
    Focus shown = focus;
    while (true) {
      Drawing drawing = figure.draw(shown);
      Rendering picture = SvgGraphics.render(drawing, altText());
      if (picture.svg().getBytes(UTF_8).length <= MAX_SVG_BYTES) {
        return new Fit(drawing, picture);
      } else if (shown.blockCount() == 1) {
        throw new PassbookException(
            Blocks.name(shown.firstBlock()) + " is too large to draw; use the text form");
      }
      shown = shown.within(shown.blockCount() / 2, block -> 1);
    }
  }

  private record Fit(Drawing drawing, Rendering picture) {}
}
