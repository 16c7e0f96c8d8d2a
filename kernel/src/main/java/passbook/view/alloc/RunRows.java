package passbook.view.alloc;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import passbook.graph.Blocks;
import passbook.lir.Allocation;
import passbook.lir.Edge;
import passbook.lir.Lir;
import passbook.lir.Move;
import passbook.view.draw.Band;
import passbook.view.draw.BlockCounts;
import passbook.view.draw.Glyph;
import passbook.view.draw.GlyphPlot;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;

/** The rows that lay a run over the allocation chart: how often each block and each move ran. */
record RunRows(Allocation allocation, BlockCounts counts, Sheet sheet) {
  private static final int NAMED = 3;

  /** The moves at one place, which is drawn in the column of an instruction. */
  private record Place(int instruction, String name, List<Move> moves, long times) {
    String kinds() {
      return moves.stream()
          .map(move -> move.isReload() ? "reload" : move.isSpill() ? "spill" : "move")
          .distinct()
          .collect(joining(" and "));
    }

    long executed() {
      return times * moves.size();
    }
  }

  void addTo(GlyphPlot plot, Band band, int[] blocks) {
    Lir lir = allocation.lir();
    int row = plot.addRow("times run");
    for (int block : blocks) {
      long count = counts.of(block);
      plot.put(cell(count, BlockCounts.times(count)), row, lir.start(block), lir.end(block));
    }
    List<Place> places = places();
    row = plot.addRow("moves run");
    for (int instruction = band.from() / 2; instruction < band.to() / 2; instruction++) {
      int column = instruction;
      long executed =
          places.stream()
              .filter(place -> place.instruction == column)
              .mapToLong(Place::executed)
              .sum();
      if (executed > 0) {
        plot.put(
            cell(executed, Long.toString(executed)), row, 2 * instruction, 2 * instruction + 2);
      }
    }
    sheet.note(
        places.stream()
            .filter(place -> place.times > 0)
            .sorted(Comparator.comparingLong(Place::executed).reversed())
            .limit(NAMED)
            .map(
                place ->
                    place.kinds() + " " + place.name + ", " + BlockCounts.times(place.executed()))
            .reduce((list, next) -> list + "; " + next)
            .map(list -> "The allocator's moves that ran most: " + list + ".")
            .orElse("None of the allocator's moves ran."));
  }

  private Glyph cell(long count, String text) {
    return Glyph.box(counts.heat(count, sheet), Palette.RULE)
        .then(Glyph.firstThatFits(Palette.INK, text, BlockCounts.brief(count)));
  }

  private List<Place> places() {
    Lir lir = allocation.lir();
    List<Place> places = new ArrayList<>();
    for (int index = 0; index < lir.instructions().size(); index++) {
      places.add(
          new Place(
              index,
              "before " + 2 * index,
              allocation.movesBefore(index),
              counts.of(lir.blockOf(index))));
    }
    for (Edge edge : lir.edges()) {
      // A branch's arms are blocks of their own, so one end of each edge runs as often as the edge.
      boolean isOnlyWayIn = lir.flow().predecessors(edge.to()).size() == 1;
      long times = counts.of(isOnlyWayIn ? edge.to() : edge.from());
      if (!isOnlyWayIn) {
        times -=
            lir.edgesFrom(edge.from()).stream()
                .filter(other -> other.to() != edge.to())
                .mapToLong(other -> counts.of(other.to()))
                .sum();
      }
      String name = "from " + Blocks.name(edge.from()) + " to " + Blocks.name(edge.to());

      places.add(
          new Place(lir.last(edge.from()), name, allocation.movesOn(edge), Math.max(times, 0)));
    }
    places.removeIf(place -> place.moves.isEmpty());
    return places;
  }
}
