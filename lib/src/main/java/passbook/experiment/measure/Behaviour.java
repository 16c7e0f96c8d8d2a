package passbook.experiment.measure;

import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import passbook.experiment.search.HeapText;
import passbook.graph.Graph;
import passbook.graph.Method;
import passbook.graph.RunningClasses;

/**
 * All that a run shows.
 *
 * @param result what Bril printed, and then what was returned or thrown
 * @param arguments each as the run left it
 */
record Behaviour(String result, List<String> arguments) {
  private static final int SHOWN = 60;

  static Behaviour of(
      String printed,
      @Nullable Object value,
      @Nullable Throwable thrown,
      @Nullable Object[] arguments) {
    String ending =
        thrown != null
            ? "a thrown " + thrown.getClass().getSimpleName()
            : value == null ? "" : HeapText.of(value);
    return new Behaviour(printed + ending, Arrays.stream(arguments).map(HeapText::of).toList());
  }

  /** Empty if the graph has no class behind it, as in Bril. */
  static Optional<Behaviour> onJvm(Graph graph, @Nullable Object[] arguments) {
    Method method = graph.method();
    RunningClasses classes = graph.program().running();
    try {
      Class<?> owner = classes.loadOwner(method.owner(), method.name(), method.descriptor());
      String name = classes.runningName(method.owner(), method.name(), method.descriptor());
      for (java.lang.reflect.Method declared : owner.getDeclaredMethods()) {
        if (declared.getName().equals(name)
            && takes(declared, method)
            && declared.trySetAccessible()) {
          int receivers = method.isStatic() ? 0 : 1;
          Object value =
              declared.invoke(
                  receivers == 0 ? null : arguments[0],
                  Arrays.copyOfRange(arguments, receivers, arguments.length));
          return Optional.of(of("", value, null, arguments));
        }
      }
      return Optional.empty();
    } catch (InvocationTargetException thrown) {
      return Optional.of(of("", null, thrown.getCause(), arguments));
    } catch (ReflectiveOperationException noClass) {
      return Optional.empty();
    }
  }

  /** By simple names, since a notebook's classes run under others than their graphs give. */
  private static boolean takes(java.lang.reflect.Method declared, Method method) {
    String running =
        MethodType.methodType(declared.getReturnType(), declared.getParameterTypes())
            .toMethodDescriptorString();
    String owners = "L[^;]*[/$]";
    return running.replaceAll(owners, "L").equals(method.descriptor().replaceAll(owners, "L"));
  }

  Behaviour showing(String known) {
    return new Behaviour(known, arguments);
  }

  /** How this differs from what is right. Line ends and trailing space do not count. */
  Optional<String> departureFrom(Behaviour right) {
    String found = plain(result);
    String expected = plain(right.result);
    if (!found.equals(expected)) {
      return Optional.of("it gives " + contrast(found, expected));
    }
    for (int index = 0; index < arguments.size(); index++) {
      if (!arguments.get(index).equals(right.arguments.get(index))) {
        return Optional.of(
            "it leaves argument "
                + (index + 1)
                + " as "
                + contrast(arguments.get(index), right.arguments.get(index)));
      }
    }
    return Optional.empty();
  }

  private static String plain(String text) {
    return String.join(" / ", text.strip().lines().map(String::stripTrailing).toList());
  }

  private static String contrast(String found, String expected) {
    int from =
        Math.max(0, Arrays.mismatch(found.toCharArray(), expected.toCharArray()) - SHOWN / 2);
    return excerpt(found, from) + " instead of " + excerpt(expected, from);
  }

  private static String excerpt(String text, int from) {
    int to = Math.min(text.length(), from + SHOWN);
    return text.isEmpty()
        ? "nothing"
        : (from > 0 ? "…" : "") + text.substring(from, to) + (to < text.length() ? "…" : "");
  }
}
