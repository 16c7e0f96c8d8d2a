package passbook.run;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Array;
import passbook.graph.Cell;
import passbook.graph.Detail;
import passbook.graph.Element;
import passbook.graph.Field;
import passbook.graph.Kind;
import passbook.graph.MemoryOrder;
import passbook.graph.analysis.Arithmetic;
import passbook.source.PassbookException;

/** Reads and writes of fields and array elements. */
final class Memory {
  private Memory() {}

  static Action read(Linker linker, Step step) throws ReflectiveOperationException {
    Detail.Access access = (Detail.Access) step.op.detail();
    int result = step.result;
    if (access.place() instanceof Field field) {
      return ordered(access, readField(linker, field, step));
    } else if (access.place() instanceof Cell cell) {
      return BrilHeap.read(cell, step.inputs[0], result);
    }
    int array = step.inputs[0];
    if (!(access.place() instanceof Element element)) {
      return frame -> frame.numbers[result] = Array.getLength(frame.object(array));
    }
    int index = step.inputs[1];
    return ordered(
        access,
        element == Element.REF
            ? frame ->
                frame.objects[result] = ((Object[]) frame.object(array))[(int) frame.numbers[index]]
            : frame ->
                frame.numbers[result] =
                    load(element, frame.object(array), (int) frame.numbers[index]));
  }

  static Action write(Linker linker, Step step) throws ReflectiveOperationException {
    Detail.Access access = (Detail.Access) step.op.detail();
    if (access.place() instanceof Field field) {
      return ordered(access, writeField(linker, field, step));
    } else if (access.place() instanceof Cell cell) {
      return BrilHeap.write(cell, step.inputs[0], step.inputs[1]);
    } else if (!(access.place() instanceof Element)) {
      throw new PassbookException("the length of an array cannot be written");
    }
    Element element = (Element) access.place();
    int array = step.inputs[0];
    int index = step.inputs[1];
    int value = step.inputs[2];
    return ordered(
        access,
        element == Element.REF
            ? frame ->
                ((Object[]) frame.object(array))[(int) frame.numbers[index]] = frame.objects[value]
            : frame ->
                store(
                    element,
                    frame.object(array),
                    (int) frame.numbers[index],
                    frame.numbers[value]));
  }

  /** A graph may ask for more order than a field's declaration does. */
  private static Action ordered(Detail.Access access, Action plain) {
    if (access.order() == MemoryOrder.PLAIN) {
      return plain;
    }
    return frame -> {
      VarHandle.releaseFence();
      plain.run(frame);
      VarHandle.fullFence();
    };
  }

  static Action readField(Linker linker, Field field, Step step)
      throws ReflectiveOperationException {
    MethodHandle getter =
        withReceiver(field, linker.getter(field)).asType(MethodType.genericMethodType(1));
    Kind kind = field.kind();
    return frame -> {
      Object receiver = field.isStatic() ? field : frame.object(step.inputs[0]);
      frame.set(step.result, kind, (Object) getter.invokeExact(receiver));
    };
  }

  private static Action writeField(Linker linker, Field field, Step step)
      throws ReflectiveOperationException {
    MethodHandle setter =
        withReceiver(field, linker.setter(field))
            .asType(MethodType.methodType(void.class, Object.class, Object.class));
    char type = field.descriptor().charAt(0);
    int value = step.inputs[step.inputs.length - 1];
    return frame -> {
      Object receiver = field.isStatic() ? field : frame.object(step.inputs[0]);
      setter.invokeExact(receiver, frame.get(value, type));
    };
  }

  /** Lets the handle of a static field take a receiver too, which it ignores. */
  static MethodHandle withReceiver(Field field, MethodHandle handle) {
    return field.isStatic() ? MethodHandles.dropArguments(handle, 0, Object.class) : handle;
  }

  private static long load(Element element, Object array, int index) {
    return switch (element) {
      case INT -> ((int[]) array)[index];
      case LONG -> ((long[]) array)[index];
      case FLOAT -> Arithmetic.bits(((float[]) array)[index]);
      case DOUBLE -> Arithmetic.bits(((double[]) array)[index]);
      case CHAR -> ((char[]) array)[index];
      case SHORT -> ((short[]) array)[index];
      default ->
          array instanceof boolean[] truths ? (truths[index] ? 1 : 0) : ((byte[]) array)[index];
    };
  }

  private static void store(Element element, Object array, int index, long value) {
    switch (element) {
      case INT -> ((int[]) array)[index] = (int) value;
      case LONG -> ((long[]) array)[index] = value;
      case FLOAT -> ((float[]) array)[index] = Float.intBitsToFloat((int) value);
      case DOUBLE -> ((double[]) array)[index] = Double.longBitsToDouble(value);
      case CHAR -> ((char[]) array)[index] = (char) value;
      case SHORT -> ((short[]) array)[index] = (short) value;
      default -> {
        if (array instanceof boolean[] truths) {
          truths[index] = (value & 1) != 0;
        } else {
          ((byte[]) array)[index] = (byte) value;
        }
      }
    }
  }
}
