package passbook.schedule;

import static java.util.stream.Collectors.joining;

import java.util.List;
import passbook.graph.Blocks;
import passbook.graph.Node;
import passbook.graph.ReadDecision;
import passbook.source.PassbookException;
import passbook.source.Spelling;

/**
 * One read's climb through the kill maps.
 *
 * @param visited the blocks whose maps it looked at, from its latest block upwards
 * @param block where it ended, before any hoisting
 */
public record Climb(Node read, List<Integer> visited, ReadDecision.Reason reason, int block) {
  public Climb {
    visited = List.copyOf(visited);
    if (!visited.contains(block)) {
      throw new PassbookException(
          "the climb of " + read + " ends in block " + block + ", but visited only " + visited);
    }
  }

  @Override
  public String toString() {
    return read
        + visited.stream().map(Blocks::name).collect(joining(" ", " climbs ", ""))
        + (" (" + visited.size() + (visited.size() == 1 ? " step): " : " steps): "))
        + (Spelling.of(reason).replace('-', ' ') + ", " + Blocks.name(block));
  }
}
