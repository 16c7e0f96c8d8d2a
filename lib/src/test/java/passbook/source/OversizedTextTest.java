package passbook.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import passbook.experiment.Programs;
import passbook.graph.Graph;
import passbook.graph.Opcode;
import passbook.lir.Lir;
import passbook.lir.Machine;

/** Texts that fit the limit on a file, and would not fit a small heap or a terminal. */
class OversizedTextTest {
  private static final String TOO_MANY = "the text passes the limit of 1000000 words";

  @Test
  void brilIsRefusedAtTheFirstWordTooMany() {
    assertThatThrownBy(() -> parse("a.bril", "@main {\n" + "nop;\n".repeat(Limits.WORDS) + "}"))
        .hasMessage("a.bril:1000001:1: " + TOO_MANY);
    String arguments = "{\"functions\": [{\"instrs\": [{\"args\": [";
    assertThatThrownBy(() -> parse("a.json", arguments + "\"a\",".repeat(Limits.WORDS + 1)))
        .hasMessageEndingWith(TOO_MANY);
  }

  @Test
  void graphsAndLirAreRefusedAtTheFirstWordTooMany() {
    String operands = " r = return (" + "a,".repeat(Limits.WORDS) + "a)";
    assertThatThrownBy(() -> parse("a.graph", "graph static f(): int\n" + operands))
        .hasMessageEndingWith(TOO_MANY);
    SourceText lir = new SourceText("a.lir", operands);
    assertThatThrownBy(() -> Lir.parse(lir, Machine.generic(4)))
        .hasMessage("a.lir:1:2000010: " + TOO_MANY);
  }

  @Test
  void deepJsonNamesTheLimit() {
    assertThatThrownBy(() -> parse("a.json", "{\"other\":" + "[".repeat(Limits.NESTING + 1)))
        .hasMessageEndingWith(": brackets nest more than 200 deep");
  }

  /** With every variable on every edge, the edges into the last block would take 1.6 GB. */
  @Test
  void anEdgeOfBrilKeepsOnlyWhatIsLive() {
    StringBuilder text = new StringBuilder("@main(c: bool) {\n");
    for (int index = 0; index < 20_000; index++) {
      text.append("v" + index + " = id c; br c .end .b" + index + "; .b" + index + ":\n");
    }
    Graph graph = Programs.parse(new SourceText("a.bril", text + ".end: }")).graph("main");
    assertThat(graph.nodes(Opcode.IF)).hasSize(20_000);
    assertThat(graph.nodes(Opcode.PHI)).isEmpty();
  }

  @Test
  void anErrorQuotesOnlyTheStartOfALongNameOrList() {
    assertThat(new InputException("a", 1, 2, "x".repeat(100_000) + " is never defined"))
        .hasMessage("a:1:2: " + "x".repeat(300) + "... is never defined");
    assertThat(new InputException("a", "it takes " + "int, ".repeat(100_000)).getMessage())
        .hasSizeLessThan(5_000)
        .endsWith("...");
  }

  private static void parse(String name, String text) {
    Programs.parse(new SourceText(name, text));
  }
}
