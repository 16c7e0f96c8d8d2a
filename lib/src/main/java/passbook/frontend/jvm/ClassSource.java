package passbook.frontend.jvm;

import java.util.List;
import java.util.Optional;
import passbook.graph.RunningClasses;
import passbook.source.Internal;

/**
 * The user's own classes: those of a file, a jar or a notebook. Names are internal, as in {@code
 * java/util/Map$Entry}. The JDK's classes are found without its help.
 */
@Internal
public interface ClassSource extends RunningClasses {
  /** The classes that the user wrote, in a fixed order. */
  List<String> classNames();

  /** The classes in which {@code java} would look for {@code main}, in order, if that is known. */
  default List<String> launched() {
    return List.of();
  }

  /** The class file of one of {@link #classNames}, or of a library that they use. */
  Optional<byte[]> bytes(String className);

  /**
   * The imports by which a user may name things, as in {@code java.math.*} or {@code static a.B.c}.
   */
  default List<String> imports() {
    return List.of();
  }

  /** The classes that its libraries have in a package such as {@code org/acme}. */
  default List<String> libraryClasses(String packagePath) {
    return List.of();
  }

  /** Higher for a notebook's top-level method that was defined later; -1 for any other method. */
  default int ageRank(String className, String methodName, String descriptor) {
    return -1;
  }

  /** The text that a method's line numbers refer to, line 1 first; empty if it is unknown. */
  List<String> sourceLines(String className, String methodName, String descriptor);
}
