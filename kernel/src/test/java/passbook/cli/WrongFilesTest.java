package passbook.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A file given to the wrong command gets one line that says where it belongs. */
class WrongFilesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      run      | Demo.java.txt | must end in .java, .class, .jar, .bril, .json or .graph
      schedule | week1.ipynb   | this is a notebook: open it in Jupyter
      zones    | week1.IPYNB   | this is a notebook: open it in Jupyter
      allocate | loop.lir      | paste it into a %%lir cell
      check    | gemm.c        | this is C: it is for zones
      zones    | gemm.jscop    | after --jscop
      schedule | Demo.class    | not a class file
      """)
  void aWrongKindOfFile(String command, String name, String advice) throws IOException {
    Path file = Files.writeString(folder.resolve(name), "{}");
    Cli result = Cli.run(command, file.toString());
    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.err()).startsWith(file + ": ").contains(advice).hasLineCount(1);
  }

  @ParameterizedTest
  @CsvSource({"run", "zones"})
  void aNameThatIsNoFile(String command) {
    assertThat(Cli.run(command, folder.toString()).err()).contains(folder + ": this is a folder");
    assertThat(Cli.run(command, "Demo").err()).startsWith("Demo: no such file");
    assertThat(Cli.run(command, "a\0.bril").err()).contains("not a file's name").hasLineCount(1);
    // No encoding has half of a surrogate pair, as ASCII has no accent.
    assertThat(Cli.run(command, "\uD800.bril").err()).contains("LC_ALL=C.UTF-8").hasLineCount(1);
  }
}
