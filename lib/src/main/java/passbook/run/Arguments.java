package passbook.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import passbook.graph.Method;
import passbook.graph.Types;
import passbook.source.PassbookException;

/** Checks the arguments of a run, and widens them as a call in Java would. */
final class Arguments {
  private Arguments() {}

  static List<@Nullable Object> convert(
      Linker linker, Method method, @Nullable Object @Nullable [] given) {
    // Java passes a lone null, or a lone array of objects, as the whole list of arguments.
    @Nullable Object[] arguments =
        given == null || given.getClass() != Object[].class ? new Object[] {given} : given;
    List<String> types = method.parameterTypes();
    if (arguments.length != types.size()) {
      throw new PassbookException(
          method
              + " takes ("
              + types.stream().map(Arguments::name).collect(Collectors.joining(", "))
              + "), but got "
              + arguments.length
              + (arguments.length == 1 ? " argument" : " arguments"));
    }
    List<@Nullable Object> converted = new ArrayList<>();
    for (int index = 0; index < arguments.length; index++) {
      Object argument = arguments[index];
      try {
        converted.add(
            widen(
                linker.type(types.get(index)),
                index == 0 && !method.isStatic() ? Objects.requireNonNull(argument) : argument));
      } catch (ClassNotFoundException absent) {
        throw new PassbookException(
            "cannot run " + method + ": there is no class " + absent.getMessage(), absent);
      } catch (IllegalArgumentException | NullPointerException misfit) {
        throw new PassbookException(
            "argument "
                + (index + 1)
                + " of "
                + method
                + " must be of type "
                + name(types.get(index))
                + ", but is "
                + describe(argument, name(types.get(index))),
            misfit);
      }
    }
    return converted;
  }

  private static String describe(@Nullable Object argument, String wanted) {
    if (argument == null) {
      return "null";
    }
    String type = argument.getClass().getSimpleName();
    return type.equals(wanted)
        ? "of another class of that name; if it was redefined, make the graph again"
        : "of type " + type;
  }

  /** Storing into an array by reflection applies just the conversions that a call does. */
  private static @Nullable Object widen(Class<?> type, @Nullable Object argument) {
    Object cell = java.lang.reflect.Array.newInstance(type, 1);
    java.lang.reflect.Array.set(cell, 0, argument);
    return java.lang.reflect.Array.get(cell, 0);
  }

  private static String name(String descriptor) {
    return Types.simpleName(Types.javaName(descriptor));
  }
}
