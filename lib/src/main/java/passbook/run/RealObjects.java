package passbook.run;

import java.lang.invoke.MethodHandle;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import passbook.graph.Field;
import passbook.graph.Method;
import passbook.graph.Program;
import passbook.source.Internal;
import passbook.source.PassbookException;

/** A program's running classes, for the interpreter of SCoPs. */
@Internal
public final class RealObjects {
  private final Linker linker;

  public RealObjects(Program program) {
    linker = new Linker(program, new BrilPrint(text -> {}));
  }

  /** Checks the arguments of a run, and widens them as a call would. */
  public List<@Nullable Object> arguments(Method method, @Nullable Object[] given) {
    return Arguments.convert(linker, method, given);
  }

  public Class<?> type(String descriptor) {
    try {
      return linker.type(descriptor);
    } catch (ClassNotFoundException absent) {
      throw new PassbookException("there is no class " + absent.getMessage(), absent);
    }
  }

  /** Calls a method on the JVM. What it throws is thrown here. */
  public @Nullable Object call(Method method, List<@Nullable Object> arguments) {
    return link(method).apply(arguments.toArray());
  }

  /** Looks a method up once, so that each call costs little. */
  public Function<@Nullable Object[], @Nullable Object> link(Method method) {
    try {
      MethodHandle exact = linker.exactly(method).asFixedArity();
      MethodHandle spread =
          exact
              .asType(exact.type().generic())
              .asSpreader(Object[].class, exact.type().parameterCount());
      return arguments -> invoke(method, spread, arguments);
    } catch (ReflectiveOperationException absent) {
      throw new PassbookException("cannot call " + method + ": " + absent, absent);
    }
  }

  private static @Nullable Object invoke(
      Method method, MethodHandle spread, @Nullable Object[] arguments) {
    try {
      return (Object) spread.invokeExact(arguments);
    } catch (RuntimeException | Error unchecked) {
      throw unchecked;
    } catch (Throwable checked) {
      throw new PassbookException("cannot call " + method + ": " + checked, checked);
    }
  }

  public @Nullable Object get(Field field, @Nullable Object owner) {
    try {
      return field.isStatic() ? linker.variable(field).get() : linker.variable(field).get(owner);
    } catch (ReflectiveOperationException absent) {
      throw new PassbookException("cannot read " + field, absent);
    }
  }

  public void set(Field field, @Nullable Object owner, Object value) {
    try {
      if (field.isStatic()) {
        linker.variable(field).set(value);
      } else {
        linker.variable(field).set(owner, value);
      }
    } catch (ReflectiveOperationException absent) {
      throw new PassbookException("cannot write " + field, absent);
    }
  }
}
