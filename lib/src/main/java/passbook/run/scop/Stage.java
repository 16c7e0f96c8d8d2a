package passbook.run.scop;

import passbook.scop.Scop;

/** A SCoP that should do what the original does, such as the result of a pass. */
public record Stage(String name, Scop scop) {}
