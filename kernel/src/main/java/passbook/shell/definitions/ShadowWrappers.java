package passbook.shell.definitions;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import jdk.jshell.spi.ExecutionControl.ClassBytecodes;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/**
 * Wrappers that only javac sees. It looks on the class path before it looks at JShell's classes.
 */
public final class ShadowWrappers {
  private static final Pattern VERSION = Pattern.compile("(?<=\\d)[A-Z]*(?=_|$)");

  private static final int MOST_OVERLOADS = 10;
  private static final String NEVER_CALLED = "(Ljava/lang/Void;Ljava/lang/Void;Z)V";

  private final Set<String> compiled = ConcurrentHashMap.newKeySet();
  private final Map<Set<String>, List<Copy>> parts = new ConcurrentHashMap<>();
  private final List<Copy> forecasts = new CopyOnWriteArrayList<>();
  private volatile List<Copy> replacements = List.of();

  /** Has javac see these in place of the wrappers of their names. */
  void replace(List<ClassNode> wrappers) {
    replacements = wrappers.stream().map(Copy::new).toList();
  }

  /**
   * Shows a wrapper under the name that it is about to get. JShell imports that name at once, but
   * never compiles it if overloads then join the wrapper.
   */
  public void forecast(ClassBytecodes refused) {
    ClassNode type = new ClassNode();
    new ClassReader(refused.bytecodes()).accept(type, ClassReader.SKIP_CODE);
    if (WrapperNames.isWrapper(type.name)) {
      type.name = VERSION.matcher(type.name).replaceAll(version -> after(version.group()));
      type.innerClasses.clear();
      forecasts.add(new Copy(type));
      forecasts.addAll(partsOf(type));
    }
  }

  /** Takes a class that JShell has compiled. */
  public void notice(ClassBytecodes loaded) {
    String name = loaded.name().replace('.', '/');
    if (WrapperNames.isWrapper(name)) {
      compiled.add(loaded.name());

      if (name.contains("_")) {
        ClassNode type = new ClassNode();
        new ClassReader(loaded.bytecodes()).accept(type, ClassReader.SKIP_CODE);
        parts.put(methodsOf(type), partsOf(type));
      }
    }
  }

  /**
   * The wrappers that some of a wrapper's overloads would have without the others. JDK 25 imports
   * from such a one while they join, and never compiles it.
   */
  private static List<Copy> partsOf(ClassNode shared) {
    int start = shared.name.lastIndexOf('$') + 1;
    String[] numbers = shared.name.substring(start).split("_", -1);
    List<Copy> found = new ArrayList<>();
    for (int subset = 1;
        numbers.length <= MOST_OVERLOADS && subset < (1 << numbers.length) - 1;
        subset++) {
      String name =
          BitSet.valueOf(new long[] {subset}).stream()
              .mapToObj(index -> numbers[index])
              .collect(Collectors.joining("_", shared.name.substring(0, start), ""));
      ClassNode part = new ClassNode();
      part.visit(Opcodes.V17, 0, name, null, "java/lang/Object", null);
      for (String method : methodsOf(shared)) {
        part.visitMethod(Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, method, NEVER_CALLED, null, null);
      }
      found.add(new Copy(part));
    }
    return found;
  }

  private static Set<String> methodsOf(ClassNode wrapper) {
    return wrapper.methods.stream()
        .filter(method -> (method.access & Opcodes.ACC_PUBLIC) != 0)
        .map(method -> method.name)
        .collect(Collectors.toSet());
  }

  private List<Copy> listed() {
    Stream<Copy> absent =
        Stream.concat(forecasts.stream(), parts.values().stream().flatMap(List::stream))
            .filter(copy -> !compiled.contains(copy.binaryName));
    return Stream.concat(replacements.stream(), absent).toList();
  }

  public void endForecasts() {
    forecasts.clear();
  }

  /** JShell counts versions in letters, where A is 0 and is left out. */
  private static String after(String version) {
    if (version.isEmpty()) {
      return "B";
    }
    String head = version.substring(0, version.length() - 1);
    char last = version.charAt(version.length() - 1);
    return last == 'Z' ? after(head) + "A" : head + (char) (last + 1);
  }

  /** A file manager with them on its class path. */
  public StandardJavaFileManager around(StandardJavaFileManager files) {
    InvocationHandler handler =
        (proxy, method, arguments) -> {
          if (method.getName().equals("list")
              && arguments[0] == StandardLocation.CLASS_PATH
              && arguments[1].equals("REPL")) {
            return listed();
          } else if (method.getName().equals("inferBinaryName")
              && arguments[1] instanceof Copy copy) {
            return copy.binaryName;
          }
          try {
            return method.invoke(files, arguments);
          } catch (InvocationTargetException failure) {
            throw failure.getCause();
          }
        };
    Class<?>[] type = {StandardJavaFileManager.class};
    return (StandardJavaFileManager)
        Proxy.newProxyInstance(ShadowWrappers.class.getClassLoader(), type, handler);
  }

  private static final class Copy extends SimpleJavaFileObject {
    private final String binaryName;
    private final byte[] classFile;

    Copy(ClassNode type) {
      super(URI.create("memory:///" + type.name + ".class"), JavaFileObject.Kind.CLASS);
      ClassWriter writer = new ClassWriter(0);
      type.accept(writer);
      binaryName = type.name.replace('/', '.');
      classFile = writer.toByteArray();
    }

    @Override
    public InputStream openInputStream() {
      return new ByteArrayInputStream(classFile);
    }
  }
}
