package passbook.frontend.jvm;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Class files in memory. They are defined to the JVM only if an interpreter asks. */
final class ClassFiles implements ClassSource {
  private final Map<String, byte[]> own;
  private final Function<String, Optional<byte[]>> neighbours;
  private final Function<String, List<String>> sourceLines;
  private final List<String> launched;
  private final ClassLoader loader = new Loader();

  /**
   * Holds classes that have no source.
   *
   * @param own the user's classes by internal name, in the order in which to list them
   * @param neighbours finds the classes that lie beside them
   */
  ClassFiles(Map<String, byte[]> own, Function<String, Optional<byte[]>> neighbours) {
    this.own = own;
    this.neighbours = neighbours;
    this.sourceLines = name -> List.of();
    this.launched = own.size() == 1 ? List.copyOf(own.keySet()) : List.of();
  }

  ClassFiles(Map<String, byte[]> own) {
    this(own, name -> Optional.empty());
  }

  /** Holds classes that were just compiled. */
  ClassFiles(
      Map<String, byte[]> own, Function<String, List<String>> sourceLines, List<String> launched) {
    this.own = own;
    this.neighbours = name -> Optional.empty();
    this.sourceLines = sourceLines;
    this.launched = launched;
  }

  @Override
  public List<String> launched() {
    return launched;
  }

  @Override
  public List<String> classNames() {
    return List.copyOf(own.keySet());
  }

  @Override
  public Optional<byte[]> bytes(String className) {
    return Optional.ofNullable(own.get(className)).or(() -> neighbours.apply(className));
  }

  @Override
  public List<String> sourceLines(String className, String methodName, String descriptor) {
    return sourceLines.apply(className);
  }

  @Override
  public Class<?> load(String className) throws ClassNotFoundException {
    return Class.forName(className.replace('/', '.'), false, loader);
  }

  @Override
  public ClassLoader loader() {
    return loader;
  }

  /** Its parent knows only the JDK, so that the user's copy of a library is the one that runs. */
  private final class Loader extends ClassLoader {
    Loader() {
      super(ClassLoader.getPlatformClassLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      byte[] bytes = bytes(name.replace('.', '/')).orElse(null);
      return bytes == null
          ? ClassLoader.getSystemClassLoader().loadClass(name)
          : defineClass(name, bytes, 0, bytes.length);
    }

    @Override
    public @Nullable InputStream getResourceAsStream(String name) {
      return Optional.of(name)
          .filter(ClassInputs::isClass)
          .flatMap(file -> bytes(file.substring(0, file.lastIndexOf('.'))))
          .<InputStream>map(ByteArrayInputStream::new)
          .orElseGet(() -> super.getResourceAsStream(name));
    }
  }
}
