package passbook.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SweepCommandTest {
  @TempDir Path folder;

  @Test
  void aPassInAFileIsMeasuredAndEveryCountSaved() throws IOException {
    Path pass =
        Files.writeString(
            folder.resolve("Spiller.java"),
            """
            import passbook.alloc.*;
            import passbook.alloc.homes.*;

            class Spiller implements Allocator {
              public void assign(Homes homes) { homes.values().forEach(homes::spill); }
            }
            var mine = Variant.DEFAULT.with(new Spiller()).named("mine");
            """);
    Path csv = folder.resolve("counts.csv");
    Cli sweep =
        Cli.run(
            "sweep",
            "../datasets/sieve.bril",
            "--variant",
            pass + ",registers=4",
            "--by",
            "reloads",
            "--csv",
            csv.toString());
    assertThat(sweep.exit()).as(sweep.err()).isZero();
    assertThat(sweep.out()).contains("Executed in 1 benchmark", "has more reloads on 1: sieve");
    assertThat(Files.readAllLines(csv)).hasSize(3);
  }

  @Test
  void aWrongVariantExitsWithOne() {
    Cli sweep = Cli.run("sweep", "../datasets/Reads.java", "--variant", "none");
    assertThat(sweep.exit()).isEqualTo(1);
    assertThat(sweep.out()).contains("WRONG: none");
  }

  @Test
  void anUnknownChoiceGetsTheList() {
    Cli sweep = Cli.run("sweep", "--variant", "lastest");
    assertThat(sweep.exit()).isEqualTo(2);
    assertThat(sweep.err()).contains("latest", "registers=N", "not 'lastest'");
  }
}
