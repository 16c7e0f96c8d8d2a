package passbook.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import passbook.notebook.Passbook;
import passbook.view.draw.Palette;
import passbook.view.output.DarkTheme;

class DarkThemeTest {
  private static final List<Color> BEHIND_TEXT =
      List.of(
          Palette.PAPER,
          Palette.PANEL,
          Palette.READ,
          Palette.KILL,
          Palette.MARK,
          Palette.loopShade(Palette.DEEPEST_SHADE));

  /** 4.5 is what the Web Content Accessibility Guidelines ask of small text. */
  @Test
  void inkCanBeReadOnEveryBackgroundInBothThemes() {
    for (Color background : BEHIND_TEXT) {
      assertThat(contrast(Palette.INK, background)).isGreaterThan(4.5);
      assertThat(contrast(DarkTheme.counterpart(Palette.INK), DarkTheme.counterpart(background)))
          .isGreaterThan(4.5);
    }
  }

  @Test
  void linesStandOutFromDarkPaperAndKeepTheirHue() {
    Color paper = DarkTheme.counterpart(Palette.PAPER);
    assertThat(luminance(paper)).isLessThan(0.02);
    for (Color line :
        List.of(Palette.BLUE, Palette.GREEN, Palette.ORANGE, Palette.RED, Palette.PURPLE)) {
      Color dark = DarkTheme.counterpart(line);
      assertThat(contrast(dark, paper)).as("%s", line).isGreaterThan(3);
      assertThat(Math.abs(hue(dark) - hue(line))).as("%s", line).isLessThan(0.04f);
    }
  }

  @Test
  void aNotebookGetsBothThemesAndASavedPictureOne() {
    Picture picture = Passbook.chart(Samples.schedule(Samples.PICK));
    String shown =
        new String(
            Base64.getDecoder().decode(picture.html().replaceAll(".*base64,([^\"]*).*", "$1")),
            UTF_8);
    assertThat(shown).contains("prefers-color-scheme:dark", "[fill='#ffffff']");
    assertThat(picture.svg()).doesNotContain("prefers-color-scheme");
  }

  private static float hue(Color colour) {
    return Color.RGBtoHSB(colour.getRed(), colour.getGreen(), colour.getBlue(), null)[0];
  }

  private static double contrast(Color one, Color other) {
    double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return Math.max(ratio, 1 / ratio);
  }

  private static double luminance(Color colour) {
    return 0.2126 * linear(colour.getRed())
        + 0.7152 * linear(colour.getGreen())
        + 0.0722 * linear(colour.getBlue());
  }

  private static double linear(int channel) {
    return channel <= 10
        ? channel / 255.0 / 12.92
        : Math.pow((channel / 255.0 + 0.055) / 1.055, 2.4);
  }
}
