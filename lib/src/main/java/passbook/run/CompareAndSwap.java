package passbook.run;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.VarHandle;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import passbook.graph.Detail;
import passbook.graph.Field;
import passbook.graph.Kind;
import passbook.graph.Types;
import passbook.source.PassbookException;

/** A compare-and-swap: of the field that it names, of one in our layout, or at the JVM's offset. */
final class CompareAndSwap implements Action {
  private final Linker linker;
  private final Code code;
  private final Step step;
  private final Detail.Swap swap;
  private final Map<Field, MethodHandle> swappers = new HashMap<>();
  private final Map<Class<?>, String> classNames = new HashMap<>();
  private final MethodHandle atOffset;
  private final Addresses addresses = new Addresses();

  CompareAndSwap(Linker linker, Code code, Step step) throws Throwable {
    this.linker = linker;
    this.code = code;
    this.step = step;
    this.swap = (Detail.Swap) step.op.detail();
    this.atOffset =
        switch (swap.values()) {
          case INT -> unsafeSwap("Int", int.class);
          case LONG -> unsafeSwap("Long", long.class);
          case FLOAT -> unsafeSwap("Float", float.class);
          case DOUBLE -> unsafeSwap("Double", double.class);
          default -> unsafeSwap("Reference", Object.class);
        };
  }

  private static MethodHandle unsafeSwap(String suffix, Class<?> type) throws Throwable {
    return Jvm.unsafe(
        "compareAndSet" + suffix, boolean.class, Object.class, long.class, type, type);
  }

  @Override
  public void run(Frame frame) throws Throwable {
    try {
      frame.numbers[step.result] = swap(frame) ? 1 : 0;
    } catch (ReflectiveOperationException absent) {
      throw Linker.missing(code, step, absent);
    }
  }

  private boolean swap(Frame frame) throws Throwable {
    if (swap.location() instanceof Field field) {
      return swapField(frame, field);
    }
    Object receiver = frame.object(step.inputs[0]);
    long offset = swap.displacement() + frame.numbers[step.inputs[1]];
    if (swap.statedLayout()) {
      return swapField(frame, fieldAt(receiver.getClass(), offset));
    }
    Object stored = swap.values() == Kind.REF ? frame.objects[step.inputs[3]] : null;
    if (!addresses.canHold(receiver, offset, swap.values(), stored)) {
      throw noField(receiver.getClass().getTypeName(), offset);
    }
    char type = atOffset.type().lastParameterType().descriptorString().charAt(0);
    return (boolean)
        atOffset.invoke(
            receiver, offset, frame.get(step.inputs[2], type), frame.get(step.inputs[3], type));
  }

  private Field fieldAt(Class<?> type, long offset) throws ClassNotFoundException {
    if (!classNames.containsKey(type)) {
      classNames.put(type, linker.nameOf(type));
    }
    String name = Objects.requireNonNull(classNames.get(type));
    return linker
        .program()
        .layout()
        .fieldAt(name, offset)
        .filter(field -> field.kind() == swap.values())
        .orElseThrow(() -> noField(name, offset));
  }

  private PassbookException noField(String className, long offset) {
    return new PassbookException(
        ("cannot run '" + step.op + "' in " + code.method + ": ")
            + (Types.simpleName(className)
                + " has no "
                + swap.values()
                + " field at offset "
                + offset));
  }

  private boolean swapField(Frame frame, Field field) throws Throwable {
    MethodHandle swapper = swappers.get(field);
    if (swapper == null) {
      swapper =
          Memory.withReceiver(
              field, linker.variable(field).toMethodHandle(VarHandle.AccessMode.COMPARE_AND_SET));
      swappers.put(field, swapper);
    }
    char type = field.descriptor().charAt(0);
    return (boolean)
        swapper.invoke(
            frame.objects[step.inputs[0]],
            frame.get(step.inputs[2], type),
            frame.get(step.inputs[3], type));
  }
}
