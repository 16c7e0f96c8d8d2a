package passbook.view.compare;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.Schedule;
import passbook.view.compare.Listing.Line;
import passbook.view.compare.Listing.Rank;
import passbook.view.draw.Labels;
import passbook.view.graph.NodeIdentities;

/** Schedules block by block. Fixed nodes stand side by side, and floating ones move among them. */
public record ScheduleComparison(List<Schedule> schedules) implements Comparison {
  private static final String READ = "read ";

  @Override
  public String title() {
    return "Schedules of "
        + Comparison.subjects(schedules.stream().map(schedule -> schedule.graph().method()));
  }

  @Override
  public int blockCount() {
    return schedules.get(0).blocks().size();
  }

  @Override
  public List<Listing> listings() {
    NodeIdentities identities = new NodeIdentities(schedules);
    return IntStream.range(0, schedules.size())
        .mapToObj(side -> listing(side, identities))
        .toList();
  }

  private Listing listing(int side, NodeIdentities identities) {
    Schedule schedule = schedules.get(side);
    Blocks blocks = schedule.blocks();
    List<Line> lines = new ArrayList<>();
    for (int block = 0; block < blocks.size(); block++) {
      for (Node node : schedule.nodes(block)) {
        String key = (node.is(Opcode.READ) ? READ : "") + identities.of(side, node);
        if (node.equals(blocks.begin(block))) {
          lines.add(new Line(key, Rank.HEADING, block, heading(blocks, block), ""));
        } else {
          String text = wording(schedule.graph(), node);
          Rank rank = blocks.blockOf(node) == Node.NONE ? Rank.LOOSE : Rank.FIXED;
          String gist = node.op() + Labels.kills(schedule.graph(), node);
          lines.add(new Line(key, rank, block, node.name() + ": " + text, gist));
        }
      }
    }
    return new Listing(schedule.label(), lines);
  }

  private static String heading(Blocks blocks, int block) {
    int depth = blocks.loops().depth(block);
    return Blocks.name(block)
        + "  "
        + blocks.role(block)
        + (depth == 0 ? "" : ", loop depth " + depth);
  }

  private static String wording(Graph graph, Node node) {
    String effect = Labels.isRead(node) ? "reads " + node.location() : Labels.kills(graph, node);
    return Labels.source(graph, node) + (effect.isEmpty() ? "" : " (" + effect + ")");
  }

  @Override
  public String place(Line line) {
    return "in " + Blocks.name(line.section());
  }

  @Override
  public String summary(Alignment alignment) {
    return Comparison.againstFirst(
        alignment,
        side ->
            differences(
                new Alignment(
                    List.of(alignment.listings().get(0), alignment.listings().get(side)))));
  }

  /** What the second of two listings does differently. */
  private static List<String> differences(Alignment pair) {
    Map<Integer, Integer> blockInSecond = new HashMap<>();
    List<Line> displaced = new ArrayList<>();
    for (Alignment.Row row : pair.rows()) {
      if (pair.mark(row, 0) == Alignment.Mark.MOVED && row.first().rank() != Rank.HEADING) {
        displaced.add(row.first());
      } else if (row.first().rank() == Rank.HEADING && row.lines().containsKey(0)) {
        pair.counterpart(row.first(), 1)
            .ifPresent(other -> blockInSecond.put(row.first().section(), other.section()));
      }
    }
    List<Line> moved =
        displaced.stream()
            .filter(
                line ->
                    pair.counterpart(line, 1).orElseThrow().section()
                        != blockInSecond.getOrDefault(line.section(), Node.NONE))
            .toList();
    long reads = moved.stream().filter(line -> line.key().startsWith(READ)).count();
    List<String> differences = new ArrayList<>();
    differences.add(Comparison.tally(reads, "read", "moved"));
    differences.add(
        Comparison.tally(moved.size() - reads, reads == 0 ? "node" : "other node", "moved"));
    differences.add(
        Comparison.tally(displaced.size() - moved.size(), "node", "reordered within a block"));
    differences.addAll(Comparison.edits(pair, 1, "node", line -> line.rank() != Rank.HEADING));
    differences.addAll(Comparison.edits(pair, 1, "block", line -> line.rank() == Rank.HEADING));
    return differences;
  }
}
