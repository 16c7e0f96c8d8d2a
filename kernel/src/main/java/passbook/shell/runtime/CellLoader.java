package passbook.shell.runtime;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Optional;
import jdk.jshell.execution.LoaderDelegate;
import jdk.jshell.spi.ExecutionControl.ClassBytecodes;
import jdk.jshell.spi.ExecutionControl.InternalException;
import passbook.shell.Session;
import passbook.shell.edit.Revisions;

/**
 * Defines each class that JShell has compiled when it is first used. Defining them on arrival would
 * fail for sealed types and for classes that refer to each other.
 */
public final class CellLoader extends URLClassLoader {
  private final Revisions revisions = new Revisions(this);

  private final Session session;
  private final Checkpoint checkpoint;

  public CellLoader(Session session, Checkpoint checkpoint) {
    super(new URL[0], CellLoader.class.getClassLoader());
    this.session = session;
    this.checkpoint = checkpoint;
    setDefaultAssertionStatus(true);
  }

  /** Pooled threads do not inherit a cell's context loader, but have its code on their stack. */
  public static Optional<CellLoader> ofCaller() {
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

  public Session session() {
    return session;
  }

  Checkpoint checkpoint() {
    return checkpoint;
  }

  public Revisions revisions() {
    return revisions;
  }

  public Class<?> running(String internalName) throws ClassNotFoundException {
    return Class.forName(internalName.replace('/', '.'), false, this);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    String internalName = name.replace('.', '/');
    Optional<byte[]> classFile =
        revisions.of(internalName).flatMap(revision -> revision.toDefine(internalName));
    if (classFile.isEmpty()) {
      return super.findClass(name);
    }
    byte[] guarded = Instrumenter.instrument(classFile.get());

    return defineClass(name, guarded, 0, guarded.length);
  }

  /** This loader as JShell wants to see it. */
  LoaderDelegate delegate() {
    return new LoaderDelegate() {
      @Override
      public void load(ClassBytecodes[] classes) {
        revisions.load(classes);
      }

      @Override
      public void classesRedefined(ClassBytecodes[] classes) {
        throw new AssertionError("the engine revises classes itself");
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
        // JShell asks for a wrapper in order to run its body.
        return running(revisions.latest(name.replace('.', '/')).name());
      }
    };
  }
}
