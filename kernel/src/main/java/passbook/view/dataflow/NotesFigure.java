package passbook.view.dataflow;

import static java.util.stream.Collectors.joining;

import java.awt.Color;
import java.util.*;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import passbook.graph.*;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.view.dataflow.CodeLines.Line;
import passbook.view.dataflow.Notes.Note;
import passbook.view.dataflow.Notes.Sort;
import passbook.view.draw.*;
import passbook.view.draw.Drawing;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.Labels;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.Typeface;
import passbook.view.graph.*;
import passbook.view.graph.BlockTable;
import passbook.view.graph.BlockTable.Row;
import passbook.view.graph.FlowDiagram;
import passbook.view.graph.GraphFigure;

/**
 * Code with notes on it. A small graph whose notes are all on nodes is drawn as a sea of nodes.
 *
 * @param centre a block to keep in sight, if not all can be drawn
 */
public record NotesFigure(Notes notes, int centre) implements Figure {
  private static final int MAX_ROWS = 400;
  private static final int MAX_LINES_IN_NOTE = 6;
  private static final int TEXT_WIDTH = 330;

  public NotesFigure(Notes notes) {
    this(notes, 0);
  }

  @Override
  public String altText() {
    return notes.title() + ": " + Labels.count(blockCount(), "block") + ".";
  }

  @Override
  public int blockCount() {
    return notes.code().flow().size();
  }

  @Override
  public String text(Focus focus) {
    CodeLines code = CodeLines.of(notes.code());
    List<String> text = new ArrayList<>(List.of(notes.title(), focus.note(blockCount())));
    text.remove("");
    for (int block : focus.blocks().toArray()) {
      String targets =
          notes.code().flow().successors(block).stream()
              .mapToObj(Blocks::name)
              .collect(joining(", "));
      text.add(code.diagram().heading().apply(block) + (targets.isEmpty() ? "" : " -> " + targets));
      notes.above().apply(block).forEach(note -> text.add(text(note)));
      listed(code.inBlock().apply(block)).forEach(line -> text.add(text(line)));
      notes.below().apply(block).forEach(note -> text.add(text(note)));
    }
    List<Line> floating = noted(code.floating());
    if (!floating.isEmpty()) {
      text.add("in no block");
      floating.forEach(line -> text.add(text(line)));
    }
    return String.join("\n", text) + "\n";
  }

  private static String text(Note note) {
    return "  // " + (note.label().isEmpty() ? "" : note.label() + ": ") + note.text();
  }

  private String text(Line line) {
    return "  "
        + (line.name() + " " + line.text()).strip()
        + notes.on(line).stream().map(note -> "  // " + note).collect(joining());
  }

  @Override
  public Drawing draw(Focus wanted) {
    Sheet sheet = new Sheet(notes.title());
    if (notes.code() instanceof Graph graph
        && wanted.blockCount() == blockCount()
        && wanted.blocks().allMatch(block -> notes.above().apply(block).isEmpty())) {
      Optional<Drawing> sea = new GraphFigure(graph).withNotes(notes.beside(), sheet);
      if (sea.isPresent()) {
        return sea.get();
      }
    }
    CodeLines code = CodeLines.of(notes.code());
    Focus focus = aroundCentre(wanted);
    boolean isFolded =
        focus.blockCount() > 1
            && focus.blocks().map(block -> code.inBlock().apply(block).size()).sum() > MAX_ROWS;
    if (isFolded) {
      sheet.note("Lines without a note are only counted.");
      sheet.adviseFewer(focus);
    }
    List<Drawing> parts = new ArrayList<>();
    parts.add(code.diagram().layOut(focus, sheet, block -> rows(code, block, isFolded, sheet), 0));
    List<Row> floating = rows(noted(code.floating()), sheet);
    if (!floating.isEmpty()) {
      parts.add(new Drawing(0, BlockTable.ROW_HEIGHT, graphics -> {}));
      parts.add(new BlockTable("in no block", 0, floating, List.of()).draw());
    }
    return sheet.around(parts);
  }

  private Focus aroundCentre(Focus wanted) {
    Focus first = wanted.within(FlowDiagram.MAX_BLOCKS, block -> 1);
    return first.shows(centre) || !wanted.shows(centre)
        ? first
        : new Focus(centre - first.blockCount() + 1, centre, Set.of());
  }

  private List<Row> rows(CodeLines code, int block, boolean isFolded, Sheet sheet) {
    List<Line> lines = listed(code.inBlock().apply(block));
    List<Line> shown = isFolded ? noted(lines) : lines;
    List<Row> rows = new ArrayList<>();
    notes.above().apply(block).forEach(note -> rows.addAll(rows(note, sheet)));
    rows.addAll(rows(shown, sheet));
    if (shown.size() < lines.size()) {
      rows.add(Row.plain(Labels.count(lines.size() - shown.size(), "line") + " not shown"));
    }
    notes.below().apply(block).forEach(note -> rows.addAll(rows(note, sheet)));
    return rows;
  }

  private List<Row> rows(List<Line> lines, Sheet sheet) {
    List<Row> rows = new ArrayList<>();
    for (Line line : lines.stream().limit(MAX_ROWS).toList()) {
      rows.add(
          new Row(
              line.name(),
              Typeface.PLAIN.fit(line.text(), TEXT_WIDTH),
              "",
              Palette.PAPER,
              line.meant()));
      notes.on(line).forEach(note -> rows.addAll(rows(new Note("^", note, Sort.NOTE), sheet)));
    }
    if (lines.size() > MAX_ROWS) {
      rows.add(Row.plain(Labels.count(lines.size() - MAX_ROWS, "more line") + " not shown"));
    }
    return rows;
  }

  private static List<Row> rows(Note note, Sheet sheet) {
    Color shade =
        switch (note.sort()) {
          case NOTE -> sheet.shade("note", Palette.NOTE);
          case FACT -> sheet.shade("fact at the top (in) or bottom (out) of a block", Palette.NOTE);
          case VISITED_NOW -> sheet.shade("visited in this step", Palette.MARK);
        };
    List<Row> rows = new ArrayList<>();
    for (String part : Typeface.PLAIN.wrapItems(note.text(), TEXT_WIDTH, MAX_LINES_IN_NOTE)) {
      rows.add(new Row(rows.isEmpty() ? note.label() : "", part, "", shade));
    }
    return rows;
  }

  private List<Line> listed(List<Line> lines) {
    return lines.stream().filter(line -> !line.isImplied() || !notes.on(line).isEmpty()).toList();
  }

  private List<Line> noted(List<Line> lines) {
    return lines.stream().filter(line -> !notes.on(line).isEmpty()).toList();
  }
}
