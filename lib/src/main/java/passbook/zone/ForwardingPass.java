package passbook.zone;

import passbook.option.Option;
import passbook.scop.Scop;

/** Replaces the reads of scalars, as {@link Forwarding} does. */
public interface ForwardingPass extends Option {
  /** Runs the pass once. The SCoP given is not changed. */
  PassResult run(Scop scop, ZoneSetup setup);
}
