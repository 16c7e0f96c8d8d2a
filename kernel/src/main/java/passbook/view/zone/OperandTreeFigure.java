package passbook.view.zone;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import passbook.ir.IrInstruction;
import passbook.isl.IslMap;
import passbook.scop.Statement;
import passbook.scop.UserNames;
import passbook.source.Spelling;
import passbook.view.draw.Diagram;
import passbook.view.draw.Drawing;
import passbook.view.draw.EdgeStyle;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.Glyph;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.Typeface;
import passbook.zone.ForwardingDecision;

/**
 * An operand tree whose nodes are decided up to one of them. An operand stands above its user.
 *
 * @param current the place in the tree of the node that has just been decided
 */
record OperandTreeFigure(
    UserNames names, Statement statement, ForwardingDecision decision, int current)
    implements Figure {
  private static final int MAX_NODES = 30;
  private static final int WIDEST_NODE = 250;
  private static final int LINE = 15;

  /** What is done to a node, in a word and a colour. */
  private record Look(String word, String meaning, Color shade) {
    static Look of(ForwardingDecision.Route route) {
      return switch (route) {
        case FREE ->
            new Look("free", "free: a constant, or follows from the counters", Palette.PANEL);
        case READ_ONLY ->
            new Look("read-only", "read-only: from outside the SCoP", ScopFigure.SCALAR);
        case COPIED ->
            new Look("copied", "copied: computed again", Palette.tint(Palette.GREEN, 0.2));
        case KNOWN_LOAD -> new Look("loaded again", "read from an array", Palette.READ);
        case RELOADED -> new Look("reloaded", "read from an array", Palette.READ);
        case NOT_SYNTHESIZABLE -> refused("needs other counters");
        case NO_DEFINER -> refused("its statement is gone");
        case OPERAND_FAILED -> refused("an operand failed");
        case NOT_HELD -> refused("no array holds it");
        case PARTLY_HELD -> refused("no one array always holds it");
        case OUT_OF_BUDGET -> refused("the budget is spent");
      };
    }

    static Look refused(String why) {
      return new Look("refused: " + why, "refused", Palette.KILL);
    }
  }

  /** What is done to a node, with its element in the statement's own counters. */
  static String sentence(UserNames names, ForwardingDecision.Step node) {
    return names.value(node.value())
        + " "
        + node.route().phrase()
        + source(names, node)
        + (node.note().isEmpty() ? "" : " (" + names.sentence(node.note()) + ")");
  }

  private static String source(UserNames names, ForwardingDecision.Step node) {
    IslMap element = node.element();
    return element == null ? "" : " from " + names.subscripts(element);
  }

  @Override
  public String altText() {
    return title() + ": " + sentence(names, decision.tree().get(current)) + ".";
  }

  @Override
  public String text(Focus focus) {
    StringBuilder text = new StringBuilder(title() + "\n");
    for (ForwardingDecision.Step node : decision.tree().subList(0, current + 1)) {
      text.append(sentence(names, node));
      text.append(
          node.operands().isEmpty()
              ? ""
              : node.operands().stream()
                  .map(operand -> names.value(decision.tree().get(operand).value()))
                  .collect(Collectors.joining(", ", "; it uses ", "")));
      text.append('\n');
    }
    return text.toString();
  }

  @Override
  public Drawing draw(Focus focus) {
    List<ForwardingDecision.Step> tree = decision.tree();
    int first = current / MAX_NODES * MAX_NODES;
    int end = Math.min(first + MAX_NODES, tree.size());
    Sheet sheet = new Sheet(title());
    sheet.note(names.text(statement).isEmpty() ? "" : ScopLabels.quotation(names, statement));
    sheet.key("this step", Glyph.outline(Palette.INK, Palette.THICK));
    sheet.key("not yet decided", Glyph.outline(Palette.BOUNDARY, Palette.DOTTED));
    sheet.key(
        "is an operand of", Glyph.horizontal(EdgeStyle.DATA.colour(), EdgeStyle.DATA.stroke()));
    sheet.note(
        end - first == tree.size()
            ? ""
            : "Showing nodes "
                + (first + 1)
                + " to "
                + end
                + " of "
                + tree.size()
                + "; other steps show the rest.");
    sheet.note(
        !decision.isApplied() && tree.size() > 1
            ? "A refused tree shows only the path from the first failure to the root."
            : "");
    Diagram diagram = new Diagram();
    List<Diagram.Box> boxes = new ArrayList<>();
    for (int index = first; index < end; index++) {
      Diagram.Box box = diagram.add(node(index, sheet));
      List<Integer> operands = tree.get(index).operands();
      for (int number = 0; number < operands.size(); number++) {
        if (operands.get(number) >= first) {
          diagram.arrow(
              boxes.get(operands.get(number) - first).bottom(0.5),
              box.top((number + 1.0) / (operands.size() + 1)),
              EdgeStyle.DATA);
        }
      }
      boxes.add(box);
    }
    if (end == tree.size()) {
      diagram.arrow(
          boxes.get(boxes.size() - 1).bottom(0.5), diagram.add(reader()).top(0.5), EdgeStyle.DATA);
    }
    return sheet.around(List.of(diagram.layOut()));
  }

  /** The statement, and how it gets the root's value. */
  private Drawing reader() {
    String outcome = decision.isApplied() ? "needs the scalar no more" : "keeps its scalar read";
    String state = current == decision.tree().size() - 1 ? outcome : "reads it as a scalar";
    String name = Typeface.BOLD.fit(names.statement(statement), WIDEST_NODE);
    int width = Math.max(Typeface.BOLD.width(name), Typeface.PLAIN.width(outcome)) + 16;
    int height = 2 * LINE + 8;
    return new Drawing(
        width,
        height,
        graphics -> {
          Glyph.box(Palette.PAPER, Palette.INK)
              .paint(graphics, new Rectangle2D.Double(0, 0, width, height));
          Typeface.BOLD.centre(graphics, name, Palette.INK, width / 2.0, 4 + 0.5 * LINE);
          Typeface.PLAIN.centre(graphics, state, Palette.INK, width / 2.0, 4 + 1.5 * LINE);
        });
  }

  /** A node has its final size from the start, so that the tree keeps still. */
  private Drawing node(int index, Sheet sheet) {
    ForwardingDecision.Step node = decision.tree().get(index);
    Look look = Look.of(node.route());
    sheet.shade(look.meaning(), look.shade());
    boolean isOperation = node.route() != ForwardingDecision.Route.FREE && !names.hasSource();
    String name =
        names.value(node.value())
            + (isOperation && node.value() instanceof IrInstruction instruction
                ? " = " + Spelling.of(instruction.opcode())
                : "");
    List<String> lines =
        Stream.of(name, look.word(), source(names, node).strip())
            .filter(line -> !line.isEmpty())
            .map(line -> Typeface.PLAIN.fit(line, WIDEST_NODE))
            .toList();
    int width = lines.stream().mapToInt(Typeface.PLAIN::width).max().orElse(0) + 16;
    int height = lines.size() * LINE + 8;
    Glyph frame =
        index > current
            ? Glyph.rounded(Palette.PAPER, Palette.BOUNDARY, Palette.DOTTED)
            : Glyph.rounded(
                look.shade(),
                index == current ? Palette.INK : Palette.BOUNDARY,
                index == current ? Palette.THICK : Palette.THIN);
    return new Drawing(
        width,
        height,
        graphics -> {
          frame.paint(graphics, new Rectangle2D.Double(0, 0, width, height));
          for (int line = 0; line < (index > current ? 1 : lines.size()); line++) {
            Typeface.PLAIN.centre(
                graphics, lines.get(line), Palette.INK, width / 2.0, 4 + (line + 0.5) * LINE);
          }
        });
  }

  private String title() {
    return "Forwarding "
        + names.value(decision.root().value())
        + " into "
        + names.statement(statement);
  }
}
