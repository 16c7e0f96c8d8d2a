package passbook.graph.text;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import passbook.cfg.Loops;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Kind;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.ReadDecision;
import passbook.graph.Schedule;

/**
 * What keeps a read, or another floating node, from rising above its earliest block, in the words
 * of the source: the kills behind its memory input, its guard, or an input. It names whatever is
 * ready only in that block, and whatever else would keep the read in the loop around it.
 */
public final class EarliestBound {
  private static final int MOST_KILLS_NAMED = 2;

  /**
   * One thing that the read must follow.
   *
   * @param name what it is, as in {@code box.b = i} or {@code the null check of box}
   * @param clause why it holds the read, with its line and block
   */
  public record Hold(Node node, String name, String clause) {}

  private final Schedule schedule;
  private final Graph graph;
  private final Blocks blocks;
  private final SourceLabels labels;
  private final Node read;
  private final int earliest;
  private final boolean keepsInLoop;
  private final int kills;
  private final List<Hold> holds = new ArrayList<>();

  public EarliestBound(Schedule schedule, ReadDecision decision) {
    this.schedule = schedule;
    graph = schedule.graph();
    blocks = schedule.blocks();
    labels = new SourceLabels(graph);
    read = decision.read();
    earliest = decision.earliest();
    Loops loops = blocks.loops();
    int chosen = decision.chosen();
    keepsInLoop = loops.depth(chosen) > 0 && loops.contains(loops.header(chosen), earliest);
    if (read.is(Opcode.READ) && binds(graph.node(read.memory()))) {
      addKills();
    }
    kills = holds.size();
    // Nothing is above the first block, so a guard or an input there holds nothing back.
    if (earliest > 0) {
      if (read.guard() != Node.NONE && binds(graph.node(read.guard()))) {
        Node guard = graph.node(read.guard());
        holds.add(new Hold(guard, check(guard), "it must follow " + check(guard) + where(guard)));
      }
      for (int index = 0; index < read.inputs().size(); index++) {
        addInput(index);
      }
    }
  }

  /** Kills first. Empty if nothing but the start of the method comes before the read. */
  public List<Hold> holds() {
    return List.copyOf(holds);
  }

  /** Whether the read is in a loop that it cannot leave. */
  public boolean keepsInLoop() {
    return keepsInLoop && !holds.isEmpty();
  }

  /** The kill that the read must follow, if one sets its earliest block or keeps it in a loop. */
  public Optional<Hold> kill() {
    return holds.stream().limit(kills).findFirst();
  }

  /** A clause that can follow "as". */
  @Override
  public String toString() {
    return holds.isEmpty()
        ? "all that it needs is ready there"
        : holds.stream().map(Hold::clause).distinct().collect(joining(", and "));
  }

  private boolean binds(Node node) {
    return !node.is(Opcode.START) && binds(blocks.after(node));
  }

  private boolean binds(int ready) {
    Loops loops = blocks.loops();
    return ready == earliest
        || (loops.depth(earliest) > 0 && loops.contains(loops.header(earliest), ready));
  }

  /** Looks through proxies and phis, but not back to what every path to the phi has passed. */
  private void addKills() {
    Node last = graph.node(read.memory());
    while (last.is(Opcode.MEMORY_PROXY)) {
      last = graph.node(last.input(0));
    }
    int merge = blocks.blockOf(last);
    String way =
        !last.is(Opcode.MEMORY_PHI)
            ? " before it"
            : (blocks.loops().isHeader(merge) ? " in the loop at " : " on a path into ")
                + Blocks.name(merge);
    Deque<Node> pending = new ArrayDeque<>(List.of(last));
    Set<Integer> seen = new HashSet<>();
    while (!pending.isEmpty() && holds.size() < MOST_KILLS_NAMED) {
      Node node = pending.remove();
      int block = blocks.blockOf(node);
      if (!seen.add(node.id()) || (block != merge && blocks.dominators().dominates(block, merge))) {
        continue;
      }
      if (node.is(Opcode.MEMORY_PHI) || node.is(Opcode.MEMORY_PROXY)) {
        node.inputs().forEach(input -> pending.add(graph.node(input)));
      } else {
        String name = labels.longStatement(node);
        holds.add(new Hold(node, name, name + where(node) + " kills " + read.location() + way));
      }
    }
  }

  /** Looks through the arithmetic of an input for what it waits for. */
  private void addInput(int index) {
    Deque<Integer> pending = new ArrayDeque<>(List.of(read.input(index)));
    Set<Integer> seen = new HashSet<>(pending);
    while (!pending.isEmpty()) {
      Node node = graph.node(pending.remove());
      if (node.code().isFloating() && !node.is(Opcode.READ)) {
        node.forEachDependency(
            input -> {
              if (seen.add(input)) {
                pending.add(input);
              }
            });
      } else if (node.is(Opcode.READ) ? binds(earliestOf(node)) : binds(node)) {
        String name = "its input " + labels.operand(read, index);
        String source =
            node.id() == read.input(index) || subject(node).equals(labels.operand(read, index))
                ? " "
                : " needs " + subject(node) + ", which ";
        holds.add(new Hold(node, name, name + source + readiness(node)));
        return;
      }
    }
  }

  private int earliestOf(Node otherRead) {
    return schedule.decisionOf(otherRead).earliest();
  }

  private String subject(Node node) {
    if (!node.origin().variable().isEmpty()) {
      return node.origin().variable();
    }
    return node.kind() == Kind.VOID ? check(node) : graph.describe(node);
  }

  private String readiness(Node node) {
    if (node.is(Opcode.READ)) {
      return "cannot be read above " + Blocks.name(earliestOf(node));
    } else if (!node.code().isPhi()) {
      return "is ready only in " + Blocks.name(blocks.after(node));
    }
    int block = blocks.blockOf(node);
    return (blocks.loops().isHeader(block)
            ? "changes in the loop at "
            : "depends on the path into ")
        + Blocks.name(block);
  }

  private String check(Node guard) {
    return switch (guard.code()) {
      case NULL_CHECK -> "the null check of " + labels.operand(guard, 0);
      case BOUNDS_CHECK -> "the bounds check of index " + labels.operand(guard, 0);
      case ZERO_CHECK -> "the zero check of " + labels.operand(guard, 0);
      case ARM -> "the branch of " + graph.describe(graph.node(guard.control().get(0)));
      default -> graph.describe(guard);
    };
  }

  private String where(Node node) {
    int line = node.origin().line();
    return (line == 0 ? "" : " (line " + line + ")") + " in " + Blocks.name(blocks.blockOf(node));
  }
}
