package passbook;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The pages of the manual, and the examples on them. */
public final class Manual {
  /** Tests run in the module's folder. */
  public static final Path CHECKOUT = Path.of("..").toAbsolutePath().normalize();

  private Manual() {}

  /** The README and the pages under {@code docs/}, relative to the checkout. */
  public static List<String> pages() throws IOException {
    try (Stream<Path> files = Files.list(CHECKOUT.resolve("docs"))) {
      Stream<String> pages = files.map(file -> "docs/" + file.getFileName());
      return Stream.concat(Stream.of("README.md"), pages.filter(page -> page.endsWith(".md")))
          .sorted()
          .toList();
    }
  }

  public static String text(String page) {
    try {
      return Files.readString(CHECKOUT.resolve(page));
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  /** The blocks in a language. One that is marked {@code java fragment} is no example. */
  public static List<String> examples(String page, String language) {
    return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
        .matcher(text(page))
        .results()
        .map(block -> block.group(1))
        .toList();
  }
}
