package passbook.lir;

import passbook.graph.Blocks;

/**
 * An edge between two blocks.
 *
 * @param id its index in {@link Lir#edges()}; -1 for an edge of a graph or a schedule
 * @param input which input of the target's phis it carries
 * @param exceptional whether it leads to a handler; the last instruction has then written no result
 */
public record Edge(int id, int from, int to, int input, boolean exceptional) {
  @Override
  public String toString() {
    return Blocks.name(from) + " -> " + Blocks.name(to);
  }
}
