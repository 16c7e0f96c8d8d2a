package passbook.schedule;

import passbook.option.Option;
import passbook.source.Spelling;

/** Where a floating node goes, within the blocks that are open to it. */
public enum Strategy implements Option {
  /** In the first block where its inputs are ready. */
  EARLIEST,
  /** In the last block that still comes before all its uses. */
  LATEST,
  /** In the last of the blocks that lie in the fewest loops. */
  OUT_OF_LOOPS;

  @Override
  public String toString() {
    return Spelling.of(this);
  }
}
