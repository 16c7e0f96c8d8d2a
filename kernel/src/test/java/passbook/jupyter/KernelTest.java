package passbook.jupyter;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import passbook.jupyter.Client.Answer;
import passbook.jupyter.magic.Jars;
import passbook.jupyter.magic.Magic;
import passbook.jupyter.magic.Magics;
import passbook.source.SourceText;

/** Drives one kernel over its sockets, on loopback. */
@Timeout(120)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class KernelTest {
  private Kernel kernel;
  private Client client;

  @BeforeAll
  void start() throws GeneralSecurityException {
    Magics magics =
        new Magics(
            List.of(
                new Magic("%jars", "PATH", "adds a jar", Jars::add),
                Magic.binding("%%shout", "binds upper case", String.class, KernelTest::shout)));
    kernel = new Kernel(Client.loopback(), magics, "1.2");
    client = new Client(kernel.connection());
  }

  @AfterAll
  void stop() {
    client.close();
    kernel.close();
  }

  @Test
  void everyReplyHasAStatus() {
    assertThat(status(client.ask("kernel_info_request", Map.of()))).isEqualTo("ok");
    assertThat(status(client.ask("comm_info_request", Map.of()))).isEqualTo("ok");
    assertThat(status(client.ask("complete_request", Map.of()))).isEqualTo("error");
  }

  @Test
  void aForgedOrMalformedMessageIsDropped() {
    client.run("int kept = 41;");
    for (String frame : List.of("<IDS|MSG>", "wrong signature", "{}", "{}", "{}")) {
      client.shell.sendMore(frame);
    }
    client.shell.send("{\"code\": \"kept = 0;\"}");
    client.send(client.shell, "execute_request", Map.of("code", List.of()));
    client.send(client.shell, "no_such_request", Map.of());
    assertThat(text("kept + 1")).isEqualTo("42");
  }

  @Test
  void outputArrivesWholeInOrderAndInBatches() {
    List<Answer> answers =
        client.run("for (int i = 0; i < 20000; i++) System.out.println(\"φ\" + i);");
    assertThat(text(answers).lines())
        .isEqualTo(IntStream.range(0, 20000).mapToObj(i -> "φ" + i).toList());
    assertThat(answers).hasSizeLessThan(2000);
    assertThat(text("System.out.print(1); display(2); System.err.print(3); System.out.close(); 4"))
        .isEqualTo("1234");
    assertThat(text("for (byte b : \"φ\".getBytes(\"UTF-8\")) System.out.write(b);"))
        .isEqualTo("φ");
    assertThat(
            text(
                "Thread other = new Thread(() -> System.out.print(5)); other.start(); other.join();"))
        .isEqualTo("5");
  }

  @Test
  void endlessOutputIsCutForThatCellAlone() {
    String printed = text("for (int i = 0; i < 300000; i++) System.out.println(i);");
    assertThat(printed).contains("\n99999\n", "output is cut here").doesNotContain("\n100000\n");
    assertThat(client.run("for (int i = 0; i < 3000; i++) display(i);"))
        .filteredOn(answer -> answer.type().equals("display_data"))
        .hasSize(Output.MAX_DISPLAYS);
    assertThat(text("System.out.print(1);")).isEqualTo("1");
  }

  @Test
  void aRefusedTransformationDrawsItsPairAboveTheError() {
    client.run("void shift(int n, int[] a) { for (int i = 0; i < n; i++) a[i + 1] = a[i]; }");
    assertThat(client.run("reverse(scop(graph(\"shift\")), \"i\")"))
        .map(answer -> answer.type() + answer.content())
        .anyMatch(
            answer -> answer.startsWith("display_data") && answer.contains("An illegal order"))
        .anyMatch(answer -> answer.startsWith("error") && answer.contains("cannot reverse i: "));
  }

  @Test
  void oneEndlessLineAndLargeDisplaysAreCutToo() {
    assertThat(text("for (int i = 0; i < 9000; i++) System.err.print(\"x\".repeat(1000));"))
        .hasSizeBetween(Output.MAX_CHARACTERS, Output.MAX_CHARACTERS + 200)
        .contains("output is cut here");
    List<Answer> answers =
        client.run("for (int i = 0; i < 99; i++) display(\"x\".repeat(1_000_000));");
    assertThat(answers.stream().filter(answer -> answer.type().equals("display_data")).count())
        .isEqualTo(30);
    assertThat(text(answers.get(answers.size() - 1))).contains("output is cut here");
  }

  @Test
  void alternatingStreamsLoseNothingAndDoNotFlood() {
    List<Answer> answers =
        client.run("for (int i = 0; i < 20000; i++) { System.out.print(1); System.err.print(2); }");
    assertThat(text(answers)).startsWith("1212").hasSize(40000);
    assertThat(answers.size()).isLessThan(2000);
  }

  @Test
  void aThreadThatFailsNamesTheLineOfItsCell() {
    assertThat(
            text(
                "Thread lost = new Thread(() -> {\n  throw new Error(); }, \"mine\");\nlost.start(); lost.join();"))
        .startsWith("In thread mine: java.lang.Error")
        .contains("]:2")
        .doesNotContain("JShell");
  }

  @Test
  void aThreadStillPrintsAfterItsCellAndASilentRequest() {
    client.run("var go = new java.util.concurrent.CountDownLatch(1);");
    String request =
        client.send(
            client.shell,
            "execute_request",
            Map.of(
                "code",
                """
        Thread late = new Thread(() -> {
          while (go.getCount() > 0) Thread.yield();
          for (int i = 0; i < 9999 && go != null; i++) {
            System.out.print("late");
            java.util.concurrent.locks.LockSupport.parkNanos(10_000_000);
          }
        });
        late.start();"""));
    client.receive(client.shell);
    client.published(request);
    client.ask("execute_request", Map.of("code", "go.countDown();", "silent", true));
    Answer printed =
        Stream.generate(() -> client.receive(client.iopub))
            .filter(answer -> answer.type().equals("stream"))
            .findFirst()
            .orElseThrow();
    client.run("go = null; late.join();");
    assertThat(printed.request()).isEqualTo(request);
    assertThat(text(printed)).startsWith("late");
  }

  @Test
  void aValueThatCannotBePrintedFailsItsCell() {
    assertThat(text("new Object() { public String toString() { return \"a\" + this; } }"))
        .startsWith("java.lang.StackOverflowError");
    assertThat(text("new Object() { public String toString() { throw new AssertionError(7); } }"))
        .startsWith("java.lang.AssertionError: 7");
  }

  @Test
  void aFailureAbortsTheCellsQueuedBehindIt() {
    client.run("int reached = 0;");
    // The first cell waits for input, so the others are queued by the time that it fails.
    for (String code : List.of("System.in.read() / 0", "reached = 1;", "reached = 2;")) {
      client.send(
          client.shell,
          "execute_request",
          Map.of("code", code, "stop_on_error", true, "allow_stdin", true));
    }
    client.receive(client.stdin);
    client.send(client.stdin, "input_reply", Map.of("value", ""));
    assertThat(IntStream.range(0, 3).mapToObj(i -> status(client.receive(client.shell).content())))
        .containsExactly("error", "aborted", "aborted");
    assertThat(text("reached")).isEqualTo("0");
  }

  @Test
  void aSilentCellRunsButLeavesNoTrace() {
    int before =
        client
            .ask("execute_request", Map.of("code", "1", "store_history", true))
            .get("execution_count")
            .getAsInt();
    String request =
        client.send(
            client.shell,
            "execute_request",
            Map.of(
                "code",
                "int quiet = 3; System.out.print(1); 2",
                "silent",
                true,
                "user_expressions",
                Map.of("q", "quiet")));
    JsonObject reply = client.receive(client.shell).content();
    assertThat(client.published(request)).isEmpty();
    assertThat(reply.get("execution_count").getAsInt()).isEqualTo(before);
    assertThat(reply.get("user_expressions").toString()).contains("\"text/plain\":\"3\"");
  }

  @Test
  void historyCanBeSearched() {
    client.run("700 + 7");
    client.run("700 + 7");
    client.run("8");
    JsonObject found =
        client.ask(
            "history_request",
            Map.of(
                "hist_access_type", "search", "pattern", "7?0 +*", "unique", true, "output", true));
    assertThat(found.get("history").toString()).matches("\\[\\[1,\\d+,\\[\"700 \\+ 7\",\"707\"]]]");
    assertThat(
            client
                .ask("history_request", Map.of("hist_access_type", "tail", "n", 1))
                .get("history")
                .toString())
        .matches("\\[\\[1,\\d+,\"8\"]]");
  }

  @Test
  void inputIsAskedForAndTheWaitCanBeInterrupted() {
    Map<String, Object> read =
        Map.of("code", "new Scanner(System.in, \"UTF-8\").nextLine()", "allow_stdin", true);
    String abandoned = client.send(client.shell, "execute_request", read);
    client.receive(client.stdin);
    client.send(client.control, "interrupt_request", Map.of());
    assertThat(status(client.receive(client.control).content())).isEqualTo("ok");
    client.receive(client.shell);
    assertThat(text(client.published(abandoned))).startsWith("interrupted");

    String answered = client.send(client.shell, "execute_request", read);
    client.receive(client.stdin);
    client.send(client.stdin, "input_reply", Map.of("value", "φ 1"));
    client.receive(client.shell);
    assertThat(text(client.published(answered))).isEqualTo("φ 1");
    assertThat(text("System.in.read()")).isEqualTo("-1");
  }

  @Test
  void progressUpdatesInPlace() {
    List<Answer> answers =
        client.run(
            """
            try (var bar = progress("Checking", 2)) {
              Thread.sleep(250);
              bar.advance();
              bar.advance();
            }""");
    assertThat(answers)
        .extracting(Answer::type)
        .containsOnlyOnce("display_data")
        .endsWith("update_display_data");
    assertThat(text(answers)).startsWith("Checking").contains("1/2").endsWith("2/2");
  }

  @Test
  void completionCountsCodePoints() {
    JsonObject reply =
        client.ask("complete_request", Map.of("code", "/*😀*/ displ", "cursor_pos", 11));
    assertThat(reply.get("matches").toString()).contains("display(");
    assertThat(reply.get("cursor_start").getAsInt()).isEqualTo(6);
    assertThat(client.ask("inspect_request", Map.of("code", "display", "cursor_pos", 3)).toString())
        .contains("String display(Object value, String... mimeTypes)", "Shows a value");
  }

  @Test
  void onlyTheTopOfACellCanHaveAMagic() {
    assertThat(text("int m = 7\n%4;\n\"\"\"\n%x\"\"\" + m")).isEqualTo("%x3");
    assertThat(text("%help")).contains("display(Object value, ", "%%shout NAME");
    assertThat(text("%jar x")).contains(":1:1: there is no magic %jar; the nearest is %jars");
  }

  @Test
  void aCellMagicBindsATypedVariableOrPointsAtTheLine() {
    client.run("%%shout loud\nabc");
    assertThat(text("loud.substring(2)")).isEqualTo("BC");
    assertThat(text("%%shout loud\nabc\nd!")).endsWith(":3:2: too loud\n    d!\n     ^");
    assertThat(text("loud.length()")).isEqualTo("4");
    assertThat(text("%%shout\nabc")).contains("needs the name of a variable");
    assertThat(text("%%shout int\nabc")).contains("'int' cannot be the name");
  }

  @Test
  void jarsAddsALibraryAndRefusesAnythingElse(@TempDir Path folder) throws IOException {
    Path source =
        Files.writeString(
            folder.resolve("Extra.java"),
            "package extra; public class Extra { public static int n = 9; }");
    ToolProvider.getSystemJavaCompiler().run(null, null, null, source.toString());
    try (JarOutputStream jar =
        new JarOutputStream(Files.newOutputStream(folder.resolve("an extra.jar")))) {
      jar.putNextEntry(new JarEntry("extra/Extra.class"));
      Files.copy(folder.resolve("Extra.class"), jar);
    }
    assertThat(text("%jars " + source)).contains("cannot read");
    assertThat(text("%jars " + folder + "/*.zip")).contains("no file matches");
    assertThat(text("%jars " + folder + "/*.jar\nextra.Extra.n")).isEqualTo("9");
  }

  private static String shout(SourceText body) {
    if (body.text().contains("!")) {
      throw body.error(body.text().indexOf('!'), "too loud");
    }
    return body.text().toUpperCase(Locale.ROOT);
  }

  private static String status(JsonObject reply) {
    return reply.get("status").getAsString();
  }

  private String text(String code) {
    return text(client.run(code));
  }

  private static String text(List<Answer> answers) {
    return answers.stream().map(KernelTest::text).collect(joining());
  }

  private static String text(Answer answer) {
    JsonObject content = answer.content();
    return switch (answer.type()) {
      case "execute_input" -> "";
      case "stream" -> content.get("text").getAsString();
      case "error" ->
          content.getAsJsonArray("traceback").asList().stream()
              .map(line -> line.getAsString())
              .collect(joining("\n"));
      default -> content.getAsJsonObject("data").get("text/plain").getAsString();
    };
  }
}
