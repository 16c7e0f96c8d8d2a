package passbook.zone;

import passbook.option.Option;
import passbook.scop.Scop;

/** Removes what a SCoP does not need, as {@link Simplify} does. */
public interface SimplifyPass extends Option {
  /** Runs the pass once. The SCoP given is not changed. */
  PassResult run(Scop scop, ZoneSetup setup);
}
