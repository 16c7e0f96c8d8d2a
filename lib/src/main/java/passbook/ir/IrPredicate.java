package passbook.ir;

/**
 * The test of a comparison. A leading U means unsigned in an {@code icmp}, and "or unordered" in an
 * {@code fcmp}.
 */
public enum IrPredicate {
  EQ,
  NE,
  SGT,
  SGE,
  SLT,
  SLE,
  UGT,
  UGE,
  ULT,
  ULE,
  FALSE,
  OEQ,
  OGT,
  OGE,
  OLT,
  OLE,
  ONE,
  ORD,
  UEQ,
  UNE,
  UNO,
  TRUE
}
