package passbook.graph;

import passbook.source.Internal;

/** The running classes behind the names in a graph. Only an interpreter asks for them. */
@Internal
public interface RunningClasses {
  /** The JDK's classes, and those on the class path. */
  RunningClasses SYSTEM =
      className ->
          Class.forName(className.replace('/', '.'), false, ClassLoader.getSystemClassLoader());

  /** The class behind a name such as {@code java/util/Map$Entry}, not yet initialised. */
  Class<?> load(String className) throws ClassNotFoundException;

  /** The loader through which a library finds these classes by name. */
  default ClassLoader loader() {
    return ClassLoader.getSystemClassLoader();
  }

  /**
   * The class that holds a field or method. A notebook presents its top-level members as one class,
   * although each runs in a class of its own.
   */
  default Class<?> loadOwner(String className, String memberName, String descriptor)
      throws ClassNotFoundException {
    return load(className);
  }

  /** What a field or method is called in its running class. A notebook renames synthetic ones. */
  default String runningName(String className, String memberName, String descriptor) {
    return memberName;
  }
}
