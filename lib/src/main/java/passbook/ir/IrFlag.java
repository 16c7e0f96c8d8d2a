package passbook.ir;

import passbook.source.Internal;

/** A word that qualifies an operation, and that an analysis may rely on. */
@Internal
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
