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
  void colouringIsAFlagOfEachCommandThatAllocates() {
    String sieve = "../datasets/sieve.bril";
    assertThat(Cli.run("sweep", sieve, "--colouring").out()).isNotEmpty().contains("colouring");
    assertThat(Cli.run("sweep", sieve, "--variant", "colouring,registers=4").exit()).isZero();
    assertThat(Cli.run("sweep", sieve).err()).contains("needs something to compare");
    assertThat(Cli.run("check", sieve, "--colouring").out()).contains("0 failed");
    assertThat(Cli.run("allocate", sieve, "--registers=3", "--colouring").out())
        .contains("is valid")
        .isNotEqualTo(Cli.run("allocate", sieve, "--registers=3").out());
    Cli coloured = Cli.run("run", sieve, "--registers=3", "--stats", "--colouring", "--", "1");
    assertThat(coloured.exit()).isZero();
    assertThat(coloured.err())
        .contains("reload")
        .isNotEqualTo(Cli.run("run", sieve, "--registers=3", "--stats", "--", "1").err());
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
