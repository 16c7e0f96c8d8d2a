package passbook.jupyter;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import passbook.jupyter.magic.Magics;
import passbook.notebook.OpenPass;

/** {@code %load}, and what is special about a cell that starts as a file does. */
@Timeout(120)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class LoadTest {
  private static final String FILE =
      """
      package passbook.graph;

      import static java.util.Comparator.comparing;
      import static java.util.concurrent.TimeUnit.SECONDS;

      import java.util.List;
      import java.util.Map.Entry;
      import java.util.concurrent.*;
      import org.jspecify.annotations.Nullable;

      public final class Census {
        private record Pair(@Nullable Node node, List<Entry<String, @Nullable Node>> rest) {}

        public int count(Graph graph) {
          @Nullable Node last = graph.nodes().stream().max(comparing(Node::toString)).orElseThrow();
          TimeUnit unit = SECONDS;
          return switch (unit) { case SECONDS -> List.of(new Pair(last, List.of())).size(); default -> 0; };
        }
      }
      var census = new Census();""";

  private static final String PLACER =
      """
      package passbook.schedule;

      public final class Broken implements Placer {
        public int blockFor(BlockChoice choice) {
          %s
          return choice.latest();
        }
      }
      var placer = Variant.DEFAULT.withPlacer(new Broken());""";

  private Kernel kernel;
  private Client client;

  @BeforeAll
  void start() throws GeneralSecurityException {
    kernel = new Kernel(Client.loopback(), Magics.standard(), "1.2");
    client = new Client(kernel.connection());
    client.run("class Node { int own = 7; } var g = graph(HashMap.class, \"hash\");");
  }

  @AfterAll
  void stop() {
    client.close();
    kernel.close();
  }

  @Test
  void aPassReplacesItsCellAndWhatFollowedIsKept() {
    JsonObject payload =
        client
            .ask("execute_request", Map.of("code", "%load Scheduler // a try\nschedule(g, mine)"))
            .getAsJsonArray("payload")
            .get(0)
            .getAsJsonObject();
    assertThat(payload.get("source").getAsString()).isEqualTo("set_next_input");
    assertThat(payload.get("replace").getAsBoolean()).isTrue();
    assertThat(payload.get("text").getAsString())
        .contains("class MyScheduler ", "\nvar mine = Variant.DEFAULT.with(new MyScheduler())")
        .endsWith("\nschedule(g, mine)");
    assertThat(client.ask("execute_request", Map.of("code", "1")).getAsJsonArray("payload"))
        .isEmpty();
  }

  @Test
  void aloneItListsEachPassWithASentence() {
    String list = text("%load");
    OpenPass.ALL.forEach(pass -> assertThat(list).containsPattern(pass.name() + " +[A-Z].*\\."));
  }

  @Test
  void aMisspeltNameGetsTheNearest() {
    assertThat(text("%load linearscan")).contains("the nearest is LinearScan");
    assertThat(text("%load DeLICM")).contains("the nearest is Delicm");
  }

  @Test
  void aFileRunsAndItsErrorsHaveItsLines(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(folder.resolve("my help.java"), "int twice(int x) { return 2 * x; }");
    assertThat(text("%load " + file + "\ntwice(21)")).isEqualTo("42");
    Files.writeString(file, "int fine;\nint wrong = \"\";");
    assertThat(text("%load " + file)).contains("my help.java:2:13: incompatible types");
    assertThat(text("%load " + folder.resolve("none.java"))).contains("none.java", "no such file");
  }

  @Test
  void aFilesNamesAndTheNotebooksDoNotMeet() {
    new LoadedPass(client, FILE).run();
    assertThat(text("census.count(g) + new Node().own")).isEqualTo("8");
    assertThat(text("SECONDS")).contains("cannot find symbol");
    assertThat(text("class Entry { int own = 2; }\ncensus.count(g) + new Entry().own"))
        .isEqualTo("3");
  }

  @Test
  void passesLoadAmongNamesakesAndCombine() {
    client.run("record Value(int own) {} class Interval {}  class Schedule {}");
    LoadedPass.load(client, "Scheduler").run();
    LoadedPass.load(client, "LinearScan")
        .replace(
            "with(new MyLinearScan()).named", "with(new MyLinearScan(), new MyScheduler()).named")
        .run();
    assertThat(
            text(
                "verify(allocate(schedule(g, mine), 4, mine)).isValid() + \" \" + new Value(3).own() + mine"))
        .isEqualTo("true 3mine (MyLinearScan, MyScheduler)");
  }

  @Test
  void eachPassRunsAsLoadedAndThenHasNoDifference() {
    for (OpenPass pass : OpenPass.ALL) {
      LoadedPass.load(client, pass.name()).run();
      assertThat(text("diff(mine)")).endsWith("the same as the shipped " + pass.name() + ".");
    }
  }

  @Test
  void anEditGivesNewCodeAndEarlierObjectsKeepTheirs() {
    LoadedPass cell = new LoadedPass(client, FILE);
    cell.run();
    client.run("ToIntFunction<Graph> earlier = census::count;");
    cell.replace(".size();", ".size() + 4;").run();
    assertThat(text("earlier.applyAsInt(g) + \" \" + census.count(g)")).isEqualTo("1 5");
  }

  @Test
  void anErrorIsAtTheLineAndColumnAsTyped() {
    assertThat(text(FILE.replace("unit = SECONDS;", "unit = SECONDS + nothing;")))
        .contains(":16:31: cannot find symbol", "    TimeUnit unit = SECONDS + nothing;");
    assertThat(text(FILE.replace("unit = SECONDS;", "unit = SECONDS; int n = SECONDS;")))
        .contains(":16:38: incompatible types", "    TimeUnit unit = SECONDS; int n = SECONDS;");
    assertThat(text(FILE.replace("util.List;", "util.Lost;")))
        .contains(":6:8: there is no public java.util.Lost to import");
  }

  @Test
  void aDiffIsOfTheSourceAsItWasWhenTheVariantWasMade() {
    LoadedPass cell = LoadedPass.load(client, "SymbolicVerifier");
    cell.run();
    client.run("var unchanged = mine;");
    cell.replace("\n}\n", "\n  int first = 1 << 2;\n}\n").run();
    client.run("var first = mine;");
    new LoadedPass(client, cell.source().replace("MySymbolicVerifier", "Second"))
        .replace("\n}\n", "\n  int second;\n}\n")
        .run();
    assertThat(text("diff(unchanged)"))
        .endsWith("\nMySymbolicVerifier is the same as the shipped SymbolicVerifier.");
    assertThat(text("diff(first)").lines().filter(line -> line.matches("[-+] .*")))
        .containsExactly("+  int first = 1 << 2;");
    assertThat(client.run("diff(first)").toString()).contains("1 &lt;&lt; 2");
    assertThat(text("diff(first.with(mine, KILL_MAPS))"))
        .contains("--- SymbolicVerifier, as shipped", "+  int second;", "kill-maps)")
        .doesNotContain("int first =");
    assertThat(text("diff(Variant.DEFAULT)")).contains("No loaded pass");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "g.node(-5);",
        "List.of().get(1);",
        "if (g != null) throw new IllegalStateException();"
      })
  void aFailureInAPassIsAtItsLineEvenInASweep(String mistake) {
    LoadedPass cell = new LoadedPass(client, PLACER.formatted(mistake));
    cell.run();
    for (String call : List.of("schedule(g, placer)", "sweep(methods(HashMap.class), placer)")) {
      assertThat(text(call))
          .containsPattern("at In\\[\\d+]:5, in Broken.blockFor: " + Pattern.quote(mistake))
          .doesNotContain("ForkJoin", "REPL");
    }
  }

  @Test
  void anEndlessLoopInASweepIsInterruptedOnEveryThread() {
    client.run("var spins = new AtomicLong();");
    new LoadedPass(
            client,
            PLACER.formatted(
                "while (g != null) if (spins.incrementAndGet() == 1) System.out.println(\"in\");"))
        .run();
    String sweep =
        client.send(
            client.shell,
            "execute_request",
            Map.of("code", "sweep(methods(HashMap.class), placer)"));
    while (!client.receive(client.iopub).type().equals("stream")) {
      // The loop says when it has begun.
    }
    client.send(client.control, "interrupt_request", Map.of());
    client.receive(client.control);
    client.receive(client.shell);
    assertThat(text(client.published(sweep))).contains("interrupted", ":5, in Broken.blockFor");
    assertThat(text("long seen = spins.get(); Thread.sleep(100); spins.get() - seen"))
        .isEqualTo("0");
  }

  private String text(String cell) {
    return text(client.run(cell));
  }

  private static String text(List<Client.Answer> answers) {
    return answers.stream()
        .filter(answer -> !answer.type().equals("execute_input"))
        .map(Client.Answer::content)
        .map(
            content ->
                content.has("data")
                    ? content.getAsJsonObject("data").get("text/plain").getAsString()
                    : content.toString())
        .collect(joining("\n"));
  }
}
