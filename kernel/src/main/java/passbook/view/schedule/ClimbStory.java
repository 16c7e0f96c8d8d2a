package passbook.view.schedule;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import passbook.cfg.Dominators;
import passbook.graph.Blocks;
import passbook.graph.Location;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.ReadDecision;
import passbook.graph.Schedule;
import passbook.graph.text.EarliestBound;
import passbook.schedule.BlockMaps;
import passbook.schedule.Climb;
import passbook.schedule.KillMaps;
import passbook.schedule.MemoryMode;
import passbook.schedule.Scheduling;
import passbook.schedule.Strategy;
import passbook.view.draw.Labels;
import passbook.view.draw.Story;

/**
 * One floating node's way up the dominator tree, from its latest block to the one that it got:
 * first as far as the memory mode sends it, then as far as the strategy takes it. It puts the
 * scheduler's decision into words, and decides nothing itself.
 */
public final class ClimbStory implements Story {
  /**
   * The read in one block.
   *
   * @param verdict what comes of it, in a word or two
   */
  record Stop(int block, String verdict, String caption) {}

  private final Schedule schedule;
  private final Blocks blocks;
  private final ReadDecision decision;
  private final EarliestBound bound;
  private final String noun;

  public ClimbStory(Schedule schedule, String read) {
    this.schedule = schedule;
    this.blocks = schedule.blocks();
    this.decision = schedule.why(read).decision();
    this.bound = new EarliestBound(schedule, decision);
    this.noun = Labels.noun(decision.read());
  }

  @Override
  public String title() {
    Node read = decision.read();
    return "Climb of "
        + read.name()
        + " "
        + schedule.graph().describe(read)
        + " ("
        + schedule.label()
        + ")";
  }

  @Override
  public List<Step> steps() {
    List<Stop> stops = new ArrayList<>();
    stops.add(
        new Stop(
            decision.latest(),
            "starts here",
            "The "
                + noun
                + " starts in "
                + Blocks.name(decision.latest())
                + ", the last block that comes before all its uses. Its earliest block is "
                + Blocks.name(decision.earliest())
                + ", as "
                + bound
                + "."));
    boolean isByHand = decision.reason() == ReadDecision.Reason.BY_HAND;
    if (decision.read().is(Opcode.READ)) {
      stops.addAll(
          schedule.madeWith(MemoryMode.KILL_MAPS) && !isByHand
              ? throughMaps()
              : pastKills(schedule.madeWith(MemoryMode.CONSERVATIVE) && !isByHand));
    }
    if (!isByHand) {
      upwards(decision.limit(), decision.chosen())
          .forEach(block -> stops.add(new Stop(block, "goes on", whyHigher(block))));
    }
    stops.add(
        new Stop(
            decision.chosen(),
            "chosen",
            Blocks.name(decision.chosen()) + " is chosen: " + whyChosen() + "."));
    return IntStream.range(0, stops.size())
        .mapToObj(
            now ->
                new Step(
                    stops.get(now).caption(),
                    new ClimbFigure(title(), schedule, decision, stops, now)))
        .toList();
  }

  /** The blocks from one up to, but without, a dominator of it. */
  private IntStream upwards(int from, int to) {
    Dominators dominators = blocks.dominators();
    return IntStream.iterate(
        from, block -> !dominators.dominates(block, to), dominators::immediate);
  }

  private List<Stop> pastKills(boolean isConservative) {
    List<Stop> stops = new ArrayList<>();
    String limit = Blocks.name(decision.limit());
    Node kill = decision.kill();
    if (kill == null) {
      boolean isBlind =
          schedule.madeWith(MemoryMode.NONE) && decision.reason() != ReadDecision.Reason.BY_HAND;
      String why =
          schedule.option(Scheduling.class).isPresent() && !isBlind
              ? "No kill stops the read under this scheduler's sinking rule"
              : isBlind
                  ? "The memory mode 'none' looks for no kill, which is unsound"
                  : bound
                      .kill()
                      .map(
                          hold ->
                              "The kill "
                                  + hold.name()
                                  + " keeps the read from rising above "
                                  + Blocks.name(decision.earliest())
                                  + ", but not from sinking")
                      .orElse(
                          "No kill of "
                              + decision.read().location()
                              + " lies on the way down from "
                              + Blocks.name(decision.earliest()));
      return List.of(new Stop(decision.limit(), "allowed", why + ", so " + limit + " is allowed."));
    }
    String killer =
        kill.name()
            + " "
            + schedule.graph().describeWithLine(kill)
            + " in "
            + Blocks.name(blocks.blockOf(kill));
    for (int block : upwards(decision.latest(), decision.limit()).toArray()) {
      String why =
          isConservative
              ? "the conservative mode counts the kill "
                  + killer
                  + " as a use, and "
                  + Blocks.name(block)
                  + " does not always come before it"
              : killer
                  + " can kill "
                  + decision.read().location()
                  + " on the way to "
                  + Blocks.name(block);
      stops.add(new Stop(block, "forbidden", "The read goes on, as " + why + "."));
    }
    stops.add(
        new Stop(
            decision.limit(),
            "allowed",
            "In "
                + limit
                + " the read can run before "
                + killer
                + ", so this is the last block allowed."));
    return stops;
  }

  private List<Stop> throughMaps() {
    Node read = decision.read();
    if (read.location() == Location.FINAL) {
      return pastKills(false);
    }
    BlockMaps maps = KillMaps.of(schedule);
    Climb climb = maps.climb(decision);
    String input =
        "its memory input " + Labels.killer(blocks, schedule.graph().node(read.memory()));
    List<Stop> stops = new ArrayList<>();
    int top = climb.visited().get(climb.visited().size() - 1);
    for (int block : climb.visited()) {
      Node named = maps.atEnd(block).get(read.location());
      boolean matches = named != null && named.id() == read.memory();
      String finding =
          "For "
              + read.location()
              + ", the map of "
              + Blocks.name(block)
              + " names "
              + (matches
                  ? input
                  : (named == null ? "nothing" : Labels.killer(blocks, named)) + ", not " + input);
      stops.add(
          block == top
              ? new Stop(block, matches ? "map matches" : "stops", finding + whyStopped(climb, top))
              : new Stop(block, "map differs", finding + ", so the read goes on."));
    }
    if (top != climb.block()) {
      stops.add(
          new Stop(
              climb.block(),
              "allowed",
              "Regular kill: the read steps back down to "
                  + Blocks.name(climb.block())
                  + (blocks.begin(climb.block()).is(Opcode.MERGE)
                      ? ", whose merge is not taken for a kill."
                      : ", which starts with no merge, so it can run there before the block's kills.")));
    }
    return stops;
  }

  private static String whyStopped(Climb climb, int top) {
    return switch (climb.reason()) {
      case UPPER_BOUND -> ", but the read stops: this is the block of that input (upper bound).";
      case EARLIEST_BOUND ->
          ", but the read stops: its inputs are not ready any higher (earliest bound).";
      case KILL_BY_MERGE ->
          ", and the block below starts with a merge, so the read stays here (kill by merge).";
      default -> top == climb.block() ? ", so this block is allowed." : ", so the climb ends.";
    };
  }

  private String whyHigher(int block) {
    int depth = blocks.loops().depth(block);
    String why;
    if (decision.reason() == ReadDecision.Reason.EARLIEST) {
      why = "the strategy 'earliest' takes it as high as its inputs allow";
    } else if (decision.reason() == ReadDecision.Reason.OWN_RULE) {
      why = "the scheduler's own rule takes it higher";
    } else if (depth > blocks.loops().depth(decision.chosen())) {
      why = "that block is at loop depth " + depth + ", and one higher up lies in fewer loops";
    } else {
      why = "a use of it has been hoisted above that block";
    }
    return "The " + noun + " goes on from " + Blocks.name(block) + ", as " + why + ".";
  }

  private String whyChosen() {
    if (decision.reason() == ReadDecision.Reason.BY_HAND
        || decision.reason() == ReadDecision.Reason.OWN_RULE) {
      return schedule.explain(decision);
    } else if (decision.reason() == ReadDecision.Reason.EARLIEST) {
      return "it is the first block allowed, as " + bound;
    } else if (bound.keepsInLoop()) {
      return "the " + noun + " cannot leave the loop, as " + bound;
    } else if (schedule.madeWith(Strategy.LATEST)) {
      return "the strategy 'latest' takes the last block allowed";
    } else if (upwards(decision.chosen(), decision.earliest())
        .map(blocks.dominators()::immediate)
        .anyMatch(block -> blocks.loops().depth(block) < blocks.loops().depth(decision.chosen()))) {
      return "the scheduler's own rule leaves it there, though a block higher up lies in fewer loops";
    }
    return blocks.loops().depth(decision.chosen()) == 0
        ? "it is in no loop, so going higher would gain nothing"
        : "it is in a loop, but no block from "
            + Blocks.name(decision.earliest())
            + " down lies in fewer";
  }
}
