package passbook.experiment.search;

import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.source.Internal;

/** Writes out a value and all that it leads to, so that the heaps of two runs can be compared. */
@Internal
public final class HeapText {
  /** Some text, and then a value. */
  private record Part(String before, @Nullable Object value) {}

  private final StringBuilder text = new StringBuilder();
  private final Deque<Part> pending = new ArrayDeque<>();
  private final IdentityHashMap<Object, Integer> met = new IdentityHashMap<>();

  private HeapText() {}

  /** As in <code>{a = 1, cells = [2, 3]}</code>. An object that comes again is given by number. */
  public static String of(@Nullable Object value) {
    HeapText contents = new HeapText();
    contents.pending.push(new Part("", value));
    while (!contents.pending.isEmpty()) {
      Part part = contents.pending.pop();
      contents.text.append(part.before());
      contents.write(part.value());
    }
    return contents.text.toString();
  }

  private void write(@Nullable Object value) {
    if (value == null || isPlain(value)) {
      text.append(value);
    } else if (met.putIfAbsent(value, met.size() + 1) != null) {
      text.append("object ").append(met.get(value));
    } else if (value.getClass().isArray()) {
      list(
          "[",
          IntStream.range(0, Array.getLength(value))
              .mapToObj(index -> new Part("", Array.get(value, index))),
          "]");
    } else if (isOpen(value.getClass())) {
      list(
          "{",
          fieldsOf(value.getClass()).stream()
              .map(field -> new Part(field.getName() + " = ", SpecimenHeap.read(field, value))),
          "}");
    } else if (value instanceof Map<?, ?> map) {
      list(
          "{",
          map.entrySet().stream()
              .map(entry -> new Part("", new Object[] {entry.getKey(), entry.getValue()})),
          "}");
    } else if (value instanceof Collection<?> collection) {
      list("[", collection.stream().map(element -> new Part("", element)), "]");
    } else {
      text.append("a ").append(value.getClass().getSimpleName());
    }
  }

  private static boolean isPlain(Object value) {
    return MethodType.methodType(value.getClass()).hasWrappers()
        || value instanceof Enum<?>
        || (!isOpen(value.getClass())
            && (value instanceof CharSequence || value instanceof Number));
  }

  private void list(String opening, Stream<Part> parts, String closing) {
    text.append(opening);
    pending.push(new Part(closing, ""));
    List<Part> all = parts.toList();
    for (int index = all.size() - 1; index >= 0; index--) {
      pending.push(
          new Part((index == 0 ? "" : ", ") + all.get(index).before(), all.get(index).value()));
    }
  }

  static List<Field> fieldsOf(Class<?> type) {
    return Stream.<Class<?>>iterate(
            type, each -> each != null && isOpen(each), Class::getSuperclass)
        .flatMap(each -> Arrays.stream(each.getDeclaredFields()))
        .filter(field -> !Modifier.isStatic(field.getModifiers()))
        .sorted(Comparator.comparing(Field::getName))
        .toList();
  }

  static boolean isOpen(Class<?> type) {
    return !type.getModule().isNamed();
  }
}
