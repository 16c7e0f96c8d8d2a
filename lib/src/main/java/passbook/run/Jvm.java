package passbook.run;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import passbook.source.PassbookException;

/**
 * The rights that bytecode has and reflection lacks. Running a method's code from outside its class
 * takes access to all that the class could reach.
 */
final class Jvm {
  /** The JDK's own lookup, which no access check stops. */
  static final Lookup TRUSTED = trustedLookup();

  private Jvm() {}

  /** A method of the JDK's internal {@code Unsafe}, which unlike the public one never warns. */
  static MethodHandle unsafe(String name, Class<?> result, Class<?>... parameters)
      throws Throwable {
    Class<?> type = Class.forName("jdk.internal.misc.Unsafe");
    Object unsafe = TRUSTED.findStatic(type, "getUnsafe", MethodType.methodType(type)).invoke();
    return TRUSTED
        .findVirtual(type, name, MethodType.methodType(result, parameters))
        .bindTo(unsafe);
  }

  /** Runs a class's initialiser, unless it has run. */
  static void initialize(Class<?> type) throws ClassNotFoundException {
    Class.forName(type.getName(), true, type.getClassLoader());
  }

  private static Lookup trustedLookup() {
    try {
      java.lang.reflect.Field field = Lookup.class.getDeclaredField("IMPL_LOOKUP");
      return (Lookup) (field.trySetAccessible() ? field.get(null) : readClosed(field));
    } catch (ReflectiveOperationException refused) {
      throw new PassbookException(
          "to run code, start Java with --add-opens java.base/java.lang.invoke=ALL-UNNAMED",
          refused);
    }
  }

  /** For a JVM that was not started from our jar, whose manifest opens the package. */
  private static Object readClosed(java.lang.reflect.Field field)
      throws ReflectiveOperationException {
    Class<?> type = Class.forName("sun.misc.Unsafe");
    java.lang.reflect.Field instance = type.getDeclaredField("theUnsafe");
    instance.setAccessible(true);
    Object unsafe = instance.get(null);
    Object base =
        type.getMethod("staticFieldBase", java.lang.reflect.Field.class).invoke(unsafe, field);
    Object offset =
        type.getMethod("staticFieldOffset", java.lang.reflect.Field.class).invoke(unsafe, field);
    return type.getMethod("getObject", Object.class, long.class).invoke(unsafe, base, offset);
  }
}
