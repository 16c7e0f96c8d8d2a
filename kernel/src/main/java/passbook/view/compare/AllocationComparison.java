package passbook.view.compare;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import passbook.graph.Blocks;
import passbook.lir.Allocation;
import passbook.lir.Edge;
import passbook.lir.Lir;
import passbook.lir.Move;
import passbook.lir.Operand;
import passbook.lir.Phi;
import passbook.lir.Storage;
import passbook.source.Interruption;
import passbook.verify.SymbolicVerifier;
import passbook.view.compare.Listing.Line;
import passbook.view.compare.Listing.Rank;
import passbook.view.draw.Labels;
import passbook.view.draw.LirSubjects;
import passbook.view.draw.Subject;

/**
 * Allocations instruction by instruction. Their LIR may differ, so instructions are paired by
 * operation and source line, and an inserted move by its kind and the instruction that it precedes.
 */
public record AllocationComparison(List<Allocation> allocations) implements Comparison {
  @Override
  public String title() {
    return "Allocations of "
        + Comparison.subjects(allocations.stream().map(allocation -> allocation.lir().method()));
  }

  @Override
  public int blockCount() {
    return allocations.get(0).lir().blockCount();
  }

  @Override
  public List<Listing> listings() {
    return allocations.stream().map(allocation -> new Writer(allocation).listing()).toList();
  }

  @Override
  public String place(Line line) {
    return "in " + Blocks.name(line.section());
  }

  @Override
  public String summary(Alignment alignment) {
    return "Spills "
        + series(Allocation.Counts::spills)
        + "; reloads "
        + series(Allocation.Counts::reloads)
        + "; moves "
        + series(Allocation.Counts::moves)
        + (alignment.rows().stream().anyMatch(alignment::differs) ? "." : "; no difference.");
  }

  private String series(ToIntFunction<Allocation.Counts> count) {
    return allocations.stream()
        .map(allocation -> String.valueOf(count.applyAsInt(allocation.counts())))
        .collect(joining(" → "));
  }

  /** Lists one allocation. */
  private static final class Writer {
    private final Allocation allocation;
    private final Lir lir;
    private final LirSubjects subjects;
    private final Listing.Keys keys = new Listing.Keys();
    private final List<Line> lines = new ArrayList<>();

    Writer(Allocation allocation) {
      this.allocation = allocation;
      this.lir = allocation.lir();
      this.subjects = new LirSubjects(allocation);
    }

    Listing listing() {
      IntStream.range(0, lir.blockCount()).forEach(this::addBlock);
      return new Listing(
          lir.machine() + (SymbolicVerifier.verify(allocation).isValid() ? "" : " (invalid)"),
          lines);
    }

    private void addBlock(int block) {
      Interruption.poll();
      String blockKey = keys.next("block " + likeness(lir.first(block)));
      lines.add(
          new Line(
              blockKey,
              Rank.HEADING,
              block,
              Blocks.name(block) + "  " + lir.instruction(lir.first(block)).op(),
              "",
              subjects.block(block)));
      for (Phi phi : lir.phis(block)) {
        String text = lir.value(phi.value()).name() + at(allocation.location(phi)) + " = phi";
        add(keys.next(blockKey + " phi"), Rank.FIXED, block, text, subjects.phi(phi));
      }
      for (int index = lir.first(block); index <= lir.last(block); index++) {
        String key = keys.next(likeness(index));
        addMoves(key, block, 2 * index, "", allocation.movesBefore(index));
        // The heading stands for a label that defines nothing.
        if (index > lir.first(block) || !lir.instruction(index).operands().isEmpty()) {
          String text = instruction(index);
          add(key, Rank.FIXED, block, text, subjects.instruction(index, text));
        }
      }
      for (Edge edge : lir.edgesFrom(block)) {
        addMoves(
            keys.next(blockKey + " edge"),
            block,
            lir.end(block) - 1,
            ", on the way to " + Blocks.name(edge.to()),
            allocation.movesOn(edge));
      }
    }

    private String likeness(int index) {
      return lir.instruction(index).op() + " line " + lir.instruction(index).line();
    }

    private void addMoves(String site, int block, int position, String where, List<Move> moves) {
      for (Move move : moves) {
        String kind = Labels.kind(move);
        String text = kind + " " + move.from() + " → " + move.to() + where;
        add(
            keys.next(site + kind),
            Rank.LOOSE,
            block,
            text,
            subjects.move(allocation, move, position, text));
      }
    }

    /** The numbers of values and blocks do not count as a difference. */
    private void add(String key, Rank rank, int block, String text, Subject subject) {
      lines.add(new Line(key, rank, block, text, text.replaceAll("\\b[vB]\\d+\\b", ""), subject));
    }

    /** As in {@code v3@r0 = add.int (v1@r0, 1)}. */
    private String instruction(int index) {
      StringJoiner outputs = new StringJoiner(", ", "", " = ").setEmptyValue("");
      StringJoiner inputs = new StringJoiner(", ", " (", ")").setEmptyValue("");
      List<Operand> operands = lir.instruction(index).operands();
      for (int number = 0; number < operands.size(); number++) {
        Operand operand = operands.get(number);
        String name =
            operand.immediate() == null
                ? lir.value(operand.value()).name()
                : String.valueOf(operand.immediate());
        String text =
            (operand.role() == Operand.Role.TEMP ? "temp " : "")
                + name
                + at(allocation.location(index, number));
        (operand.role() == Operand.Role.OUTPUT ? outputs : inputs).add(text);
      }
      return outputs + lir.instruction(index).op().toString() + inputs;
    }

    private static String at(@Nullable Storage storage) {
      return storage == null ? "" : "@" + storage;
    }
  }
}
