package passbook.experiment;

import passbook.opt.Option;
import passbook.schedule.MemoryMode;
import passbook.schedule.Strategy;
import passbook.source.PassbookException;

/** Every choice that a pipeline makes. */
public record Options(Strategy strategy, MemoryMode memory) {
  public static final Options DEFAULT = new Options(Strategy.OUT_OF_LOOPS, MemoryMode.OPTIMAL);

  /** The defaults, with some choices changed. */
  public static Options of(Option... choices) {
    Strategy strategy = DEFAULT.strategy;
    MemoryMode memory = DEFAULT.memory;
    for (Option choice : choices) {
      if (choice instanceof Strategy given) {
        strategy = given;
      } else if (choice instanceof MemoryMode given) {
        memory = given;
      } else {
        throw new PassbookException(choice + " is not an option of the scheduler");
      }
    }
    return new Options(strategy, memory);
  }
}
