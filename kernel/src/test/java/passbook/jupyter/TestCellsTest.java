package passbook.jupyter;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.GeneralSecurityException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import passbook.jupyter.magic.Magics;

@Timeout(120)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class TestCellsTest {
  private final Kernel kernel;
  private final Client client;

  TestCellsTest() throws GeneralSecurityException {
    kernel = new Kernel(Client.loopback(), Magics.standard(), "1.2");
    client = new Client(kernel.connection());
  }

  @BeforeAll
  void declare() {
    client.run(
        """
        int limit = 7;
        int twice(int x) { return 2 * x; }
        class Box { int a, b; }
        int pick(Box box, boolean flag) {
          int x = box.a;
          box.a = 1;
          if (flag) { box.b = 2; return x; }
          return 0;
        }
        """);
  }

  @AfterAll
  void close() {
    client.close();
    kernel.close();
  }

  @Test
  void bareTestsAndClassesSeeTheNotebookAndLeaveNothingInIt() {
    assertThat(
            test(
                """
                import static org.junit.jupiter.api.Assumptions.*;
                int base;
                @BeforeEach void prepare() { base = limit; }
                @Test @DisplayName("twice seven") void zebra() { assertEquals(14, twice(base)); }
                @ParameterizedTest @ValueSource(ints = {1, 2})
                void even(int x) { assertEquals(0, twice(x) % 2); }
                @Test @Disabled void off() { fail(); }
                @Test void assumes() { assumeTrue(false, "no"); }
                class Inner { @Test void one() { assertEquals(7, base); } }
                static class Apart { @Test void two() { assertTrue(limit > 0); } }
                record Pair(int left, int right) {}
                """))
        .isEqualTo(
            """
            passed     twice seven
            passed     even(int) > [1] x=1
            passed     even(int) > [2] x=2
            skipped    off()
                       @Disabled
            skipped    assumes()
                       Assumption failed: no
            passed     Inner > one()
            passed     Apart > two()
            5 passed, 2 skipped""");
    assertThat(shown("limit")).isEqualTo("7");
    assertThat(shown("Test.class")).contains("cannot find symbol");
  }

  @Test
  void aFailureNamesItsLineFailsTheCellAndStaysText() {
    String cell =
        "%%test\n@Test void fine() {}\n@Test void bad() {\n  assertEquals(\"<b>\", \"x\");\n}";
    assertThat(shown(cell))
        .contains("expected: <<b>> but was: <x>", "]:4, in bad: assertEquals(")
        .endsWith("error: tests: 1 passed, 1 failed");
    assertThat(client.run(cell).toString()).contains("expected: &lt;&lt;b&gt;&gt;");
  }

  @Test
  void badCellsAreExplained() {
    assertThat(test("void helper() {}")).contains("error: ", "has no test");
    assertThat(test("@Test void a() {\n int x = \"\"; }")).contains(":3:10: incompatible types");
    assertThat(test("@Test void a() { missing(); }")).contains("missing").doesNotContain("$");
    assertThat(test("@Test void a() {")).contains("reached end of file");
    assertThat(test("} class Other {")).contains(":2:1: this brace closes nothing");
    assertThat(test("@Test void a() {}\n@Test private void b() {}"))
        .contains("must not be private", "error: ")
        .doesNotContain("$");
    assertThat(test("@BeforeAll static void a() { twice(1 / (limit - 7)); }\n@Test void b() {}"))
        .contains("ArithmeticException: / by zero", "error: ");
  }

  @Test
  void anUnansweredTestFailsTheCellOnlyBesideAFailure() {
    String stub = "@Test void stub() { throw unanswered(); }\n";
    assertThat(test(stub)).contains("1 unanswered", "Not answered yet").doesNotContain("error: ");
    assertThat(test(stub + "@Test void bad() { fail(); }")).contains("error: tests: 1 failed");
  }

  @Test
  void aCellEarnsTheShareOfItsTestsThatPass() {
    assertThat(
            test(
                """
                @ParameterizedTest @ValueSource(ints = {1, 2, 9})
                void small(int x) { assertTrue(x < limit); }
                @Test void stub() { throw unanswered(); }
                @Disabled class Off { @Test void a() {} @Test void b() {} }
                static class Unready {
                  @BeforeAll static void prepare() { fail(); }
                  @Test void a() {}
                  @Test void b() {}
                }
                """))
        .contains("Partial credit: 2 of 6.");
  }

  @Test
  void aHiddenTestFailsWithoutItsSource() {
    String cell =
        """
        %%%%test
        // BEGIN HIDDEN TESTS
        @Test void hidden() { assertTrue(twice(%s) == 0); }
        // END HIDDEN TESTS
        @Test void open() { assertTrue(twice(1234) == 0); }
        """;
    assertThat(shown(cell.formatted("4321")))
        .contains(":3, in hidden: (a hidden test)", "twice(1234)")
        .doesNotContain("4321");
    assertThat(
            client.run(cell.formatted("\"4321\"")).stream()
                .filter(answer -> answer.type().equals("error")))
        .singleElement()
        .asString()
        .contains("incompatible types", "(a hidden test)")
        .doesNotContain("4321");
  }

  @Test
  void anEndlessTestCanBeInterrupted() {
    assertThat(
            test(
                """
                @Test void spin() {
                  var session = passbook.shell.Session.current();
                  new Thread(() -> session.interrupt("interrupted")).start();
                  while (limit > 0) {}
                }
                """))
        .contains("error: interrupted");
    assertThat(test("@Test void next() {}")).endsWith("1 passed");
  }

  @Test
  void assertionsOfTheFieldHoldOrSayWhyNot() {
    assertThat(
            test(
                """
                Schedule s = schedule(graph("pick"));
                Allocation a = allocate(s, 3);
                @Test void right() {
                  assertReadIn(s, "x", 0);
                  assertPrecedes(s, "x", "box.a = 1");
                  assertPrecedes(s, "x", "box.b = 2");
                  assertLegal(s);
                  assertVerifies(a);
                }
                @Test void block() { assertReadIn(s, "x", 1); }
                @Test void order() { assertPrecedes(s, "box.a = 1", "x"); }
                @Test void path() { assertPrecedes(s, "box.b = 2", "x"); }
                @Test void legal() { assertLegal(move(s, "x", 1)); }
                @Test void verifies() { assertVerifies(inject(a, Fault.WRONG_REGISTER)); }
                """))
        .contains(
            "passed     right()",
            "expected x in B1, but it is in B0",
            "it comes after it in B0",
            "a path reaches B0 without passing B",
            "the schedule is ILLEGAL",
            "1 passed, 5 failed");
  }

  @Test
  void theNotebooksOwnClassWinsOverJUnitsOfTheSameName() {
    client.run("record Arguments(int count) {}");
    assertThat(test("@Test void own() { assertEquals(3, new Arguments(3).count()); }"))
        .endsWith("1 passed");
  }

  private String test(String body) {
    return shown("%%test\n" + body);
  }

  private String shown(String cell) {
    StringBuilder text = new StringBuilder();
    for (Client.Answer answer : client.run(cell)) {
      var content = answer.content();
      if (content.has("data")) {
        text.append(content.getAsJsonObject("data").get("text/plain").getAsString());
      } else if (content.has("text")) {
        text.append(content.get("text").getAsString());
      } else if (content.has("evalue")) {
        text.append("\nerror: ").append(content.get("evalue").getAsString());
      }
    }
    return text.toString();
  }
}
