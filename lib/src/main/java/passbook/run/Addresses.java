package passbook.run;

import java.lang.invoke.MethodHandle;
import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;
import passbook.graph.Kind;

/**
 * Checks an address in the JVM's own layout, since a swap at a stray one would corrupt the heap.
 */
final class Addresses {
  private final MethodHandle instanceOffset =
      Jvm.unsafe("objectFieldOffset", long.class, java.lang.reflect.Field.class);
  private final MethodHandle staticOffset =
      Jvm.unsafe("staticFieldOffset", long.class, java.lang.reflect.Field.class);
  private final MethodHandle scale = Jvm.unsafe("arrayIndexScale", int.class, Class.class);

  Addresses() throws Throwable {}

  /** Whether a value of some kind may be stored at an offset. A number's value is null. */
  boolean canHold(Object receiver, long offset, Kind kind, @Nullable Object value)
      throws Throwable {
    if (receiver.getClass().isArray()) {
      return isElement(receiver, offset, kind, value);
    }
    boolean isStatic = receiver instanceof Class;
    Class<?> type = isStatic ? (Class<?>) receiver : receiver.getClass();
    while (type != null) {
      for (java.lang.reflect.Field field : type.getDeclaredFields()) {
        if (Modifier.isStatic(field.getModifiers()) == isStatic
            && Kind.of(field.getType().descriptorString()) == kind
            && (long) (isStatic ? staticOffset : instanceOffset).invoke(field) == offset) {
          return value == null || field.getType().isInstance(value);
        }
      }
      type = isStatic ? null : type.getSuperclass();
    }
    return false;
  }

  private boolean isElement(Object array, long offset, Kind kind, @Nullable Object value)
      throws Throwable {
    Class<?> element = array.getClass().getComponentType();
    if (element.isPrimitive() == (kind == Kind.REF)
        || (value != null && !element.isInstance(value))) {
      return false;
    }
    int stride = (int) scale.invoke(array.getClass());
    int width = kind == Kind.REF ? stride : kind.bytes();
    long start = offset - base(array.getClass());
    return start >= 0
        && offset % width == 0
        && start <= (long) Array.getLength(array) * stride - width;
  }

  /** Found by reflection, because its result is an int in some JDKs and a long in others. */
  private static long base(Class<?> arrayType) throws Throwable {
    Class<?> result =
        Class.forName("jdk.internal.misc.Unsafe")
            .getMethod("arrayBaseOffset", Class.class)
            .getReturnType();
    return (long) Jvm.unsafe("arrayBaseOffset", result, Class.class).invoke(arrayType);
  }
}
