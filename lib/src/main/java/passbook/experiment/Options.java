package passbook.experiment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import passbook.opt.CasMode;
import passbook.opt.CasRule;
import passbook.opt.Feature;
import passbook.option.Option;
import passbook.schedule.MemoryMode;
import passbook.schedule.Strategy;
import passbook.source.Internal;
import passbook.source.PassbookException;

/** Every choice that a pipeline makes. {@link #of} gathers them. */
public record Options(
    Strategy strategy, MemoryMode memory, CasRule cas, boolean inline, boolean frameStates) {
  @Internal
  public Options {}

  public static final Options DEFAULT =
      new Options(Strategy.OUT_OF_LOOPS, MemoryMode.OPTIMAL, CasMode.NARROW, false, false);

  /** The defaults, with some choices changed. */
  public static Options of(Option... choices) {
    Strategy strategy = DEFAULT.strategy;
    MemoryMode memory = DEFAULT.memory;
    CasRule cas = DEFAULT.cas;
    for (Option choice : choices) {
      if (choice instanceof Strategy given) {
        strategy = given;
      } else if (choice instanceof MemoryMode given) {
        memory = given;
      } else if (choice instanceof CasRule given) {
        cas = given;
      } else if (!(choice instanceof Feature)) {
        throw new PassbookException(choice + " is not an option of the scheduler");
      }
    }
    List<Option> all = Arrays.asList(choices);
    return new Options(
        strategy, memory, cas, all.contains(Feature.INLINE), all.contains(Feature.FRAME_STATES));
  }

  /** The inverse of {@link #of}. */
  List<Option> choices() {
    List<Option> choices = new ArrayList<>(List.of(strategy, memory, cas));
    if (inline) {
      choices.add(Feature.INLINE);
    }
    if (frameStates) {
      choices.add(Feature.FRAME_STATES);
    }
    return choices;
  }

  /** What a schedule's label says beyond its strategy and memory mode, as in {@code , inline}. */
  String labelSuffix() {
    String rule = cas instanceof CasMode ? cas.toString() : "custom";
    return (cas.equals(DEFAULT.cas) ? "" : ", cas " + rule)
        + (inline ? ", " + Feature.INLINE : "")
        + (frameStates ? ", " + Feature.FRAME_STATES : "");
  }
}
