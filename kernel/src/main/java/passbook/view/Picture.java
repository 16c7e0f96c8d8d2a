package passbook.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Base64;
import java.util.Locale;
import java.util.UUID;
import passbook.graph.Blocks;
import passbook.source.PassbookException;

/**
 * A picture that can be shown in a notebook, printed as text or saved. It is immutable, is drawn
 * only when asked, and always draws the same way. Its HTML and text together stay under 2 MB.
 */
public final class Picture {
  private static final int MAX_SVG_BYTES = 1_000_000;
  private static final int MAX_TEXT_CHARACTERS = 100_000;
  private static final int MAX_ALT_CHARACTERS = 600;

  /** A picture shrinks this far to fit the page, and then scrolls. */
  private static final double SMALLEST_SCALE = 0.85;

  private final Figure figure;
  private final Focus focus;

  Picture(Figure figure) {
    this(figure, Focus.onAll(figure.blockCount()));
  }

  private Picture(Figure figure, Focus focus) {
    this.figure = figure;
    this.focus = focus;
  }

  /** The same picture of blocks {@code first} to {@code last} only: 2 and 5 for B2 to B5. */
  public Picture blocks(int first, int last) {
    if (first < 0 || first > last || last >= figure.blockCount()) {
      throw new PassbookException(
          ("cannot show blocks " + first + " to " + last)
              + (": choose a rising range from 0 to " + (figure.blockCount() - 1)));
    }
    return new Picture(figure, new Focus(first, last, focus.markedNodes()));
  }

  /** The same picture, narrowed to what concerns one read, by its node id: 5 for n5. */
  public Picture read(int id) {
    return new Picture(figure, figure.focusOnRead(id));
  }

  /** An image with alt text, in the only form that an untrusted notebook shows. */
  public String html() {
    Rendering rendering = render();
    int width = rendering.drawing().width();
    return "<div style=\"overflow-x:auto\">"
        + ("<img alt=\"" + Markup.escape(altText()) + "\" width=\"" + width + "\"")
        + (" style=\"max-width:100%;min-width:" + (int) (width * SMALLEST_SCALE) + "px\"")
        + (" src=\"data:image/svg+xml;base64," + Base64.getEncoder().encodeToString(rendering.svg))
        + "\"></div>";
  }

  /** The same facts as plain text, which needs no fonts. */
  public String text() {
    String text = figure.text(focus);
    if (text.length() <= MAX_TEXT_CHARACTERS) {
      return text;
    }
    return text.substring(0, text.lastIndexOf('\n', MAX_TEXT_CHARACTERS) + 1)
        + "... cut here; blocks(first, last) shows a part\n";
  }

  /**
   * Writes a {@code .svg}, a {@code .png} or, for a graph, a {@code .dot} file. A file of that name
   * is replaced only once the new one is complete.
   */
  public void save(Path file) {
    try {
      replace(file, contentFor(file));
    } catch (AccessDeniedException denied) {
      throw new PassbookException("cannot save " + file + ": permission denied", denied);
    } catch (IOException failure) {
      throw new PassbookException("cannot save " + file + ": " + failure.getMessage(), failure);
    }
  }

  @Override
  public String toString() {
    return text();
  }

  String svg() {
    return new String(render().svg, UTF_8);
  }

  private String altText() {
    String text = figure.altText();
    return text.length() > MAX_ALT_CHARACTERS ? text.substring(0, MAX_ALT_CHARACTERS) + "…" : text;
  }

  private byte[] contentFor(Path file) throws IOException {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return switch (name.substring(Math.max(name.lastIndexOf('.'), 0))) {
      case ".svg" -> render().svg;
      case ".png" -> Png.render(render().drawing());
      case ".dot" -> figure.dot().getBytes(UTF_8);
      default ->
          throw new PassbookException(
              "cannot save " + file + ": the name must end in .svg, .png or .dot");
    };
  }

  private static void replace(Path file, byte[] content) throws IOException {
    Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
    Path folder = requireNonNull(target.getParent());
    if (!Files.isDirectory(folder)) {
      throw new IOException("there is no folder " + folder);
    } else if (Files.isDirectory(target)) {
      throw new IOException("it is a folder");
    }
    // Files.createTempFile would leave the picture readable by its owner alone.
    Path draft = folder.resolve("." + UUID.randomUUID() + ".part");
    try {
      Files.write(draft, content, StandardOpenOption.CREATE_NEW);
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Figures bound themselves; if one is still too large, half of its blocks go, until it fits. */
  private Rendering render() {
    Typeface.requireFonts();
    Focus shown = focus;
    while (true) {
      Drawing drawing = figure.draw(shown);
      byte[] svg = SvgGraphics.render(drawing, altText()).getBytes(UTF_8);
      if (svg.length <= MAX_SVG_BYTES) {
        return new Rendering(drawing, svg);
      } else if (shown.blockCount() == 1) {
        throw new PassbookException(
            Blocks.name(shown.firstBlock()) + " is too large to draw; use the text form");
      }
      shown = shown.within(shown.blockCount() / 2, block -> 1);
    }
  }

  private static final class Rendering {
    private final Drawing drawing;
    private final byte[] svg;

    Rendering(Drawing drawing, byte[] svg) {
      this.drawing = drawing;
      this.svg = svg;
    }

    Drawing drawing() {
      return drawing;
    }
  }
}
