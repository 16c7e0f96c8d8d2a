package passbook.shell;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.lang.model.SourceVersion;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import passbook.frontend.jvm.ClassSource;
import passbook.shell.definitions.ForeignDefinitions;
import passbook.source.PassbookException;

/**
 * The stock IJava kernel that has loaded Passbook's jar, if one has. IJava is not on Maven Central,
 * so every use of it is reflective, and all of them are here.
 */
public final class IJavaKernel implements Session {
  /** The class whose static {@code display} IJava's cells have imported. */
  public static final String DISPLAY = "io.github.spencerpark.ijava.runtime.Display";

  private static final String MAIN = "io.github.spencerpark.ijava.IJava";
  private static final String PROTOCOL = "io.github.spencerpark.jupyter.kernel.";

  /** {@code %jars} puts a jar in the loader that also defines the cells' classes. */
  private static final ClassLoader LOADER = IJavaKernel.class.getClassLoader();

  private static final Optional<IJavaKernel> RUNNING = connect();

  private final Object kernel;
  private final JShell jshell;
  private final ForeignDefinitions definitions;

  private IJavaKernel(Object kernel, JShell jshell) {
    this.kernel = kernel;
    this.jshell = jshell;
    this.definitions = new ForeignDefinitions(jshell, LOADER);
  }

  /** The IJava kernel of this process; empty in any other program. */
  public static Optional<IJavaKernel> running() {
    return RUNNING;
  }

  /** Declares or imports something, as a cell would. */
  public Snippet declare(String source) {
    Snippet snippet = jshell.eval(source).get(0).snippet();
    if (jshell.status(snippet) != Snippet.Status.VALID) {
      throw new PassbookException("IJava rejects " + source);
    }
    return snippet;
  }

  /** Declares a variable of the value's class, which must be public, and gives it the value. */
  public void bind(String name, Object value) {
    if (!SourceVersion.isIdentifier(name) || SourceVersion.isKeyword(name)) {
      throw new PassbookException("'" + name + "' cannot be the name of a variable");
    }
    Snippet variable = declare(value.getClass().getCanonicalName() + " " + name + ";");
    try {
      String wrapper = jshell.sourceCodeAnalysis().wrapper(variable).fullClassName();
      Field field = LOADER.loadClass(wrapper).getDeclaredField(name);
      field.setAccessible(true);
      field.set(null, value);
    } catch (ReflectiveOperationException failure) {
      throw unsupported(failure);
    }
  }

  /** Has every value shown by its content for each MIME type; with none, as IJava would show it. */
  public void renderWith(Function<Object, Map<String, String>> contents) {
    Object function =
        implement(
            "display.RenderFunction",
            arguments -> {
              Object output = call(arguments[1], "getOutputContainer");
              contents
                  .apply(arguments[0])
                  .forEach((mime, content) -> call(output, "putData", mime, content));
            });
    call(
        call(call(kernel, "getRenderer"), "createRegistration", Object.class),
        "register",
        function);
  }

  /** Adds a magic, named with its percent signs, which is given its argument and a cell's body. */
  public void addMagic(String name, BiConsumer<String, String> action) {
    String kind = name.startsWith("%%") ? "CellMagic" : "LineMagic";
    Object function =
        implement(
            "magic.registry." + kind + "Function",
            arguments -> {
              List<String> words = ((List<?>) arguments[0]).stream().map(String::valueOf).toList();
              action.accept(
                  String.join(" ", words), arguments.length > 1 ? (String) arguments[1] : "");
            });
    call(call(kernel, "getMagics"), "register" + kind, name.replace("%", ""), function);
  }

  @Override
  public ClassSource classes() {
    return definitions.classes();
  }

  @Override
  public String display(Object value, String... mimeTypes) {
    return (String)
        (mimeTypes.length == 0
            ? call(type(DISPLAY), "display", value)
            : call(type(DISPLAY), "display", value, mimeTypes));
  }

  @Override
  public void updateDisplay(String id, Object value, String... mimeTypes) {
    if (mimeTypes.length == 0) {
      call(type(DISPLAY), "updateDisplay", id, value);
    } else {
      call(type(DISPLAY), "updateDisplay", id, value, mimeTypes);
    }
  }

  /** IJava stops only code that heeds a thread's interrupt, and words the failure itself. */
  @Override
  public void interrupt(String reason) {
    call(kernel, "interrupt");
  }

  private static Optional<IJavaKernel> connect() {
    try {
      Object kernel = LOADER.loadClass(MAIN).getMethod("getKernelInstance").invoke(null);
      if (kernel == null) {
        return Optional.empty();
      }
      Field evaluator = kernel.getClass().getDeclaredField("evaluator");
      evaluator.setAccessible(true);
      return Optional.of(new IJavaKernel(kernel, (JShell) call(evaluator.get(kernel), "getShell")));
    } catch (ReflectiveOperationException absent) {
      return Optional.empty();
    }
  }

  /** An instance of one of IJava's functional interfaces. */
  private static Object implement(String name, Consumer<Object[]> body) {
    return Proxy.newProxyInstance(
        LOADER,
        new Class<?>[] {type(PROTOCOL + name)},
        (proxy, method, arguments) -> {
          if (method.getDeclaringClass() == Object.class) {
            return method.invoke(body, arguments);
          }
          body.accept(arguments);
          return null;
        });
  }

  /** Calls a public method, which is static if the target is a class. No result gives "". */
  private static Object call(Object target, String name, Object... arguments) {
    try {
      for (Method method :
          (target instanceof Class<?> type ? type : target.getClass()).getMethods()) {
        if (method.getName().equals(name) && accepts(method.getParameterTypes(), arguments)) {
          return Objects.requireNonNullElse(method.invoke(target, arguments), "");
        }
      }
      throw new NoSuchMethodException(name);
    } catch (ReflectiveOperationException failure) {
      if (failure instanceof InvocationTargetException
          && failure.getCause() instanceof RuntimeException thrown) {
        throw thrown;
      }
      throw unsupported(failure);
    }
  }

  private static boolean accepts(Class<?>[] parameters, Object[] arguments) {
    return parameters.length == arguments.length
        && IntStream.range(0, arguments.length)
            .allMatch(index -> parameters[index].isInstance(arguments[index]));
  }

  private static Class<?> type(String name) {
    try {
      return LOADER.loadClass(name);
    } catch (ClassNotFoundException missing) {
      throw unsupported(missing);
    }
  }

  private static IllegalStateException unsupported(ReflectiveOperationException cause) {
    return new IllegalStateException("a call into IJava failed; Passbook expects IJava 1.4", cause);
  }
}
