package passbook.opt;

import passbook.option.Option;
import passbook.source.Spelling;

/** A part of the pipeline that is off unless it is asked for. */
public enum Feature implements Option {
  /** Small methods are copied into their callers. See {@link Inliner}. */
  INLINE,
  /** Each side effect uses the live locals, which tends to hold reads early. */
  FRAME_STATES,
  /**
   * A loop's first turn is copied in front of it, so that reads can leave. See {@link LoopPeeling}.
   */
  PEEL,

  /** A read takes the value that was stored, and dead stores go. See {@link StoreForwarding}. */
  FORWARD_STORES;

  @Override
  public String toString() {
    return Spelling.of(this);
  }
}
