package passbook.ir;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import passbook.source.Internal;

/**
 * The attributes of a function, call or argument, each as written: {@code noalias}, {@code
 * memory(argmem: read)}. The questions about memory understand both the old and the new spelling.
 */
@Internal
public record IrAttributes(List<String> words) {
  public static final IrAttributes NONE = new IrAttributes(List.of());

  public IrAttributes {
    words = List.copyOf(words);
  }

  public static IrAttributes of(String... words) {
    return new IrAttributes(List.of(words));
  }

  /** Whether an attribute is present, with or without arguments. */
  public boolean has(String name) {
    return words.stream().anyMatch(word -> word.equals(name) || word.startsWith(name + "("));
  }

  /** These attributes and some more. */
  public IrAttributes and(IrAttributes more) {
    return new IrAttributes(Stream.concat(words.stream(), more.words.stream()).distinct().toList());
  }

  public boolean mayRead() {
    return !has("readnone") && !has("writeonly") && !promises(effect -> !effect.contains("read"));
  }

  public boolean mayWrite() {
    return !has("readnone") && !has("readonly") && !promises(effect -> !effect.contains("write"));
  }

  /** Whether there is a {@code memory(...)} attribute whose every effect passes a test. */
  private boolean promises(Predicate<String> test) {
    return words.stream()
        .filter(word -> word.startsWith("memory("))
        .anyMatch(word -> Stream.of(word.split(",", -1)).allMatch(test));
  }
}
