package passbook.graph;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import passbook.experiment.GraphText;
import passbook.frontend.bril.BrilProgram;
import passbook.graph.text.OpParser;
import passbook.graph.text.OpPrinter;
import passbook.source.Lexer;
import passbook.source.SourceText;

/** Names that Java source cannot have, but Bril and class files can, survive the text form. */
class UnusualNamesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {"less.one", "int.x", "a..b", ".hidden", "last.", "static", "v2", "a b", ""})
  void aBrilFunctionKeepsItsName(String name) {
    String json =
        """
        {"functions": [{"name": "NAME", "instrs": [{"op": "call", "funcs": ["NAME"]}]}]}
        """
            .replace("NAME", name);
    Graph graph = BrilProgram.parse(new SourceText("names.json", json)).graph(name);
    assertThat(GraphText.parse(graph.toString())).isEqualTo(graph);
  }

  @ParameterizedTest
  @ValueSource(strings = {"int", "void", "a/int", "Test$adds (two)$1", "x]", "static"})
  void aClassKeepsItsName(String name) {
    String type = "L" + name + ";";
    Method method = new Method(name, "f", "([" + type + ")" + type, false);
    Lexer lexer = new Lexer(new SourceText("method", OpPrinter.method(method)));
    assertThat(new OpParser(lexer).method()).isEqualTo(method);
    assertThat(method.resultType()).isEqualTo(type);
  }
}
