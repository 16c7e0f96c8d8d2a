package passbook.view.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.source.PassbookException;
import passbook.view.draw.Diagram;
import passbook.view.draw.Drawing;
import passbook.view.draw.EdgeStyle;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.Labels;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.Subjects;
import passbook.view.output.Markup;

/** The memory graph of one location: a box for each kill or phi, with the reads that hang on it. */
public final class MemoryFigure implements Figure {
  private static final int MAX_STATES = 60;
  private static final int MAX_READS = 12;
  private static final int MAX_ARROWS_IN = 8;
  private static final int MAX_ARROWS_INTO_KILL = 3;
  private static final int TEXT_WIDTH = 220;

  private final Blocks blocks;
  private final Graph graph;
  private final MemoryStates states;
  private final ToIntFunction<Node> blockOfRead;

  /** The function gives {@link Node#NONE} for a read that has no block. */
  public MemoryFigure(Blocks blocks, String location, ToIntFunction<Node> blockOfRead) {
    this.blocks = blocks;
    this.graph = blocks.graph();
    this.states = new MemoryStates(blocks, location);
    this.blockOfRead = blockOfRead;
  }

  @Override
  public String altText() {
    List<Node> all = statesIn(Focus.onAll(blockCount()));
    long kills = all.stream().filter(MemoryFigure::isKill).count();
    int reads = all.stream().mapToInt(state -> states.readsOf(state).size()).sum();
    return title()
        + ": "
        + Labels.count(kills, "kill")
        + " and "
        + Labels.count(reads, "floating read")
        + ".";
  }

  @Override
  public String text(Focus focus) {
    StringBuilder text = new StringBuilder(altText() + "\n");
    for (Node state : statesIn(focus)) {
      List<String> before = states.before(state).stream().map(Node::name).toList();
      text.append(Labels.killer(blocks, state) + ", in " + Blocks.name(blocks.blockOf(state)));
      text.append(before.isEmpty() ? "\n" : ", after " + Labels.some(before, MAX_STATES) + "\n");
      states
          .readsOf(state)
          .forEach(
              read ->
                  text.append(
                      "  "
                          + read.name()
                          + " "
                          + graph.describeWithLine(read)
                          + ": "
                          + remark(read)
                          + "\n"));
    }
    return text.toString();
  }

  @Override
  public int blockCount() {
    return blocks.size();
  }

  @Override
  public Focus focusOnRead(int id) {
    Node read = graph.node(id);
    if (!read.is(Opcode.READ) || !read.location().equals(states.location())) {
      throw new PassbookException("n" + id + " is not a floating read of " + states.location());
    }
    int block = blocks.blockOf(graph.node(read.memory()));
    return new Focus(block, block, Set.of(id));
  }

  @Override
  public Drawing draw(Focus focus) {
    Sheet sheet = new Sheet(title());
    List<Node> wanted = statesIn(focus);
    List<Node> shown = wanted.stream().limit(MAX_STATES).toList();
    sheet.note("A read stands under its memory input, and must run before the next kill.");
    sheet.noteBlocks(focus, blockCount());
    if (shown.size() < wanted.size()) {
      sheet.note("Showing " + shown.size() + " of " + wanted.size() + " kills and phis.");
      sheet.adviseFewer(focus);
    }
    Diagram diagram = new Diagram();
    List<Diagram.Box> boxes =
        shown.stream().map(state -> diagram.add(box(state, focus, sheet))).toList();
    for (int index = 0; index < shown.size(); index++) {
      connect(index, shown, boxes, diagram, sheet);
    }
    return sheet.around(List.of(diagram.layOut()));
  }

  private void connect(
      int index, List<Node> shown, List<Diagram.Box> boxes, Diagram diagram, Sheet sheet) {
    Node state = shown.get(index);
    Diagram.Box to = boxes.get(index);
    int[] sources =
        states.before(state).stream()
            .mapToInt(shown::indexOf)
            .filter(source -> source >= 0)
            .toArray();
    if (followsMany(state)) {

      IntStream.of(sources)
          .filter(source -> source < index)
          .forEach(source -> diagram.keepBelow(boxes.get(source), to));
      return;
    }
    sheet.note(
        sources.length > MAX_ARROWS_IN
            ? "At most " + MAX_ARROWS_IN + " arrows enter a box; text() has the others."
            : "");
    int count = Math.min(sources.length, MAX_ARROWS_IN);
    for (int arrow = 0; arrow < count; arrow++) {
      EdgeStyle style = (isKill(state) ? EdgeStyle.OVERWRITTEN : EdgeStyle.MEMORY).on(sheet);
      Diagram.Box from = boxes.get(sources[arrow]);
      if (sources[arrow] >= index) {
        diagram.backArrow(from.side(from.drawing().height() - 5), to.side(8), style);
      } else {
        diagram.arrow(from.bottom(isKill(state) ? 0.4 : 0.6), to.top((arrow + 0.5) / count), style);
      }
    }
  }

  private Drawing box(Node state, Focus focus, Sheet sheet) {
    List<BlockTable.Row> rows = new ArrayList<>();
    rows.add(
        (isKill(state)
                ? new BlockTable.Row(
                    state.name(),
                    Labels.located(graph, state, TEXT_WIDTH),
                    "kill",
                    sheet.shade("kill", Palette.KILL))
                : new BlockTable.Row(
                    state.name(), state.code().toString().replace('-', ' '), "", Palette.PAPER))
            .about(Subjects.node(graph, state)));
    if (followsMany(state)) {
      rows.add(
          new BlockTable.Row(
              "after",
              Labels.some(
                  states.before(state).stream().map(Node::name).toList(), MAX_ARROWS_INTO_KILL),
              "",
              Palette.PAPER));
    }
    List<Node> reads = states.readsOf(state);
    List<Node> listed =
        IntStream.range(0, reads.size())
            .filter(index -> index < MAX_READS || focus.marks(reads.get(index)))
            .mapToObj(reads::get)
            .toList();
    for (Node read : listed) {
      rows.add(
          new BlockTable.Row(
              read.name(),
              Labels.located(graph, read, TEXT_WIDTH),
              remark(read),
              focus.marks(read)
                  ? sheet.shade("in focus", Palette.MARK)
                  : sheet.shade("read", Palette.READ),
              Subjects.node(graph, read)));
    }
    if (listed.size() < reads.size()) {
      rows.add(BlockTable.Row.plain(Labels.count(reads.size() - listed.size(), "more read")));
    }
    return BlockTable.of(blocks, blocks.blockOf(state), rows, List.of(), sheet).draw();
  }

  @Override
  public String dot() {
    StringBuilder dot = new StringBuilder("digraph " + Markup.quote(title()) + " {\n");
    for (Node state : statesIn(Focus.onAll(blockCount()))) {
      dot.append(
          "  "
              + state.name()
              + " [shape=box, label="
              + Markup.quote(Labels.killer(blocks, state))
              + "];\n");
      String style = isKill(state) ? ";\n" : " [style=dashed];\n";
      states
          .before(state)
          .forEach(source -> dot.append("  " + source.name() + " -> " + state.name() + style));
      for (Node read : states.readsOf(state)) {
        dot.append(
            "  "
                + read.name()
                + " [label="
                + Markup.quote(read.name() + " " + graph.describe(read))
                + "];\n");
        dot.append("  " + state.name() + " -> " + read.name() + " [style=dashed];\n");
      }
    }
    return dot.append("}\n").toString();
  }

  /** Such a kill names the states before it, since arrows from them all would hide the rest. */
  private boolean followsMany(Node state) {
    return isKill(state) && states.before(state).size() > MAX_ARROWS_INTO_KILL;
  }

  private String remark(Node read) {
    int block = blockOfRead.applyAsInt(read);
    return block == Node.NONE ? "read" : "read in " + Blocks.name(block);
  }

  private static boolean isKill(Node state) {
    return !state.is(Opcode.START) && !MemoryStates.isJoin(state);
  }

  private List<Node> statesIn(Focus focus) {
    return focus.blocks().boxed().flatMap(block -> states.in(block).stream()).toList();
  }

  private String title() {
    return "Memory graph of " + states.location() + " in " + graph.method();
  }
}
