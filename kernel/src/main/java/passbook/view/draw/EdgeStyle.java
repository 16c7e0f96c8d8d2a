package passbook.view.draw;

import java.awt.BasicStroke;
import java.awt.Color;

/** The kinds of edge. Each differs from the others in its line as well as in its colour. */
public enum EdgeStyle {
  CONTROL("control", Palette.RED, Palette.THICK),
  DATA("data", Palette.GREEN, Palette.THIN),
  MEMORY("memory (last kill)", Palette.PURPLE, Palette.DASHED),
  GUARD("guard", Palette.BLUE, Palette.DOTTED),
  ANCHOR("belongs to", Palette.RULE, Palette.MEDIUM),
  JUMP("jump", Palette.MUTED, Palette.MEDIUM),
  DOMINATES("immediate dominator of", Palette.INK, Palette.MEDIUM),
  SKIPS("dominates, through blocks not shown", Palette.MUTED, Palette.DOTTED),
  OVERWRITTEN("the next kill on some path", Palette.MUTED, Palette.THIN),
  BACK("back edge of a loop", Palette.GREEN, Palette.THICK);

  private final String meaning;
  private final Color colour;

  @SuppressWarnings("ImmutableEnumChecker") // BasicStroke is immutable, but not annotated so.
  private final BasicStroke stroke;

  EdgeStyle(String meaning, Color colour, BasicStroke stroke) {
    this.meaning = meaning;
    this.colour = colour;
    this.stroke = stroke;
  }

  public Color colour() {
    return colour;
  }

  public BasicStroke stroke() {
    return stroke;
  }

  /** Enters it in a sheet's legend. */
  public EdgeStyle on(Sheet sheet) {
    sheet.key(meaning, Glyph.horizontal(colour, stroke));
    return this;
  }
}
