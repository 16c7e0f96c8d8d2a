package passbook.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** The students' copies, each run in a fresh kernel and compared with what is saved. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class CourseIT {
  private Jupyter jupyter;

  @BeforeAll
  void install(@TempDir Path home) throws Exception {
    jupyter = new Jupyter(home);
  }

  @Test
  void theStudentsCopiesRunToTheirEndAndAreUpToDate() throws Exception {
    String script = Programs.CHECKOUT.resolve("scripts/course.py").toString();
    assertThat(Programs.run(jupyter.command("python", script, "--check")).succeeded().lines())
        .filteredOn(line -> line.endsWith("up to date"))
        .hasSameSizeAs(Gradebook.lessons());
  }

  @Test
  void aStaleCopyIsNoticed(@TempDir Path checkout) throws Exception {
    String lesson = "01-sea-of-nodes.ipynb";
    for (String file :
        List.of(
            "scripts/course.py",
            "instructor/nbgrader_config.py",
            "instructor/source/week-1/" + lesson,
            "notebooks/" + lesson)) {
      Files.createDirectories(checkout.resolve(file).getParent());
      Files.copy(Programs.CHECKOUT.resolve(file), checkout.resolve(file));
    }
    Path saved = checkout.resolve("notebooks/" + lesson);
    Files.writeString(saved, Files.readString(saved).replace("From Java to", "An older title of"));
    Programs.Result check =
        Programs.run(
            jupyter.command("python", checkout.resolve("scripts/course.py").toString(), "--check"));
    assertThat(check.exit()).isEqualTo(1);
    assertThat(check.output()).contains("stale", "An older title");
  }
}
