package passbook.shell;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import jdk.jshell.spi.ExecutionControl.ClassBytecodes;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;

/**
 * Wrappers that only javac sees. It looks on the class path before it looks at JShell's classes.
 */
final class Overlay {
  private static final Pattern VERSION = Pattern.compile("(?<=\\d)[A-Z]*(?=_|$)");

  private final List<JavaFileObject> forecasts = new CopyOnWriteArrayList<>();
  private volatile List<JavaFileObject> replacements = List.of();

  /** Has javac see these in place of the wrappers of their names. */
  void replace(List<ClassNode> wrappers) {
    replacements = wrappers.stream().<JavaFileObject>map(Copy::new).toList();
  }

  /**
   * Shows a wrapper under the name that it is about to get. JShell imports that name at once, but
   * never compiles it if overloads then join the wrapper.
   */
  void forecast(ClassBytecodes refused) {
    ClassNode type = new ClassNode();
    new ClassReader(refused.bytecodes()).accept(type, ClassReader.SKIP_CODE);
    if (WrapperNames.isWrapper(type.name)) {
      type.name = VERSION.matcher(type.name).replaceAll(version -> after(version.group()));
      type.innerClasses.clear();
      forecasts.add(new Copy(type));
    }
  }

  void endForecasts() {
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
  StandardJavaFileManager around(StandardJavaFileManager files) {
    InvocationHandler handler =
        (proxy, method, arguments) -> {
          if (method.getName().equals("list")
              && arguments[0] == StandardLocation.CLASS_PATH
              && arguments[1].equals("REPL")) {
            return Stream.concat(replacements.stream(), forecasts.stream()).toList();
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
        Proxy.newProxyInstance(Overlay.class.getClassLoader(), type, handler);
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
