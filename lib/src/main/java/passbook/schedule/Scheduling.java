package passbook.schedule;

import passbook.graph.Blocks;
import passbook.graph.Schedule;
import passbook.option.Option;

/** The role of {@link Scheduler}. As an option, one takes the shipped scheduler's place. */
public interface Scheduling extends Option {
  /**
   * Schedules a verified graph as it stands: only reads that already float can move.
   *
   * @param killMaps what is to limit the reads under {@link MemoryMode#KILL_MAPS}
   */
  Schedule schedule(Blocks blocks, Strategy strategy, MemoryMode memory, KillMapping killMaps);
}
