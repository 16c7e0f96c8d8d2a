package passbook;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** What later releases must keep is something that a reader of the manual can find. */
class ManualSurfaceTest {
  private static final Pattern CODE = Pattern.compile("(?s)```.*?```|`[^`\n]*`");
  private static final Pattern WORD = Pattern.compile("\\w+");

  @Test
  void everyNotebookCallIsNamed() throws IOException {
    assertNamed(promised("(?m)^passbook\\.notebook\\.Passbook static (\\w+)\\("));
  }

  @Test
  void everyTopLevelTypeIsNamed() throws IOException {
    assertNamed(promised("(?m)^[\\w.]+\\.(\\w+) exists$"));
  }

  private static List<String> promised(String pattern) throws IOException {
    String surface = Files.readString(Path.of("src/test/resources/surface.txt"));
    return Pattern.compile(pattern).matcher(surface).results().map(line -> line.group(1)).toList();
  }

  /** Only code counts, since a name such as {@code Move} is also an English word. */
  private static void assertNamed(List<String> names) throws IOException {
    Set<String> words =
        Manual.pages().stream()
            .flatMap(page -> CODE.matcher(Manual.text(page)).results())
            .flatMap(code -> WORD.matcher(code.group()).results())
            .map(MatchResult::group)
            .collect(toSet());
    assertThat(names)
        .isNotEmpty()
        .filteredOn(name -> !words.contains(name))
        .as("name these in docs/notebook.md or docs/types.md")
        .isEmpty();
  }
}
