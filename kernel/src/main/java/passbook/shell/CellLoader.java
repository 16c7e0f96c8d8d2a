package passbook.shell;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Collections;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import jdk.jshell.execution.LoaderDelegate;
import jdk.jshell.spi.ExecutionControl.ClassBytecodes;
import jdk.jshell.spi.ExecutionControl.InternalException;

/**
 * Keeps the class files that JShell compiles, and defines each when it is first used. Defining them
 * on arrival would fail for sealed types and for classes that refer to each other.
 */
final class CellLoader extends URLClassLoader {
  private final NavigableMap<String, byte[]> classFiles = new ConcurrentSkipListMap<>();
  private final Session session;
  private final Checkpoint checkpoint;

  CellLoader(Session session, Checkpoint checkpoint) {
    super(new URL[0], CellLoader.class.getClassLoader());
    this.session = session;
    this.checkpoint = checkpoint;
    setDefaultAssertionStatus(true);
  }

  /** Pooled threads do not inherit a cell's context loader, but have its code on their stack. */
  static Optional<CellLoader> ofCaller() {
    if (Thread.currentThread().getContextClassLoader() instanceof CellLoader loader) {
      return Optional.of(loader);
    }
    return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
        .walk(
            frames ->
                frames
                    .map(frame -> frame.getDeclaringClass().getClassLoader())
                    .filter(CellLoader.class::isInstance)
                    .map(CellLoader.class::cast)
                    .findFirst());
  }

  Session session() {
    return session;
  }

  Checkpoint checkpoint() {
    return checkpoint;
  }

  /** The class files, as compiled, of a class and of those nested in it, by internal name. */
  SortedMap<String, byte[]> nest(String host) {
    // '%' follows '$', and sorts before every letter and digit.
    return Collections.unmodifiableSortedMap(new TreeMap<>(classFiles.subMap(host, host + '%')));
  }

  Class<?> running(String internalName) throws ClassNotFoundException {
    return Class.forName(internalName.replace('/', '.'), false, this);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] compiled = classFiles.get(name.replace('.', '/'));
    if (compiled == null) {
      return super.findClass(name);
    }
    byte[] guarded = Instrumenter.instrument(compiled);
    return defineClass(name, guarded, 0, guarded.length);
  }

  /** This loader as JShell wants to see it. */
  LoaderDelegate delegate() {
    return new LoaderDelegate() {
      @Override
      public void load(ClassBytecodes[] classes) {
        for (ClassBytecodes compiled : classes) {
          classFiles.put(compiled.name().replace('.', '/'), compiled.bytecodes());
        }
      }

      @Override
      public void classesRedefined(ClassBytecodes[] classes) {
        throw new AssertionError("classes are replaced under new names, never redefined");
      }

      @Override
      public void addToClasspath(String classPath) throws InternalException {
        try {
          for (String entry : classPath.split(File.pathSeparator, -1)) {
            addURL(Path.of(entry).toUri().toURL());
          }
        } catch (MalformedURLException malformed) {
          throw new InternalException(malformed.toString());
        }
      }

      @Override
      public Class<?> findClass(String name) throws ClassNotFoundException {
        return loadClass(name);
      }
    };
  }
}
