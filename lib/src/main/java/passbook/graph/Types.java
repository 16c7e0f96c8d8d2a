package passbook.graph;

import java.util.List;
import passbook.source.Internal;

/** Converts between JVM type descriptors and the names that Java source uses. */
public final class Types {
  private static final String LETTERS = "ZBCSIJFDV";
  private static final List<String> PRIMITIVES =
      List.of("boolean", "byte", "char", "short", "int", "long", "float", "double", "void");

  private Types() {}

  /** {@code [Ljava/lang/String;} gives {@code java.lang.String[]}. */
  public static String javaName(String descriptor) {
    int dimensions = 0;
    while (descriptor.charAt(dimensions) == '[') {
      dimensions++;
    }
    String element =
        descriptor.charAt(dimensions) == 'L'
            ? descriptor.substring(dimensions + 1, descriptor.length() - 1).replace('/', '.')
            : PRIMITIVES.get(LETTERS.indexOf(descriptor.charAt(dimensions)));
    return element + "[]".repeat(dimensions);
  }

  /** The inverse of {@link #javaName}. */
  public static String descriptor(String javaName) {
    int end = javaName.length();
    while (javaName.startsWith("[]", end - 2)) {
      end -= 2;
    }
    String element = javaName.substring(0, end);
    int primitive = PRIMITIVES.indexOf(element);
    return "[".repeat((javaName.length() - end) / 2)
        + (primitive < 0 ? "L" + element.replace('.', '/') + ";" : LETTERS.charAt(primitive));
  }

  /** The descriptor of a class named as in {@code java/lang/String}, or of an array type. */
  public static String descriptorOfClass(String internalName) {
    return internalName.startsWith("[") ? internalName : "L" + internalName + ";";
  }

  /** The inverse of {@link #descriptorOfClass}. */
  public static String internalName(String descriptor) {
    return descriptor.startsWith("L")
        ? descriptor.substring(1, descriptor.length() - 1)
        : descriptor;
  }

  /** A Java or internal name without its package and, unless it is anonymous, its outer classes. */
  @Internal
  public static String simpleName(String name) {
    int start = Math.max(name.lastIndexOf('.'), name.lastIndexOf('/')) + 1;
    int nested = name.lastIndexOf('$') + 1;
    boolean isMember =
        nested > start + 1 && nested < name.length() && Character.isLetter(name.charAt(nested));
    return name.substring(isMember ? nested : start);
  }
}
