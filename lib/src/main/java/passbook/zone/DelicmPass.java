package passbook.zone;

import passbook.option.Option;
import passbook.scop.Scop;

/** Moves scalars into arrays, as {@link Delicm} does. */
public interface DelicmPass extends Option {
  /** Runs the pass once. The SCoP given is not changed. */
  PassResult run(Scop scop, ZoneSetup setup);
}
