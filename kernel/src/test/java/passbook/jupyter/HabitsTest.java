package passbook.jupyter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import passbook.jupyter.Client.Answer;
import passbook.jupyter.magic.Magic;
import passbook.jupyter.magic.Magics;
import passbook.jupyter.magic.MavenMagic;

/** What users of Jupyter and of other Java kernels expect. Maven sees only a folder. */
@Timeout(120)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class HabitsTest {
  private Path folder;
  private Kernel kernel;
  private Client client;

  @BeforeAll
  void start(@TempDir Path temporary) throws GeneralSecurityException, IOException {
    folder = temporary;
    Path settings =
        Files.writeString(
            folder.resolve("settings.xml"),
            """
            <settings><localRepository>%s</localRepository>
            <mirrors><mirror><id>folder</id><mirrorOf>*</mirrorOf><url>%s</url></mirror></mirrors></settings>"""
                .formatted(folder.resolve("local"), folder.resolve("remote").toUri()));
    List<Magic> magics = new ArrayList<>(Magics.standard().all());
    magics.removeIf(magic -> magic.name().equals("%maven"));
    magics.add(new Magic("%maven", "", "", call -> MavenMagic.run(call, Optional.of(settings))));
    kernel = new Kernel(Client.loopback(), new Magics(magics), "1.2");
    client = new Client(kernel.connection());
  }

  @AfterAll
  void stop() {
    client.close();
    kernel.close();
  }

  @Test
  void mavenAddsALibraryWithWhatItNeedsAndItsPackageCanBeSwept() throws IOException {
    publish("base", "4", "");
    String needs =
        "<dependency><groupId>acme</groupId><artifactId>%s</artifactId><version>1</version><scope>%s</scope></dependency>";
    publish(
        "top",
        "base.Lib.n() + 1",
        needs.formatted("base", "compile") + needs.formatted("absent", "test"));
    assertThat(text("%maven acme:top:1\ntop.Lib.n()")).isEqualTo("5");
    assertThat(text("methods(\"top\")")).isEqualTo("2 methods of top");
    assertThat(text("import top.Lib;\nrun(schedule(graph(\"Lib.n\"))).value()")).isEqualTo("5");
    assertThat(text("\n%maven acme:absent:1")).contains(":2:1: Maven cannot get acme:absent:1");
    assertThat(text("%maven acme:top")).contains("GROUP:ARTIFACT:VERSION");
  }

  @Test
  void severalMagicsMayOpenACellAndAFolderGivesItsJars() throws IOException {
    Path first = publish("first", "1", "");
    Path files = Files.createDirectory(folder.resolve("my files"));
    Files.writeString(files.resolve("word.txt"), "word");
    assertThat(text("%jars " + files)).contains("holds no jar");
    String magics = "// set up\n%jars " + first + "\n\n%classpath " + files + "\n";
    assertThat(
            text(
                magics
                    + "first.Lib.n() + new String(first.Lib.class.getResourceAsStream(\"/word.txt\").readAllBytes())"))
        .isEqualTo("1word");
    assertThat(text(magics + "int x = \"\";")).contains(":5:9: incompatible types");
    assertThat(text(magics + "%%bril b\n@main { print y; }")).contains(":6:");
    String code = magics + "Math.ab";
    assertThat(
            client
                .ask("complete_request", Map.of("code", code, "cursor_pos", code.length()))
                .toString())
        .contains("abs(");
  }

  @Test
  void aDisplayHasTheTypeAskedForAndCanBeUpdated() {
    Answer shown = last("var id = display(\"<b>1</b>\", \"text/html\");");
    assertThat(data(shown).get("text/html").getAsString()).isEqualTo("<b>1</b>");
    Answer updated =
        last(
            "for (int i = 0; i <= 5000; i++) updateDisplay(id, \"[\" + i + \"]\", \"application/json\");");
    assertThat(updated.type()).isEqualTo("update_display_data");
    assertThat(updated.content().get("transient")).isEqualTo(shown.content().get("transient"));
    assertThat(data(updated).get("application/json").toString()).isEqualTo("[5000]");
    assertThat(last("display(1)").type()).isEqualTo("display_data");
    assertThat(text("display(1, \"image/png\")")).contains("cannot be shown as image/png");
  }

  @Test
  void anImageAndAChartDrawThemselves() {
    for (String cell :
        List.of(
            "new java.awt.image.BufferedImage(8, 8, 1)",
            "new org.jfree.chart.JFreeChart(new org.jfree.chart.plot.XYPlot())")) {
      assertThat(data(last(cell)).get("image/png").getAsString()).startsWith("iVBORw0KGgo");
    }
  }

  @Test
  void aPicturesAdviceRunsAsPrinted() {
    Pattern advice = Pattern.compile("For more: <code>(.*?)</code>");
    String cell =
        "var s = schedule(graph(\"java.util.HashMap.getNode\"));\nsourceView(s).blocks(0, 1) // two";
    for (String expected :
        List.of(
            "sourceView(s).blocks(0, 1).blocks(2, 3)",
            "sourceView(s).blocks(0, 1).blocks(2, 3).blocks(4, 5)")) {
      String html = data(last(cell)).get("text/html").getAsString();
      cell = advice.matcher(html).results().findFirst().orElseThrow().group(1);
      assertThat(cell).isEqualTo(expected);
    }
    last("int many(int[] a) { int x = 0; " + "if (a[0] > 0) x++;".repeat(60) + " return x; }");
    String html =
        data(last("var big = schedule(graph(\"many\"));\nbig")).get("text/html").getAsString();
    cell = advice.matcher(html).results().reduce((first, second) -> second).orElseThrow().group(1);
    assertThat(cell).startsWith("picture(big).blocks(150, ");
    assertThat(data(last(cell)).get("image/svg+xml").getAsString()).contains("Showing B150 to");
  }

  @Test
  void anInterruptDropsWhatThePageHasYetToBeSent() {
    List<Answer> answers =
        client.run(
            "for (int i = 0; i < 90000; i++) System.out.println(i); passbook.shell.Session.current().interrupt(\"stop\"); 1");
    String printed =
        answers.stream()
            .filter(answer -> answer.type().equals("stream"))
            .map(answer -> answer.content().get("text").getAsString())
            .reduce("", String::concat);
    assertThat(printed).startsWith("0\n1\n").endsWith("is dropped\n");
    assertThat(printed.lines().count()).isLessThan(45_000);
  }

  @Test
  void omittedFlagsAreTrueAndAnUnknownCommIsClosed() {
    int count =
        client.ask("execute_request", Map.of("code", "1")).get("execution_count").getAsInt();
    client.send(
        client.shell,
        "execute_request",
        Map.of("code", "Thread.sleep(200); 1 / (1 - \"a\".length())"));
    client.send(client.shell, "execute_request", Map.of("code", "2"));
    assertThat(client.receive(client.shell).content().get("execution_count").getAsInt())
        .isEqualTo(count + 1);
    assertThat(client.receive(client.shell).content().get("status").getAsString())
        .isEqualTo("aborted");
    String open =
        client.send(client.shell, "comm_open", Map.of("comm_id", "c7", "target_name", "none"));
    Answer closed = client.published(open).get(0);
    assertThat(closed.type() + closed.content().get("comm_id").getAsString())
        .isEqualTo("comm_closec7");
  }

  @Test
  void theIpcTransportIsRefused() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("ipc.json"), "{\"transport\": \"ipc\", \"ip\": \"kernel\"}");
    assertThatThrownBy(() -> Kernel.run(file, "1")).hasMessageContaining("only tcp");
  }

  @Test
  void aTestCellCallsTheRealJudge() {
    client.run("double grade(Object exercise, Object answer) { return 1; }");
    assertThat(text("%%test\n@Test void t() { grade(Exercises.KILL_RULE, null); }"))
        .contains("Not answered yet");
  }

  /** Puts a library with the class {@code NAME.Lib} into the repository, and returns its folder. */
  private Path publish(String name, String result, String dependencies) throws IOException {
    Path home = Files.createDirectories(folder.resolve("remote/acme/" + name + "/1"));
    Files.writeString(
        home.resolve(name + "-1.pom"),
        "<project><modelVersion>4.0.0</modelVersion><groupId>acme</groupId><artifactId>%s</artifactId><version>1</version><dependencies>%s</dependencies></project>"
            .formatted(name, dependencies));
    Path source =
        Files.writeString(
            folder.resolve("Lib.java"),
            "package %s; public class Lib { public static int n() { return %s; } }"
                .formatted(name, result));
    String classes = folder.resolve("classes").toString();
    tool("javac", "-cp", classes, "-d", classes, source.toString());
    tool("jar", "cf", home.resolve(name + "-1.jar").toString(), "-C", classes, name);
    return home;
  }

  private static void tool(String name, String... arguments) {
    assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
        .isZero();
  }

  private Answer last(String cell) {
    List<Answer> answers = client.run(cell);
    return answers.get(answers.size() - 1);
  }

  private static JsonObject data(Answer answer) {
    assertThat(answer.content().keySet()).as(answer.toString()).contains("data");
    return answer.content().getAsJsonObject("data");
  }

  private String text(String cell) {
    Answer answer = last(cell);
    return answer.content().has("data")
        ? data(answer).get("text/plain").getAsString()
        : answer.content().toString();
  }
}
