package passbook.frontend.jvm.translate;

import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import passbook.cfg.Ints;
import passbook.graph.Detail;
import passbook.graph.Kind;
import passbook.graph.Location;
import passbook.graph.MemoryOrder;
import passbook.graph.Method;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.Types;

/** Translates the calls that are a compare-and-swap: those of both Unsafes and of a VarHandle. */
final class SwapCalls {
  private static final String OBJECT = "Ljava/lang/Object;";
  private static final Set<String> UNSAFES = Set.of("sun/misc/Unsafe", "jdk/internal/misc/Unsafe");
  private static final Pattern NAME =
      Pattern.compile(
          "(?:compareAndSwap|compareAndSet|weakCompareAndSet)(?:Int|Long|Object|Reference)?(Plain|Acquire|Release)?");

  private final Emitter emitter;
  private final Linkage linkage;

  SwapCalls(Emitter emitter, Linkage linkage) {
    this.emitter = emitter;
    this.linkage = linkage;
  }

  /** Emits a CAS and returns it; or emits nothing, if the call must stay a call. */
  OptionalInt translate(Method callee, Ints arguments) {
    boolean onHandle = callee.owner().equals("java/lang/invoke/VarHandle");
    if (!onHandle && !UNSAFES.contains(callee.owner())) {
      return OptionalInt.empty();
    }
    Matcher name = NAME.matcher(callee.name());
    if (!name.matches() || callee.isStatic() || !callee.resultType().equals("Z")) {
      return OptionalInt.empty();
    }
    MemoryOrder order =
        name.group(1) == null
            ? MemoryOrder.VOLATILE
            : MemoryOrder.valueOf(name.group(1).toUpperCase(Locale.ROOT));
    return onHandle
        ? throughHandle(callee.declaredTypes(), arguments, order)
        : throughUnsafe(callee.declaredTypes(), arguments, order);
  }

  private OptionalInt throughUnsafe(List<String> types, Ints arguments, MemoryOrder order) {
    String value = types.isEmpty() ? "" : types.get(types.size() - 1);
    if (!types.equals(List.of(OBJECT, "J", value, value)) || !isSwappable(value)) {
      return OptionalInt.empty();
    }
    Ints inputs = Ints.of(arguments.get(1), arguments.get(2), arguments.get(3), arguments.get(4));
    return swap(Kind.of(value), order, false, inputs);
  }

  private OptionalInt throughHandle(List<String> types, Ints arguments, MemoryOrder order) {
    Linkage.FieldHandle handle = linkage.handleIn(emitter.node(arguments.get(0)));
    if (handle == null || types.size() != 3 || Kind.of(types.get(0)) != Kind.REF) {
      return OptionalInt.empty();
    }
    String fieldType = handle.field().descriptor();
    if (!isSwappable(fieldType)
        || !converts(types.get(1), fieldType)
        || !converts(types.get(2), fieldType)) {
      return OptionalInt.empty();
    }
    int object = cast(arguments.get(1), Types.descriptorOfClass(handle.receiver()));
    emitter.nullCheck(object);
    int expected = convert(arguments.get(2), types.get(1), fieldType);
    int replacement = convert(arguments.get(3), types.get(2), fieldType);
    int offset = emitter.constant(handle.offset());
    return swap(Kind.of(fieldType), order, true, Ints.of(object, offset, expected, replacement));
  }

  private static boolean isSwappable(String type) {
    return type.equals("I") || type.equals("J") || Kind.of(type) == Kind.REF;
  }

  /** Whether a handle would take an argument without boxing or unboxing it. */
  private static boolean converts(String given, String wanted) {
    return Kind.of(wanted) == Kind.REF
        ? Kind.of(given) == Kind.REF
        : given.equals(wanted) || Set.of("B", "S", "C", "I").contains(given);
  }

  private int convert(int value, String given, String wanted) {
    if (Kind.of(given) != Kind.of(wanted)) {
      return emitter.floating(
          new Op(Opcode.CONVERT, Kind.LONG, new Detail.Operands(Kind.INT)), Ints.of(value));
    }
    boolean needsCast =
        Kind.of(wanted) == Kind.REF && !wanted.equals(given) && !wanted.equals(OBJECT);
    return needsCast ? cast(value, wanted) : value;
  }

  private int cast(int value, String type) {
    return emitter.fixed(new Op(Opcode.CAST, Kind.REF, new Detail.Type(type)), Ints.of(value));
  }

  private OptionalInt swap(Kind values, MemoryOrder order, boolean statedLayout, Ints inputs) {
    Detail.Swap swap =
        new Detail.Swap(values, 0, Location.ANY, order, order != MemoryOrder.PLAIN, statedLayout);
    return OptionalInt.of(emitter.fixed(new Op(Opcode.CAS, Kind.INT, swap), inputs));
  }
}
