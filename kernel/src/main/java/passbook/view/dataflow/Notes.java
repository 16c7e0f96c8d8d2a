package passbook.view.dataflow;

import static java.util.stream.Collectors.toSet;

import java.util.*;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import passbook.alloc.Liveness;
import passbook.cfg.*;
import passbook.dataflow.*;
import passbook.graph.*;
import passbook.lir.*;
import passbook.source.PassbookException;

/**
 * What is to be written on some code.
 *
 * @param above the notes at the top of a block
 * @param below those at its bottom
 * @param beside the notes on nodes, phis, values and, by their index, instructions
 */
public record Notes(
    String name,
    ControlFlow code,
    IntFunction<List<Note>> above,
    IntFunction<List<Note>> below,
    Map<Object, String> beside) {

  /** What a note on a block is, which gives it its shade. */
  public enum Sort {
    NOTE,
    FACT,
    VISITED_NOW
  }

  /** A note on a block, under a label such as {@code in}. */
  public record Note(String label, String text, Sort sort) {}

  public static Notes none(FlowGraph flow) {
    return new Notes("Flow graph", flow, block -> List.of(), block -> List.of(), Map.of());
  }

  public static Notes of(Facts<?> facts) {
    DataFlow<?> problem = facts.problem();
    return inAndOut(problem.name(), problem.code(), facts::in, facts::out);
  }

  public static Notes of(Liveness liveness) {
    Lir lir = liveness.lir();
    return inAndOut(
        "Live values",
        lir,
        block -> liveness.liveIn(block).stream().mapToObj(lir::value).collect(toSet()),
        block -> liveness.liveOut(block).stream().mapToObj(lir::value).collect(toSet()));
  }

  /** A user's map. Fails on a key that is no part of the code. */
  public static Notes of(ControlFlow code, Map<?, ?> notes) {
    Wording wording = new Wording(code);
    Map<Integer, List<Note>> onBlocks = new HashMap<>();
    Map<Object, String> beside = new HashMap<>();
    Set<Object> parts = new HashSet<>();
    // Two instructions can be equal, so each goes by its index.
    IdentityHashMap<Object, Integer> indices = new IdentityHashMap<>();
    if (code instanceof Lir lir) {
      parts.addAll(lir.values());
      lir.flow().reversePostorder().forEach(block -> parts.addAll(lir.phis(block)));
      for (int index = 0; index < lir.instructions().size(); index++) {
        indices.put(lir.instruction(index), index);
      }
    }
    notes.forEach(
        (key, note) -> {
          if (key instanceof Integer block) {
            Note text = new Note("", wording.of(note), Sort.NOTE);
            onBlocks.put(code.flow().existing(block), List.of(text));
          } else if (indices.containsKey(key)) {
            beside.put(indices.get(key), wording.of(note));
          } else {
            beside.put(parts.contains(key) ? key : ownNode(wording, key), wording.of(note));
          }
        });
    return new Notes(
        "Notes",
        code,
        block -> onBlocks.getOrDefault(block, List.of()),
        block -> List.of(),
        beside);
  }

  /** A node keeps its id from pass to pass, so the key may be from before its read floated. */
  private static Node ownNode(Wording wording, @Nullable Object key) {
    Graph graph = wording.blocks().map(Blocks::graph).orElse(null);
    if (graph != null && key instanceof Node node && graph.has(node.id())) {
      Node own = graph.node(node.id());
      if (own.op().equals(node.op()) || (node.is(Opcode.LOAD) && own.is(Opcode.READ))) {
        return own;
      }
    }
    String others =
        graph != null
            ? " or one of its nodes"
            : wording.code() instanceof Lir ? " or one of its values, phis or instructions" : "";
    throw new PassbookException(
        "cannot put a note on '" + key + "': a key must be the number of a block" + others);
  }

  private static Notes inAndOut(
      String name, ControlFlow code, IntFunction<Object> in, IntFunction<Object> out) {
    return new Notes(name, code, facts("in", code, in), facts("out", code, out), Map.of());
  }

  private static IntFunction<List<Note>> facts(
      String label, ControlFlow code, IntFunction<Object> factOf) {
    return block ->
        code.flow().isReachable(block)
            ? List.of(new Note(label, new Wording(code).of(factOf.apply(block)), Sort.FACT))
            : List.of();
  }

  String title() {
    return new Wording(code).title(name);
  }

  /** The notes on one line. Of several values that it defines, each is named. */
  List<String> on(CodeLines.Line line) {
    return line.subjects().stream()
        .filter(beside::containsKey)
        .map(
            subject ->
                (subject instanceof Value && line.subjects().size() > 2 ? subject + ": " : "")
                    + beside.get(subject))
        .toList();
  }
}
