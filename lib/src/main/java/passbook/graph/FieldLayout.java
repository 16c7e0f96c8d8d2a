package passbook.graph;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import passbook.source.Internal;

/**
 * Where the fields of an object lie, in Passbook's stated layout: a header of 16 bytes, then the
 * instance fields of each class from the topmost down, in the order declared, each aligned to its
 * own size. A reference takes 8 bytes. The running JVM has a layout of its own.
 */
public final class FieldLayout {
  /** The layout of a program that knows no class. */
  public static final FieldLayout NONE = new FieldLayout(className -> List.of());

  private static final int HEADER_BYTES = 16;

  private final Function<String, List<Field>> instanceFields;

  /**
   * Lays classes out on demand.
   *
   * @param instanceFields the fields of a class by its internal name, inherited ones first; none if
   *     the class or one of its superclasses is missing
   */
  @Internal
  public FieldLayout(Function<String, List<Field>> instanceFields) {
    this.instanceFields = instanceFields;
  }

  /** Empty for a static field, and for one whose class is missing. */
  public OptionalLong offsetOf(Field field) {
    return fieldsOf(field.owner()).entrySet().stream()
        .filter(entry -> entry.getValue().equals(field))
        .mapToLong(Map.Entry::getKey)
        .findFirst();
  }

  /** The field, declared or inherited, that starts at exactly this offset. */
  public Optional<Field> fieldAt(String className, long offset) {
    return Optional.ofNullable(fieldsOf(className).get(offset));
  }

  /** The instance fields of a class such as {@code java/lang/String}, by rising offset. */
  public Map<Long, Field> fieldsOf(String className) {
    Map<Long, Field> fields = new LinkedHashMap<>();
    long end = HEADER_BYTES;
    for (Field field : instanceFields.apply(className)) {
      int size = sizeOf(field);
      long offset = (end + size - 1) / size * size;
      fields.put(offset, field);
      end = offset + size;
    }
    return Collections.unmodifiableMap(fields);
  }

  /** The bytes that a field takes, which may be fewer than its value takes on the stack. */
  public static int sizeOf(Field field) {
    return switch (field.descriptor()) {
      case "Z", "B" -> Byte.BYTES;
      case "C", "S" -> Short.BYTES;
      default -> field.kind().bytes();
    };
  }
}
