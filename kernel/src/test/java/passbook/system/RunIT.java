package passbook.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A program under {@code run} ends as it does under {@code java}. */
class RunIT {
  private static final String PROGRAM =
      """
      import java.io.*;
      public class Demo {
        record Point(int x) implements Serializable {}
        public static void main(String[] args) throws Exception {
          var bytes = new ByteArrayOutputStream();
          new ObjectOutputStream(bytes).writeObject(new Point(1));
          ObjectInput in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()));
          System.out.print(((Point) in.readObject()).x());
          Thread main = Thread.currentThread();
          main.getContextClassLoader().loadClass("Demo$Point");
          Demo.class.getResourceAsStream("Demo.class").close();
          Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print(" hook")));
          new Thread(() -> {
            try { main.join(); Thread.sleep(50); } catch (InterruptedException e) { return; }
            System.out.print(" worker");
          }).start();
          %s
        }
      }
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          return;                        | 0 | 1 worker hook
          throw new Error();             | 1 | 1 worker hook
          System.exit(3);                | 3 | 1 hook
          Runtime.getRuntime().halt(4);  | 4 | 1
          main.setUncaughtExceptionHandler((t, e) -> System.out.print(" handler")); throw new Error(); | 1 | 1 handler worker hook
          """)
  void endsAsUnderJava(String ending, int exit, String printed, @TempDir Path folder)
      throws Exception {
    Path source = Files.writeString(folder.resolve("Demo.java"), PROGRAM.formatted(ending));
    var ran =
        Programs.run(
            new ProcessBuilder(
                Programs.JAVA, "-jar", Programs.JAR.toString(), "run", source.toString()));
    // The report of an uncaught exception, on standard error, stands on a line of its own.
    assertThat(ran.output().replaceFirst("the program threw java.lang.Error .*\\R", ""))
        .isEqualTo(printed);
    assertThat(ran.exit()).isEqualTo(exit);
  }
}
