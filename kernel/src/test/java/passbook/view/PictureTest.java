package passbook.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Collections;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import passbook.source.Interruption;
import passbook.source.PassbookException;
import passbook.view.draw.Diagram;
import passbook.view.draw.Drawing;
import passbook.view.draw.EdgeStyle;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.Typeface;
import passbook.view.output.DarkTheme;
import passbook.view.output.Markup;

class PictureTest {
  private static final String HOSTILE = "<init></script><script>\"'&amp;";

  /** Writes a label once for each block in focus. */
  private record Repeating(String label, int blockCount) implements Figure {
    @Override
    public String altText() {
      return label;
    }

    @Override
    public String text(Focus focus) {
      return (label + "\n").repeat(focus.blockCount());
    }

    @Override
    public Drawing draw(Focus focus) {
      Sheet sheet = new Sheet(label);
      sheet.note(focus.note(blockCount));
      Drawing line =
          new Drawing(
              300, 20, graphics -> Typeface.PLAIN.write(graphics, label, Palette.INK, 0, 10));
      return sheet.around(Collections.nCopies(focus.blockCount(), line));
    }
  }

  @TempDir Path folder;

  @Test
  void namesStayText() {
    Picture picture = new Picture(new Repeating(HOSTILE, 1));
    assertThat(Svg.of(picture).words()).containsOnly(HOSTILE);
    assertThat(Svg.of(picture).elements("script")).isEmpty();
    assertThat(picture.html())
        .contains("alt=\"&lt;init&gt;&lt;/script&gt;&lt;script&gt;&quot;&#39;&amp;amp;\"")
        .containsOnlyOnce("<script");
  }

  @Test
  void charactersThatXmlForbidsAreReplaced() {
    Picture picture = new Picture(new Repeating("a\0b" + (char) 0xd800 + "é", 1));
    assertThat(Svg.of(picture).words()).containsOnly("a�b�é");
  }

  @Test
  void dotStringsCannotBeClosedFromInside() {
    assertThat(Markup.quote("a\\\"]")).isEqualTo("\"a\\\\\\\"]\"");
  }

  @Test
  void theHtmlIsOneImageThatScrolls() {
    Picture picture = new Picture(new Repeating("label", 1));
    String encoded =
        Base64.getEncoder().encodeToString(DarkTheme.addTo(picture.svg()).getBytes(UTF_8));
    assertThat(picture.html())
        .containsOnlyOnce("<div style=\"overflow:auto\"><img ")
        .contains("min-width:")
        .contains("src=\"data:image/svg+xml;base64," + encoded + "\"></div>");
  }

  @Test
  void aFigureThatIsTooLargeLosesBlocksAndSaysSo() {
    Picture picture = new Picture(new Repeating("label ".repeat(8), 20_000));
    assertThat(picture.html().length() + picture.text().length()).isLessThan(2_000_000);
    assertThat(picture.svg()).contains("of 20000 blocks");
    assertThat(picture.text()).contains("cut here");
  }

  @Test
  void aRangeOutsideTheMethodIsRefused() {
    Picture picture = new Picture(new Repeating("label", 3));
    assertThatThrownBy(() -> picture.blocks(1, 3)).hasMessageContaining("from 0 to 2");
    assertThatThrownBy(() -> picture.blocks(2, 1)).isInstanceOf(PassbookException.class);
  }

  @Test
  void savesSvgAndPng() throws IOException {
    Picture picture = new Picture(new Repeating("label", 2));
    Files.writeString(folder.resolve("a.svg"), "old");
    picture.save(folder.resolve("a.svg"));
    picture.save(folder.resolve("a.PNG"));
    assertThat(Files.readString(folder.resolve("a.svg"))).isEqualTo(picture.svg());
    BufferedImage image = ImageIO.read(folder.resolve("a.PNG").toFile());
    assertThat(picture.svg()).contains("width='" + image.getWidth() / 2 + "'");
    assertThat(image.getRGB(1, 1)).isEqualTo(Palette.PAPER.getRGB());
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.svg", "a.PNG");
  }

  @Test
  void aFailedSaveSaysWhyAndKeepsTheOldFile() throws IOException {
    Picture picture = new Picture(new Repeating("label", 1));
    Path old = Files.writeString(folder.resolve("a.dot"), "old");
    assertThatThrownBy(() -> picture.save(old)).hasMessageContaining("only a graph");
    assertThatThrownBy(() -> picture.save(folder.resolve("a.gif")))
        .hasMessageContaining(".svg, .png or .dot");
    assertThatThrownBy(() -> picture.save(folder.resolve("no/a.svg")))
        .hasMessageContaining("there is no folder");
    assertThat(old).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("a.dot");
  }

  @Test
  void layoutCanBeInterrupted() {
    Diagram diagram = new Diagram();
    Drawing box = new Drawing(10, 10, graphics -> {});
    diagram.arrow(diagram.add(box).bottom(0.5), diagram.add(box).top(0.5), EdgeStyle.JUMP);
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(diagram::layOut).isInstanceOf(Interruption.class);
    } finally {
      Thread.interrupted();
    }
  }

  @Test
  void otherValuesHaveNoPicture() {
    Displays.warmUp();
    assertThat(Displays.pictureOf("text")).isEmpty();
    assertThat(Displays.pictureOf(null)).isEmpty();
  }
}
