package passbook.jupyter;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.GeneralSecurityException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import passbook.jupyter.magic.Magics;
import passbook.notebook.Passbook;

/** Builds, explains and moves through a kernel on loopback, as a student would. */
@Timeout(120)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class GraphCellsTest {
  private Kernel kernel;
  private Client client;

  @BeforeAll
  void start() throws GeneralSecurityException {
    kernel = new Kernel(Client.loopback(), Magics.standard(), "1.2");
    client = new Client(kernel.connection());
    client.run("class Box { int a, b, size; }");
  }

  @AfterAll
  void stop() {
    client.close();
    kernel.close();
  }

  private String answers(String cell) {
    return client.run(cell).toString();
  }

  @Test
  void aGraphCellBindsAGraphWhoseReadsCanBeMovedAndCharted() {
    client.run("%%graph g\n" + Passbook.dataset("kills.graph").text());
    assertThat(answers("why(schedule(g), \"x\")")).contains("the last block allowed is B0");
    assertThat(answers("verify(move(schedule(g), \"x\", 1))")).contains("ILLEGAL", "touch()");
    assertThat(answers("chart(move(schedule(g), \"x\", 2), schedule(g, c -> c.latest()))"))
        .contains("text/html", "placed by hand");
  }

  @Test
  void aBuiltGraphRunsOnTheNotebooksClassesAndAnIllegalMoveShows() {
    client.run(
        """
        var code = builder("held");
        var a = code.field(Box.class, "a");
        var box = code.parameter("box", Box.class);
        var n = code.parameter("n", int.class);
        var x = code.read(box, a).named("x");
        code.write(box, a, n).call("log").beginIf(n).returns(x).endIf().returns(n);
        var s = schedule(code.build());
        """);
    assertThat(answers("\"got \" + run(s, new Box(), 7).value()")).contains("got 0");
    assertThat(answers("\"got \" + run(move(s, \"x\", 1), new Box(), 7).value()"))
        .contains("got 7");
  }

  @Test
  void aGraphCellWithoutAHeaderSaysWhatToAdd() {
    assertThat(answers("%%graph bare\nn0 = start\nn1 = return"))
        .contains("graph static pick(Box, int): int");
  }

  @Test
  void aLirCellBindsLirOrAnAllocationAsItsTextHasLocations() {
    client.run(
        "%%lir code\nB0:\n  x: int fixed r0 = start // no @ counts here\n  y = add.int (x, #1)\n  return (y fixed r0)");
    assertThat(answers("chart(allocate(code, homes -> homes.values().forEach(homes::spill)))"))
        .contains("text/html", "spill[");
    client.run(
        "%%lir wrong\nB0:\n  x: int fixed r0 @r0 = start\n  y @r1 = add.int (x @r0, #1)\n  return (y fixed r0 @r0)");
    assertThat(answers("verify(wrong).isValid()")).contains("false");
  }

  @Test
  void theGraphOfAnEditedMethodRunsItsNewLambdasAndClasses() {
    client.run(
        "int top(int x) { return x; } class Sum { private int n = 5; int get() { return n; } }");
    client.run("var sum = new Sum();");
    client.run(
        """
        int top(int x) {
          assert x > 0;
          IntSupplier twice = () -> 2 * x;
          return twice.getAsInt() + new Object() { int get() { return 100; } }.get();
        }
        class Sum { private int n = 5; int get() { IntSupplier f = () -> n * 3; return f.getAsInt(); } }""");
    assertThat(answers("run(schedule(graph(\"top\")), 2)")).contains("returned 104");
    assertThat(answers("run(schedule(graph(\"Sum.get\")), sum)")).contains("returned 15");
  }

  @Test
  void aGraphKeepsTheClassThatItWasMadeWith() {
    client.run("class Counter { int a; int next() { return ++a; } }");
    client.run("int first() { return new Counter().next(); } var early = graph(\"first\");");
    client.run("class Counter { int a = 5, b; int next() { return a += 2; } }");
    assertThat(answers("run(schedule(early))")).contains("returned 1");
    assertThat(answers("run(schedule(graph(\"first\")))")).contains("returned 7");
  }

  @Test
  void aBrilCellIsScheduledAllocatedAndBroken() {
    client.run("%%bril sieve\n" + Passbook.dataset("sieve.bril").text());
    client.run("var a = allocate(schedule(graph(sieve, \"main\"), UNFENCED), 3);");
    assertThat(answers("verifyIntervals(a).isValid()")).contains("true");
    assertThat(answers("\"valid: \" + verify(inject(a, Fault.DROPPED_RELOAD)).isValid()"))
        .contains("valid: false");
  }

  @Test
  void aPassOverAScopIsVerifiedInACell() {
    assertThat(answers("verify(delicm(scop(dataset(\"gemm.ll\"))))")).contains("Same arrays");
  }
}
