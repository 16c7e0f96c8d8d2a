package passbook.experiment.measure;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;
import passbook.experiment.Variant;
import passbook.experiment.VariantSweep.Score;
import passbook.graph.Graph;
import passbook.graph.Method;
import passbook.graph.Opcode;
import passbook.graph.Program;
import passbook.graph.RefusedException;
import passbook.lir.Allocation;
import passbook.lir.Edge;
import passbook.lir.Lir;
import passbook.lir.Move;

/** A method with no inputs to run it on. Its code is counted, plainly and by loop depth. */
public record CompiledMethod(Program program, Method method) implements Measurable {
  public static final List<String> MEASURES =
      List.of(
          "reads",
          "spills",
          "reloads",
          "moves",
          "steps",
          "weighted reads",
          "weighted spills",
          "weighted reloads",
          "weighted moves",
          "weighted steps",
          "compile µs");

  private static final int READS = 0;
  private static final int SPILLS = 1;
  private static final int RELOADS = 2;
  private static final int MOVES = 3;
  private static final int STEPS = 4;
  private static final int WEIGHTED = 5;
  private static final int DEEPEST_WEIGHT = 6;

  @Override
  public String name() {
    return method + method.descriptor();
  }

  /** None if the front end cannot read the method. */
  @Override
  public List<Score> scores(List<Variant> variants) {
    Graph graph;
    try {
      graph = program.graph(method).orElseThrow();
    } catch (RefusedException unreadable) {
      return List.of();
    }
    // Whoever compiles a graph first pays for what it caches, so the variants take turns at that.
    int first = Math.floorMod(name().hashCode(), variants.size());
    List<Variant> inTurn = new ArrayList<>(variants);
    Collections.rotate(inTurn, -first);
    List<Score> scores = new ArrayList<>();
    inTurn.forEach(variant -> scores.add(Compiled.unlessItFails(() -> score(graph, variant))));
    Collections.rotate(scores, first);
    return scores;
  }

  private static Score score(Graph graph, Variant variant) {
    Compiled compiled = Compiled.of(graph, variant);
    return compiled.objection().map(Score::wrong).orElseGet(() -> count(compiled));
  }

  private static Score count(Compiled compiled) {
    Allocation allocation = compiled.allocation();
    Lir lir = allocation.lir();
    long[] counts = new long[MEASURES.size()];
    for (int index = 0; index < lir.instructions().size(); index++) {
      int depth = lir.loops().depth(lir.blockOf(index));
      Opcode code = lir.instruction(index).op().code();
      if (code == Opcode.READ || code == Opcode.LOAD) {
        add(counts, READS, depth);
      }
      if (!code.beginsBlock()) {
        add(counts, STEPS, depth);
      }
      addMoves(counts, allocation.movesBefore(index), depth);
    }
    for (Edge edge : lir.edges()) {
      int depth = Math.min(lir.loops().depth(edge.from()), lir.loops().depth(edge.to()));
      addMoves(counts, allocation.movesOn(edge), depth);
    }
    counts[counts.length - 1] = compiled.microseconds();
    return Score.of(LongStream.of(counts).boxed().toList());
  }

  private static void addMoves(long[] counts, List<Move> moves, int depth) {
    for (Move move : moves) {
      add(counts, move.isSpill() ? SPILLS : move.isReload() ? RELOADS : MOVES, depth);
      add(counts, STEPS, depth);
    }
  }

  private static void add(long[] counts, int measure, int loopDepth) {
    counts[measure]++;
    counts[WEIGHTED + measure] += Math.round(Math.pow(10, Math.min(loopDepth, DEEPEST_WEIGHT)));
  }

  @Override
  public List<?> results(List<Variant> variants) {
    return Compiled.toCompare(program.graph(method).orElseThrow(), variants);
  }
}
