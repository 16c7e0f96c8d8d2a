package passbook.graph.analysis;

import static passbook.graph.Kind.INT;
import static passbook.graph.Kind.LONG;
import static passbook.graph.Kind.REF;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import passbook.graph.Cell;
import passbook.graph.Condition;
import passbook.graph.Detail;
import passbook.graph.Kind;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.Place;
import passbook.source.Internal;

/** How many inputs and arms each operation has, and of which kinds. */
@Internal
public final class OpShapes {
  private OpShapes() {}

  /** Whether a detail is of the sort that an operation needs. */
  public static boolean takes(Opcode code, Detail detail) {
    return switch (code) {
      case ARM, PARAMETER -> detail instanceof Detail.Index;
      case IF, COMPARE -> detail instanceof Detail.Comparison;
      case SWITCH -> detail instanceof Detail.Cases;
      case LOAD, READ, WRITE -> detail instanceof Detail.Access;
      case CAS -> detail instanceof Detail.Swap;
      case CALL -> detail instanceof Detail.Call || detail instanceof Detail.DynamicCall;
      case NEW, NEW_ARRAY, INITIALIZE, CAST, INSTANCE_OF -> detail instanceof Detail.Type;
      case ZERO_CHECK, CONVERT, REINTERPRET, CMPL, CMPG -> detail instanceof Detail.Operands;
      case ALLOC, FREE, MEMORY_PHI, MEMORY_PROXY -> detail instanceof Detail.Memory;
      case CONSTANT -> detail instanceof Detail.Constant || detail instanceof Detail.StaticFinal;
      default -> detail instanceof Detail.None;
    };
  }

  /** The number of ways out of a branch, or of a throwing node that has a handler. */
  public static int armCount(Op op) {
    return op.detail() instanceof Detail.Cases cases ? cases.keys().size() + 1 : 2;
  }

  /**
   * The kinds of the inputs that an operation takes. Empty for those whose inputs depend on their
   * surroundings: a return, a phi, a proxy and a frame state.
   *
   * @param given how many inputs it has, since an array may be given one length or several
   */
  public static Optional<List<Kind>> inputKinds(Op op, int given) {
    Kind kind = op.kind();
    return Optional.ofNullable(
        switch (op.code()) {
          case RETURN, PHI, MEMORY_PHI, MEMORY_PROXY, FRAME_STATE -> null;
          case START, ARM, CATCH, MERGE, NEW, INITIALIZE, PARAMETER, CONSTANT -> List.of();
          case THROW, MONITOR_ENTER, MONITOR_EXIT, CAST, NULL_CHECK, INSTANCE_OF -> List.of(REF);
          case SWITCH, TO_BYTE, TO_CHAR, TO_SHORT -> List.of(INT);
          case BOUNDS_CHECK -> List.of(INT, INT);
          case STORE_CHECK -> List.of(REF, REF);
          case ADD, SUB, MUL, DIV, REM, AND, OR, XOR -> List.of(kind, kind);
          case SHL, SHR, USHR -> List.of(kind, INT);
          case NEG -> List.of(kind);
          case ALLOC, CHAR_CHECK -> List.of(LONG);
          case FREE, WRITABLE_CHECK, READABLE_CHECK -> List.of(REF);
          case DEFINED_CHECK -> List.of(INT);
          case POINTER_ADD -> List.of(REF, LONG);
          case CONVERT, REINTERPRET, ZERO_CHECK -> List.of(operands(op));
          case IF, COMPARE, CMPL, CMPG -> List.of(operands(op), operands(op));
          case CAS -> List.of(REF, LONG, operands(op), operands(op));
          case NEW_ARRAY -> Collections.nCopies(Math.max(given, 1), INT);
          case CALL -> op.callee().parameterKinds();
          case LOAD, READ -> place(op).address();
          case WRITE -> {
            List<Kind> kinds = new ArrayList<>(place(op).address());
            kinds.add(place(op).kind());
            yield kinds;
          }
        });
  }

  /** What makes an operation meaningless whatever its inputs, as the end of a sentence about it. */
  public static Optional<String> flaw(Op op, int inputCount) {
    boolean fine =
        switch (op.code()) {
          case ADD, SUB, MUL, DIV, REM, NEG -> op.kind() != REF;
          case AND, OR, XOR, SHL, SHR, USHR -> op.kind() == INT || op.kind() == LONG;
          case ZERO_CHECK -> operands(op) == INT || operands(op) == LONG;
          case CONVERT, CMPL, CMPG -> op.kind() != REF && operands(op) != REF;
          case IF, COMPARE ->
              operands(op) != REF || isEquality(((Detail.Comparison) op.detail()).condition());
          case NEW, INITIALIZE -> op.type().startsWith("L");
          case CAST, INSTANCE_OF -> Kind.of(op.type()) == REF;
          case NEW_ARRAY -> op.type().lastIndexOf('[') + 1 >= inputCount;
          case ALLOC, FREE -> op.location() instanceof Cell;
          case REINTERPRET ->
              op.kind() != REF
                  && operands(op) != REF
                  && op.kind().bytes() == operands(op).bytes()
                  && op.kind().isFloatingPoint() != operands(op).isFloatingPoint();
          case READ -> op.kills().isEmpty();
          default -> true;
        };
    return fine
        ? Optional.empty()
        : Optional.of("is not defined for that kind, type or memory order");
  }

  private static boolean isEquality(Condition condition) {
    return condition == Condition.EQ || condition == Condition.NE;
  }

  private static Place place(Op op) {
    return ((Detail.Access) op.detail()).place();
  }

  /** The kind of the values that an operation compares, converts or swaps. */
  public static Kind operands(Op op) {
    if (op.detail() instanceof Detail.Comparison comparison) {
      return comparison.operands();
    }
    return op.detail() instanceof Detail.Swap swap
        ? swap.values()
        : ((Detail.Operands) op.detail()).kind();
  }
}
