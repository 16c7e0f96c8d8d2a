package passbook.ir;

/** A word that qualifies an operation, and that an analysis may rely on. */
public enum IrFlag {
  NSW,
  NUW,
  NUSW,
  EXACT,
  DISJOINT,
  NNEG,
  SAMESIGN,
  INBOUNDS,
  VOLATILE
}
