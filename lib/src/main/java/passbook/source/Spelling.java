package passbook.source;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** How enum constants are spelt in text forms, flags and JSON: {@code out-of-loops}. */
@Internal
public final class Spelling {
  /** Each type's spellings, by ordinal. */
  private static final ClassValue<List<String>> SPELLINGS =
      new ClassValue<>() {
        @Override
        protected List<String> computeValue(Class<?> type) {
          return Stream.of(type.getEnumConstants())
              .map(
                  constant ->
                      ((Enum<?>) constant).name().toLowerCase(Locale.ROOT).replace('_', '-'))
              .toList();
        }
      };

  private Spelling() {}

  @SuppressWarnings("EnumOrdinal") // The list is made from the same constants.
  public static String of(Enum<?> constant) {
    return SPELLINGS.get(constant.getDeclaringClass()).get(constant.ordinal());
  }

  public static <E extends Enum<E>> Optional<E> find(Class<E> type, String spelling) {
    return Stream.of(type.getEnumConstants())
        .filter(constant -> of(constant).equals(spelling))
        .findFirst();
  }

  /** Every constant of a type, for a message that lists the choices. */
  public static String choices(Class<? extends Enum<?>> type) {
    return Stream.of(type.getEnumConstants()).map(Spelling::of).collect(joining(", "));
  }
}
