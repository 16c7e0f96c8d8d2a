package passbook.graph;

import java.lang.constant.ConstantDesc;
import java.lang.constant.DynamicConstantDesc;
import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.graph.analysis.OpShapes;
import passbook.graph.text.OpLabels;
import passbook.source.PassbookException;

/**
 * An operation without its inputs. Graph nodes and LIR instructions share these, so both mean the
 * same thing by {@code add.int} or {@code read Box.a}.
 *
 * @param kind the kind of the result
 */
public record Op(Opcode code, Kind kind, Detail detail) {
  private static final List<Location> EVERYTHING = List.of(Location.ANY);

  /** Fails unless the detail is the one that the {@link Opcode} names. */
  public Op {
    if (!OpShapes.takes(code, detail)) {
      throw new PassbookException(
          code + " cannot have the detail " + detail + "; see Opcode." + code.name());
    }
  }

  /** An operation with no result and no detail. */
  public static Op of(Opcode code) {
    return of(code, Kind.VOID);
  }

  /** An operation with no detail, such as {@code add.int}. */
  public static Op of(Opcode code, Kind kind) {
    return new Op(code, kind, Detail.NONE);
  }

  /** One way out of a branch. */
  public static Op arm(int index) {
    return new Op(Opcode.ARM, Kind.VOID, new Detail.Index(index));
  }

  /** An {@code if} on two inputs of a kind. */
  public static Op branch(Condition condition, Kind operands) {
    return new Op(Opcode.IF, Kind.VOID, new Detail.Comparison(condition, operands));
  }

  /** A constant, of the kind that its value has. */
  public static Op constant(@Nullable ConstantDesc value) {
    return new Op(Opcode.CONSTANT, kindOf(value), new Detail.Constant(value));
  }

  private static Kind kindOf(@Nullable ConstantDesc value) {
    if (value instanceof Integer) {
      return Kind.INT;
    } else if (value instanceof Long) {
      return Kind.LONG;
    } else if (value instanceof Float) {
      return Kind.FLOAT;
    } else if (value instanceof Double) {
      return Kind.DOUBLE;
    } else if (value instanceof DynamicConstantDesc<?> dynamic) {
      return Kind.of(dynamic.constantType().descriptorString());
    }
    return Kind.REF;
  }

  /** A {@link Opcode#LOAD}, {@link Opcode#READ} or {@link Opcode#WRITE}. */
  public static Op access(Opcode code, Detail.Access access) {
    return new Op(code, code == Opcode.WRITE ? Kind.VOID : access.place().kind(), access);
  }

  /** A call that may write anything. */
  public static Op call(Detail.Dispatch dispatch, Method method) {
    return new Op(Opcode.CALL, method.resultKind(), new Detail.Call(dispatch, method, EVERYTHING));
  }

  /** The location that it reads, writes or stands for; null if it names none. */
  public @Nullable Location location() {
    if (detail instanceof Detail.Access access) {
      return access.location();
    } else if (detail instanceof Detail.Memory memory) {
      return memory.location();
    }
    return detail instanceof Detail.Swap swap ? swap.location() : null;
  }

  /** The locations whose reads may not move across it. */
  public List<Location> kills() {
    return switch (code) {
      case LOAD, WRITE -> {
        Detail.Access access = (Detail.Access) detail;
        if (access.order() != MemoryOrder.PLAIN) {
          yield EVERYTHING;
        }
        yield code == Opcode.WRITE ? List.of(access.location()) : List.of();
      }
      case CAS -> {
        Detail.Swap swap = (Detail.Swap) detail;
        yield swap.fence() ? EVERYTHING : List.of(swap.location());
      }
      case CALL -> detail instanceof Detail.Call call ? call.kills() : EVERYTHING;
      case FREE -> List.of(((Detail.Memory) detail).location());
      case INITIALIZE, MONITOR_ENTER, MONITOR_EXIT -> EVERYTHING;
      default -> List.of();
    };
  }

  /** The number of a parameter or an arm. */
  public int index() {
    return ((Detail.Index) detail).value();
  }

  /** The descriptor of the type that it allocates, tests or initialises. */
  public String type() {
    return ((Detail.Type) detail).descriptor();
  }

  /** The method that a call names. */
  public Method callee() {
    return detail instanceof Detail.DynamicCall dynamic
        ? dynamic.signature()
        : ((Detail.Call) detail).method();
  }

  /** Its value if it is a number constant, else null. */
  public @Nullable Number number() {
    return detail instanceof Detail.Constant constant && constant.value() instanceof Number number
        ? number
        : null;
  }

  /** A short form for pictures and listings. A graph's text form has the whole of it. */
  @Override
  public String toString() {
    return OpLabels.of(this);
  }

  /** Whether it is a CAS whose order promises a fence, but which kills only its own location. */
  public boolean dropsFence() {
    return detail instanceof Detail.Swap swap
        && !swap.fence()
        && swap.order() != MemoryOrder.PLAIN
        && swap.location() != Location.ANY;
  }
}
