package passbook.graph.text;

import org.jspecify.annotations.Nullable;

/** Says whether names and descriptors have the form that the JVM demands (JVMS 4.2 and 4.3). */
public final class Descriptors {
  private static final int MOST_DIMENSIONS = 255;
  private static final int MALFORMED = -1;

  private Descriptors() {}

  /** Whether it can name a field, a method, or one part of a class's name. */
  public static boolean isName(@Nullable String name) {
    return name != null && name.indexOf('/') < 0 && isClassName(name, 0, name.length());
  }

  /** Whether it is an internal name such as {@code java/lang/String}. */
  public static boolean isClassName(@Nullable String name) {
    return name != null && isClassName(name, 0, name.length());
  }

  /** Whether it is an internal name, or the descriptor of an array. */
  public static boolean isClassOrArray(@Nullable String name) {
    return (name != null && name.startsWith("[")) ? isValueType(name) : isClassName(name);
  }

  /** Whether it is the descriptor of a field, as in {@code [I}. */
  public static boolean isValueType(@Nullable String descriptor) {
    return descriptor != null && endOfType(descriptor, 0) == descriptor.length();
  }

  /** Whether it is the descriptor of a method, as in {@code ([II)V}. */
  public static boolean isMethodType(@Nullable String descriptor) {
    if (descriptor == null || !descriptor.startsWith("(")) {
      return false;
    }
    int next = 1;
    while (!descriptor.startsWith(")", next)) {
      next = endOfType(descriptor, next);
      if (next == MALFORMED) {
        return false;
      }
    }
    int end = descriptor.startsWith(")V", next) ? next + 2 : endOfType(descriptor, next + 1);
    return end == descriptor.length();
  }

  private static int endOfType(String descriptor, int start) {
    int element = start;
    while (descriptor.startsWith("[", element)) {
      element++;
    }
    if (element == descriptor.length() || element - start > MOST_DIMENSIONS) {
      return MALFORMED;
    } else if (descriptor.charAt(element) != 'L') {
      return "ZBCSIJFD".indexOf(descriptor.charAt(element)) < 0 ? MALFORMED : element + 1;
    }
    int end = descriptor.indexOf(';', element);
    return isClassName(descriptor, element + 1, end) ? end + 1 : MALFORMED;
  }

  private static boolean isClassName(String text, int start, int end) {
    char previous = '/';
    for (int index = start; index < end; index++) {
      char next = text.charAt(index);
      if (next == '.' || next == ';' || next == '[' || (next == '/' && previous == '/')) {
        return false;
      }
      previous = next;
    }
    return previous != '/';
  }
}
