package passbook.run;

import passbook.lir.Move;

/** How many of the allocator's moves a run has executed, sorted as {@link Move} sorts them. */
final class Traffic {
  long spills;
  long reloads;
  long moves;

  /** The action of a move, which now counts itself too. */
  Action counting(Move move, Action copy) {
    if (move.isSpill()) {
      return frame -> {
        spills++;
        copy.run(frame);
      };
    } else if (move.isReload()) {
      return frame -> {
        reloads++;
        copy.run(frame);
      };
    }
    return frame -> {
      moves++;
      copy.run(frame);
    };
  }
}
