package passbook.frontend.bril;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import passbook.frontend.bril.BrilSyntax.Name;
import passbook.graph.Condition;
import passbook.graph.Detail;
import passbook.graph.Kind;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.source.Spelling;

/**
 * Bril's operations. Those whose types are always the same carry them, and their graph operation.
 */
enum Operator {
  LABEL,
  CONST,
  ID,
  SET,
  GET,
  UNDEF,
  NOP,
  JMP,
  BR,
  RET,
  CALL,
  PRINT,
  ALLOC,
  FREE,
  LOAD,
  STORE,
  PTRADD,
  ADD(binary(Opcode.ADD, BrilType.INT)),
  SUB(binary(Opcode.SUB, BrilType.INT)),
  MUL(binary(Opcode.MUL, BrilType.INT)),
  DIV(binary(Opcode.DIV, BrilType.INT)),
  EQ(comparison(Condition.EQ, BrilType.INT)),
  LT(comparison(Condition.LT, BrilType.INT)),
  GT(comparison(Condition.GT, BrilType.INT)),
  LE(comparison(Condition.LE, BrilType.INT)),
  GE(comparison(Condition.GE, BrilType.INT)),
  AND(binary(Opcode.AND, BrilType.BOOL)),
  OR(binary(Opcode.OR, BrilType.BOOL)),
  NOT(new Signature(Op.of(Opcode.XOR, Kind.INT), List.of(BrilType.BOOL), BrilType.BOOL)),
  FADD(binary(Opcode.ADD, BrilType.FLOAT)),
  FSUB(binary(Opcode.SUB, BrilType.FLOAT)),
  FMUL(binary(Opcode.MUL, BrilType.FLOAT)),
  FDIV(binary(Opcode.DIV, BrilType.FLOAT)),
  FEQ(comparison(Condition.EQ, BrilType.FLOAT)),
  FLT(comparison(Condition.LT, BrilType.FLOAT)),
  FGT(comparison(Condition.GT, BrilType.FLOAT)),
  FLE(comparison(Condition.LE, BrilType.FLOAT)),
  FGE(comparison(Condition.GE, BrilType.FLOAT)),
  CEQ(comparison(Condition.EQ, BrilType.CHAR)),
  CLT(comparison(Condition.LT, BrilType.CHAR)),
  CGT(comparison(Condition.GT, BrilType.CHAR)),
  CLE(comparison(Condition.LE, BrilType.CHAR)),
  CGE(comparison(Condition.GE, BrilType.CHAR)),
  CHAR2INT(cast(Opcode.CONVERT, BrilType.CHAR, BrilType.INT)),
  INT2CHAR(cast(Opcode.CONVERT, BrilType.INT, BrilType.CHAR)),
  FLOAT2BITS(cast(Opcode.REINTERPRET, BrilType.FLOAT, BrilType.INT)),
  BITS2FLOAT(cast(Opcode.REINTERPRET, BrilType.INT, BrilType.FLOAT));

  record Signature(Op op, List<BrilType> operands, BrilType result) {}

  @SuppressWarnings("ImmutableEnumChecker") // Records, and a list from List.of.
  private final @Nullable Signature signature;

  Operator() {
    this(null);
  }

  Operator(@Nullable Signature signature) {
    this.signature = signature;
  }

  static Operator named(Name name) {
    return Spelling.find(Operator.class, name.text())
        .filter(operator -> operator != LABEL)
        .orElseThrow(
            () ->
                name.error(
                    "unknown operation "
                        + name
                        + (name.text().equals("phi")
                            ? "; SSA form is written with set and get"
                            : "; core, memory, float, char, bit casts and SSA are supported")));
  }

  private static Signature binary(Opcode code, BrilType type) {
    return new Signature(Op.of(code, type.kind()), List.of(type, type), type);
  }

  private static Signature comparison(Condition condition, BrilType type) {
    Op op = new Op(Opcode.COMPARE, Kind.INT, new Detail.Comparison(condition, type.kind()));
    return new Signature(op, List.of(type, type), BrilType.BOOL);
  }

  private static Signature cast(Opcode code, BrilType from, BrilType to) {
    return new Signature(
        new Op(code, to.kind(), new Detail.Operands(from.kind())), List.of(from), to);
  }

  Signature signature() {
    return Objects.requireNonNull(signature);
  }

  /** Only a copy may take what {@code undef} gave. */
  boolean isCopy() {
    return this == ID || this == SET || this == GET;
  }

  boolean endsBlock() {
    return this == JMP || this == BR || this == RET;
  }

  int labelCount() {
    return switch (this) {
      case LABEL, JMP -> 1;
      case BR -> 2;
      default -> 0;
    };
  }

  @Override
  public String toString() {
    return Spelling.of(this);
  }
}
