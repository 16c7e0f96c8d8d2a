package passbook.cli;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Method;
import passbook.graph.Program;
import passbook.run.MainArguments;
import passbook.source.PassbookException;

/**
 * The {@code main} that {@code run} starts.
 *
 * @param launched the class that declares or inherits it
 */
record EntryPoint(Program program, String launched, Method main) {
  private static final Comparator<Method> STRINGS_FIRST =
      Comparator.comparing(method -> !MainArguments.takesStrings(method));

  /** The {@code main} that {@code java} would start, or else the likeliest of any other. */
  static Optional<EntryPoint> of(Program program) {
    List<String> launched = program instanceof JavaProgram java ? java.launched() : List.of();
    return launched.stream()
        .flatMap(name -> launchedIn(program, name).stream())
        .findFirst()
        .or(() -> anywhereIn(program));
  }

  private static Optional<EntryPoint> launchedIn(Program program, String className) {
    return withSupertypes(program, className).stream()
        .flatMap(name -> program.methodsOf(name).stream())
        .filter(EntryPoint::isJavaMain)
        .min(STRINGS_FIRST)
        .map(main -> new EntryPoint(program, className, main));
  }

  private static Optional<EntryPoint> anywhereIn(Program program) {
    return program.methods().stream()
        .filter(method -> method.isStatic() ? method.name().equals("main") : isJavaMain(method))
        .min(
            Comparator.comparing((Method method) -> !method.isStatic())
                .thenComparing(STRINGS_FIRST))
        .map(main -> new EntryPoint(program, main.owner(), main));
  }

  private static boolean isJavaMain(Method method) {
    return method.name().equals("main")
        && List.of("([Ljava/lang/String;)V", "()V").contains(method.descriptor());
  }

  /** A class, its superclasses, and then their interfaces. */
  private static List<String> withSupertypes(Program program, String className) {
    List<Class<?>> types = new ArrayList<>();
    try {
      for (Class<?> type = program.running().load(className);
          type != null;
          type = type.getSuperclass()) {
        types.add(type);
      }
    } catch (ClassNotFoundException | LinkageError | SecurityException unloadable) {
      return List.of(className); // The run will say what is missing.
    }
    for (int index = 0; index < types.size(); index++) {
      Stream.of(types.get(index).getInterfaces())
          .filter(type -> !types.contains(type))
          .forEach(types::add);
    }
    return types.stream().map(type -> type.getName().replace('.', '/')).toList();
  }

  /**
   * The arguments for some words, after a new object if {@code main} is not static.
   *
   * @throws InvocationTargetException if the class's initialiser or constructor throws
   */
  Object[] arguments(List<String> words) throws InvocationTargetException {
    boolean ignoresWords = program instanceof JavaProgram && main.descriptor().equals("()V");
    Object[] values;
    try {
      values = MainArguments.of(main, ignoresWords ? List.of() : words);
    } catch (PassbookException misfit) {
      throw new PassbookException(misfit.getMessage() + "; arguments go after --", misfit);
    }
    try {
      if (!main.isStatic()) {
        Constructor<?> constructor = program.running().load(launched).getDeclaredConstructor();
        constructor.setAccessible(true);
        return Stream.concat(Stream.of(constructor.newInstance()), Stream.of(values)).toArray();
      } else if (!launched.equals(main.owner())) {
        Class.forName(launched.replace('/', '.'), true, program.running().loader());
      }
      return values;
    } catch (InvocationTargetException thrown) {
      throw thrown;
    } catch (LinkageError thrown) {
      throw new InvocationTargetException(thrown);
    } catch (ReflectiveOperationException impossible) {
      throw new PassbookException(
          main
              + " is not static, so its class must not be abstract, and needs a constructor without parameters",
          impossible);
    }
  }
}
