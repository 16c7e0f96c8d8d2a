package passbook.view.draw;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The paper of every picture: a title, a legend, notes on what is left out, then the drawings. */
public final class Sheet {
  private static final int MARGIN = 12;
  private static final int LINE = 19;
  private static final int MAX_LINES_IN_NOTE = 20;
  private static final int FEW_BLOCKS = 8;
  private static final int SYMBOL = 24;
  private static final int NARROWEST = 480;
  private static final int WIDEST_HEADING = 900;

  private final String title;
  private final Map<String, Glyph> legend = new LinkedHashMap<>();
  private final List<String> leads = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private final List<String> advice = new ArrayList<>();

  public Sheet(String title) {
    this.title = title;
  }

  /** Explains a glyph in the legend, once, and returns it for use. */
  public Glyph key(String meaning, Glyph glyph) {
    legend.putIfAbsent(meaning, glyph);
    return glyph;
  }

  /** Adds a sentence that must be read first, right under the title. */
  public void lead(String sentence) {
    leads.add(sentence);
  }

  /** Adds a note, unless it is empty or already there. */
  public void note(String note) {
    if (!note.isEmpty() && !notes.contains(note)) {
      notes.add(note);
    }
  }

  /** Says which blocks are left out, if any are, and advises the next ones. */
  public void noteBlocks(Focus shown, int allBlocks) {
    note(shown.note(allBlocks));
    if (shown.blockCount() < allBlocks) {
      int first = shown.lastBlock() + 1 < allBlocks ? shown.lastBlock() + 1 : 0;
      int end = first == 0 ? shown.firstBlock() : allBlocks;
      adviseBlocks(first, Math.min(first + shown.blockCount(), end) - 1);
    }
  }

  /** Advises a closer look at the first few of some blocks, unless there is only one. */
  public void adviseFewer(Focus shown) {
    if (shown.blockCount() > 1) {
      adviseBlocks(
          shown.firstBlock(),
          shown.firstBlock() + Math.min(shown.blockCount() / 2, FEW_BLOCKS) - 1);
    }
  }

  private void adviseBlocks(int first, int last) {
    advise("blocks(" + first + ", " + last + ")");
  }

  /** Names a call on the picture that shows more. A notebook prints it under the picture. */
  public void advise(String call) {
    if (!advice.contains(call)) {
      advice.add(call);
    }
  }

  /** Puts the drawings below the heading, one under the other. */
  public Drawing around(List<Drawing> drawings) {
    int widest = drawings.stream().mapToInt(Drawing::width).max().orElse(0);
    int headingWidth =
        Math.min(
            Math.max(widest, Math.max(Typeface.TITLE.width(title), NARROWEST)), WIDEST_HEADING);
    List<Drawing> parts = new ArrayList<>();
    parts.add(line(Typeface.TITLE, Typeface.TITLE.fit(title, headingWidth)));
    parts.addAll(paragraphs(leads, headingWidth));
    parts.add(legend(headingWidth));
    parts.addAll(paragraphs(notes, headingWidth));
    parts.add(new Drawing(0, 6, graphics -> {}));
    parts.addAll(drawings);
    Drawing content = Drawing.stack(parts);
    return onPaper(
        new Drawing(
            Math.max(widest, headingWidth),
            content.height(),
            graphics -> {
              content.paint(graphics, 0, 0);
              if (graphics instanceof Overlay overlay) {
                advice.forEach(overlay::advise);
              }
            }),
        MARGIN);
  }

  public static Drawing onPaper(Drawing content, int margin) {
    int width = content.width() + 2 * margin;
    int height = content.height() + 2 * margin;
    return new Drawing(
        width,
        height,
        graphics -> {
          Glyph.fill(Palette.PAPER).paint(graphics, new Rectangle2D.Double(0, 0, width, height));
          content.paint(graphics, margin, margin);
        });
  }

  private static List<Drawing> paragraphs(List<String> texts, int width) {
    return texts.stream()
        .flatMap(text -> Typeface.PLAIN.wrap(text, width, MAX_LINES_IN_NOTE).stream())
        .map(text -> line(Typeface.PLAIN, text))
        .toList();
  }

  private static Drawing line(Typeface face, String text) {
    return new Drawing(0, LINE, graphics -> face.write(graphics, text, Palette.INK, 0, LINE / 2.0));
  }

  private Drawing legend(int width) {
    List<Consumer<Graphics2D>> entries = new ArrayList<>();
    int left = 0;
    int top = 6;
    for (Map.Entry<String, Glyph> entry : legend.entrySet()) {
      String meaning = Typeface.SMALL.fit(entry.getKey(), width - SYMBOL - 5);
      int entryWidth = SYMBOL + 5 + Typeface.SMALL.width(meaning);
      if (left + entryWidth > width) {
        left = 0;
        top += LINE;
      }
      Rectangle2D area = new Rectangle2D.Double(left, top, SYMBOL, 13);
      entries.add(
          graphics -> {
            entry.getValue().paint(graphics, area);
            Typeface.SMALL.write(
                graphics, meaning, Palette.MUTED, area.getMaxX() + 5, area.getCenterY());
          });
      left += entryWidth + 14;
    }
    return new Drawing(
        width, top + LINE, graphics -> entries.forEach(entry -> entry.accept(graphics)));
  }

  /** Explains the shade of a row in the legend, once, and returns it for use. */
  public Color shade(String meaning, Color colour) {
    key(meaning, Glyph.box(colour, Palette.MUTED));
    return colour;
  }
}
