package passbook.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.Base64;
import java.util.Locale;
import java.util.Set;
import passbook.graph.Blocks;
import passbook.source.Internal;
import passbook.source.OutputFiles;
import passbook.source.PassbookException;
import passbook.view.draw.Drawing;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.output.DarkTheme;
import passbook.view.output.Markup;
import passbook.view.output.Png;
import passbook.view.output.SvgGraphics;

/**
 * A picture that can be shown in a notebook, printed as text or saved. It is immutable, is drawn
 * only when asked, and always draws the same way. Its HTML and text together stay under 2 MB.
 */
public final class Picture implements Display {
  private static final int MAX_SVG_BYTES = 1_000_000;
  private static final int MAX_TEXT_CHARACTERS = 100_000;
  private static final int MAX_ALT_CHARACTERS = 600;

  /** A picture shrinks this far to fit the page, and then scrolls. */
  private static final double SMALLEST_SCALE = 0.85;

  private final Figure figure;
  private final Focus focus;

  @Internal
  public Picture(Figure figure) {
    this(figure, Focus.onAll(figure.blockCount()));
  }

  private Picture(Figure figure, Focus focus) {
    this.figure = figure;
    this.focus = focus;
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

  /** An image with alt text, in the only form that an untrusted notebook shows. */
  @Override
  public String html() {
    Rendering rendering = render();
    int width = rendering.drawing().width();
    return "<div style=\"overflow-x:auto\">"
        + ("<img alt=\"" + Markup.escape(altText()) + "\" width=\"" + width + "\"")
        + (" style=\"max-width:100%;min-width:" + (int) (width * SMALLEST_SCALE) + "px\"")
        + (" src=\"data:image/svg+xml;base64,"
            + Base64.getEncoder().encodeToString(DarkTheme.addTo(rendering.svg()).getBytes(UTF_8)))
        + "\"></div>";
  }

  @Override
  public String text() {
    return cut(figure.text(focus), "blocks(first, last)");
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

  /** Keeps a text form within its limit, and names the call that shows the rest. */
  static String cut(String text, String call) {
    if (text.length() <= MAX_TEXT_CHARACTERS) {
      return text;
    }
    return text.substring(0, text.lastIndexOf('\n', MAX_TEXT_CHARACTERS) + 1)
        + ("... cut here; " + call + " shows a part\n");
  }

  /** The same picture, with some nodes pointed out. */
  Picture marking(Set<Integer> nodes) {
    return new Picture(figure, new Focus(focus.firstBlock(), focus.lastBlock(), nodes));
  }

  @Internal
  public String svg() {
    return render().svg();
  }

  private String altText() {
    return Markup.shorten(figure.altText(), MAX_ALT_CHARACTERS);
  }

  private byte[] contentFor(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return switch (name.substring(Math.max(name.lastIndexOf('.'), 0))) {
      case ".svg" -> svg().getBytes(UTF_8);
      case ".png" -> Png.render(render().drawing());
      case ".dot" -> figure.dot().getBytes(UTF_8);
      default ->
          throw new PassbookException(
              "cannot save " + file + ": the name must end in .svg, .png or .dot");
    };
  }

  /** Figures bound themselves; if one is still too large, half of its blocks go, until it fits. */
  private Rendering render() {

    Focus shown = focus;
    while (true) {
      Drawing drawing = figure.draw(shown);
      String svg = SvgGraphics.render(drawing, altText());
      if (svg.getBytes(UTF_8).length <= MAX_SVG_BYTES) {
        return new Rendering(drawing, svg);
      } else if (shown.blockCount() == 1) {
        throw new PassbookException(
            Blocks.name(shown.firstBlock()) + " is too large to draw; use the text form");
      }
      shown = shown.within(shown.blockCount() / 2, block -> 1);
    }
  }

  private record Rendering(Drawing drawing, String svg) {}
}
