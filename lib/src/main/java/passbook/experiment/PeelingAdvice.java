package passbook.experiment;

import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import passbook.cfg.Loops;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.ReadDecision;
import passbook.graph.Schedule;
import passbook.opt.Feature;
import passbook.option.Option;
import passbook.source.Interruption;

/**
 * Suggests {@code PEEL} for a node that cannot leave its loop. It does not guess: it compiles the
 * method again with that option, and looks where the node went.
 *
 * @param input the graph before any pass
 */
record PeelingAdvice(Graph input, Schedule schedule)
    implements Function<ReadDecision, Optional<String>> {
  @Override
  public Optional<String> apply(ReadDecision decision) {
    Loops loops = schedule.blocks().loops();
    int depth = loops.depth(decision.chosen());
    int loop = loops.header(decision.chosen());
    if (depth == 0
        || !loops.contains(loop, decision.earliest())
        || schedule.madeWith(Feature.PEEL)) {
      return Optional.empty();
    }
    return peeled()
        .filter(peeled -> isAbove(depth, decision.read(), peeled))
        .map(
            unused ->
                "add PEEL to the options of schedule, and it leaves the loop at "
                    + Blocks.name(loop));
  }

  /** Empty if a user's pass or placer cannot cope with the peeled graph. */
  private Optional<Schedule> peeled() {
    Option[] options =
        Stream.concat(schedule.options().stream(), Stream.of(Feature.PEEL)).toArray(Option[]::new);
    try {
      return Optional.of(Pipeline.schedule(input, options));
    } catch (RuntimeException failed) {
      Interruption.poll();
      return Optional.empty();
    }
  }

  /** A loop's nodes keep their ids. One that is gone has become one with the first turn's. */
  private static boolean isAbove(int depth, Node node, Schedule peeled) {
    return !peeled.graph().has(node.id())
        || peeled.blocks().loops().depth(peeled.blockOf(peeled.graph().node(node.id()))) < depth;
  }
}
