package passbook.ir;

import passbook.source.Internal;

/** What an instruction does. Operands come in the order in which they are written. */
public enum IrOpcode {
  ADD,
  SUB,
  MUL,
  UDIV,
  SDIV,
  UREM,
  SREM,
  SHL,
  LSHR,
  ASHR,
  AND,
  OR,
  XOR,
  FADD,
  FSUB,
  FMUL,
  FDIV,
  FREM,
  TRUNC,
  ZEXT,
  SEXT,
  FPTRUNC,
  FPEXT,
  FPTOUI,
  FPTOSI,
  UITOFP,
  SITOFP,
  PTRTOINT,
  INTTOPTR,
  BITCAST,
  ADDRSPACECAST,
  FNEG,
  FREEZE,
  ICMP,
  FCMP,
  SELECT,
  /** One operand for each of {@link IrInstruction#blocks}. */
  PHI,
  /** The operand, if any, is the number of elements. */
  ALLOCA,
  LOAD,
  /** The value, then the address. */
  STORE,
  /** The base address, then the indices. */
  GETELEMENTPTR,
  /** The arguments, then the callee. */
  CALL,
  EXTRACTVALUE,
  INSERTVALUE,
  /** No operand and one block; or a condition, the block for true and the block for false. */
  BR,
  /** The value and the default block, then a constant and a block for each case. */
  SWITCH,
  RET,
  UNREACHABLE,
  /**
   * Not modelled: atomics, exceptions, inline assembly, anything on vectors. It keeps its operands
   * and successors, and may have any effect.
   */
  OPAQUE;

  @Internal
  public boolean isBinary() {
    return compareTo(FREM) <= 0;
  }

  @Internal
  public boolean isCast() {
    return compareTo(TRUNC) >= 0 && compareTo(ADDRSPACECAST) <= 0;
  }
}
