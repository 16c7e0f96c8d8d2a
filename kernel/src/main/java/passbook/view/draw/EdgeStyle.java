package passbook.view.draw;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;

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
  BACK("back edge of a loop", Palette.GREEN, Palette.THICK),
  FLOW("flow: a write, then a read", Palette.BLUE, Palette.MEDIUM),
  ANTI("anti: a read, then a write", Palette.ORANGE, Palette.DASHED),
  OUTPUT("output: a write, then a write", Palette.PURPLE, Palette.DOTTED),
  BROKEN("the pair that is swapped", Palette.RED, Palette.THICK),
  MAPS_TO("maps to", Palette.BLUE, Palette.MEDIUM);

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

  /** Paints a line in this style, and an arrowhead that points from one place to its tip. */
  public void paintArrow(Graphics2D graphics, Shape line, Point2D before, Point2D tip) {
    AffineTransform atTip = AffineTransform.getTranslateInstance(tip.getX(), tip.getY());
    atTip.rotate(tip.getX() - before.getX(), tip.getY() - before.getY());
    Glyph.stroke(graphics, line, colour, stroke);
    double spread = 2.5 + stroke.getLineWidth() * 0.8;
    graphics.fill(atTip.createTransformedShape(Glyph.polygon(0, 0, -7, spread, -7, -spread)));
  }

  /** Enters it in a sheet's legend. */
  public EdgeStyle on(Sheet sheet) {
    sheet.key(meaning, Glyph.horizontal(colour, stroke));
    return this;
  }
}
