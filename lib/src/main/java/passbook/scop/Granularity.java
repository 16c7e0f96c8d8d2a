package passbook.scop;

/** How a basic block is divided into statements. */
public enum Granularity {
  /** One statement for each block. */
  BB,
  /** As many statements as there can be with no scalar passing between them. */
  SCALAR_INDEP
}
