package passbook.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CourseCommandTest {
  private static final Pattern RELATIVE_LINK =
      Pattern.compile("\\]\\(([\\w./-]+\\.(?:md|ipynb|png|svg|java|ll|c))[#)]");

  @TempDir private Path folder;

  @Test
  void theLessonsComeWithoutSolutionsOrDeadLinks() throws IOException {
    Path course = folder.resolve("my course");
    assertThat(Cli.run("course", course.toString()).exit()).isZero();
    assertThat(course.resolve("11-experiments.ipynb")).isNotEmptyFile();
    assertThat(course.resolve("datasets/gemm.ll")).isNotEmptyFile();
    try (Stream<Path> files = Files.walk(course)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String text = Files.readString(file);
        assertThat(text.contains("BEGIN SOLUTION")).as("%s has a solution", file).isFalse();
        RELATIVE_LINK
            .matcher(text)
            .results()
            .forEach(
                link ->
                    assertThat(file.resolveSibling(link.group(1)))
                        .as("a link in %s", file)
                        .exists());
      }
    }
  }

  @Test
  void aStudentsWorkIsKeptAndWhatIsMissingIsWritten() throws IOException {
    Cli.run("course", folder.toString());
    Path tour = Files.writeString(folder.resolve("00-tour.ipynb"), "my answers");
    Path lost = folder.resolve("datasets/Reads.java");
    Files.delete(lost);
    Path link = folder.resolve("datasets/sieve.bril");
    Files.delete(link);
    Files.createSymbolicLink(link, folder.resolve("unmounted"));

    List<String> said = Cli.run("course", folder.toString()).out().lines().toList();
    assertThat(said)
        .hasSize(4)
        .contains("kept  " + tour + ", which differs from the course's", "wrote " + lost);
    assertThat(said.get(3)).contains(": 1 written");
    assertThat(tour).hasContent("my answers");
    assertThat(lost).isNotEmptyFile();
    assertThat(link).isSymbolicLink();
  }

  @Test
  void aFileInTheWayIsNamed() throws IOException {
    Path file = Files.writeString(folder.resolve("notes"), "mine");
    Cli result = Cli.run("course", file.toString());
    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.err()).contains(file + " is in the way");
    assertThat(file).hasContent("mine");
  }
}
