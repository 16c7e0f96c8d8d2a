package passbook.run;

import passbook.source.PassbookException;

/** What a step does to its frame, once its names have been resolved. */
@FunctionalInterface
interface Action {
  /** Whatever it throws, but for a {@link PassbookException}, is thrown in the running program. */
  void run(Frame frame) throws Throwable;
}
