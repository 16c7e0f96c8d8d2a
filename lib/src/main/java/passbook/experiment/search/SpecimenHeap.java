package passbook.experiment.search;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import passbook.experiment.programs.Specimen;

/** The arguments of one run of a specimen, and all that it can change. */
final class SpecimenHeap {
  /** The methods of {@code Cell} that use a field which their caller does not name. */
  private static final Map<String, String> ACCESSORS =
      Map.of("f", "get|set", "g", "bump", "s", "tick", "t", "require");

  private final Class<?> cell;
  private final Map<String, Object> arguments = new LinkedHashMap<>();

  SpecimenHeap(Class<?> cell, Object[] values) {
    this.cell = cell;
    for (int index = 0; index < values.length; index++) {
      arguments.put(Specimen.PARAMETERS.get(index), values[index]);
    }
  }

  Object[] arguments(List<String> parameters) {
    return parameters.stream().map(arguments::get).toArray();
  }

  /** What the parameters and statics lead to, by paths such as {@code p.f}. */
  Map<String, String> contents(List<String> parameters) {
    Map<String, String> contents = new LinkedHashMap<>();
    IdentityHashMap<Object, String> paths = new IdentityHashMap<>();
    Deque<Object> cells = new ArrayDeque<>();
    BiConsumer<String, @Nullable Object> visit =
        (path, value) -> {
          if (value == null || value instanceof Number) {
            contents.put(path, String.valueOf(value));
          } else if (paths.putIfAbsent(value, path) != null) {
            contents.put(path, Objects.requireNonNull(paths.get(value)));
          } else if (cell.isInstance(value)) {
            cells.add(value);
          } else {
            String listed = Arrays.deepToString(new Object[] {value});
            contents.put(path, listed.substring(1, listed.length() - 1));
          }
        };
    parameters.forEach(name -> visit.accept(name, arguments.get(name)));
    fields(true).forEach(field -> visit.accept("Cell." + field.getName(), read(field, null)));
    while (!cells.isEmpty()) {
      Object next = cells.remove();
      for (Field field : fields(false)) {
        visit.accept(paths.get(next) + "." + field.getName(), read(field, next));
      }
    }
    return contents;
  }

  /** The parameters and the fields that a specimen uses, as in {@code x = 1, p.f = 42}. */
  String describe(Specimen specimen) {
    String source = specimen.toString();
    return contents(specimen.parameters()).entrySet().stream()
        .filter(entry -> isUsed(entry.getKey(), source))
        .map(entry -> entry.getKey() + " = " + entry.getValue())
        .collect(Collectors.joining(", "));
  }

  private static boolean isUsed(String path, String source) {
    return Arrays.stream(path.split("\\.", -1))
        .skip(1)
        .allMatch(
            field ->
                Specimen.mentions(
                    source, "(" + field + "|" + ACCESSORS.getOrDefault(field, field) + ")"));
  }

  private List<Field> fields(boolean areStatic) {
    return Arrays.stream(cell.getDeclaredFields())
        .filter(field -> Modifier.isStatic(field.getModifiers()) == areStatic)
        .sorted(Comparator.comparing(Field::getName))
        .toList();
  }

  static @Nullable Object read(Field field, @Nullable Object owner) {
    field.setAccessible(true);
    try {
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
