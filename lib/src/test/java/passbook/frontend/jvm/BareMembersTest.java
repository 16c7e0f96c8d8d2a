package passbook.frontend.jvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.tree.LineNumberNode;
import passbook.source.SourceText;

class BareMembersTest {
  @Test
  void methodsFieldsAndClassesMayStandAsInACell() {
    JavaProgram program =
        compile(
            """
            import java.math.BigInteger; // {
            class Box { int a; int twice() { return pick(this) * 2; } }
            int low, high;
            @Deprecated int pick(Box box) {
              return box.a + low;
            }
            static List<BigInteger> none() { return null; } // end""");
    assertThat(program.find("pick").get(0).isStatic()).isTrue();
    assertThat(program.find("Box.twice")).hasSize(1);
    assertThat(
            new Classes((ClassSource) program.running())
                .code(program.find("pick").get(0))
                .instructions)
        .filteredOn(LineNumberNode.class::isInstance)
        .map(number -> ((LineNumberNode) number).line)
        .containsExactly(5);
  }

  @Test
  void anErrorIsPlacedInTheUsersText() {
    assertThatThrownBy(() -> compile("int a; int f() { return b; }"))
        .hasMessageContaining("text:1:25: cannot find symbol");
    assertThatThrownBy(() -> compile("int f() {\n  return 1\n}"))
        .hasMessageContaining("text:2:11: ';' expected");
  }

  @Test
  void anErrorKeepsItsPlaceWhenTheParserGivesUp() {
    String text =
        "class A { void f() { if (p > 0"
            + "{".repeat(130)
            + ") p = 1; } static int g() { return 1; } }";
    assertThatThrownBy(() -> compile(text)).hasMessageStartingWith("text:1:31: ");
  }

  private static JavaProgram compile(String text) {
    return JavaProgram.compile(new SourceText("text", text));
  }

  @Test
  void aClosingBraceTooManyIsBlamedWhereItStands() {
    for (String rest : List.of("", "int g() { return 2; }\n")) {
      SourceText text = new SourceText("A.java", "int f() {\n  return 1; }\n}\n" + rest);
      assertThatThrownBy(() -> JavaProgram.compile(text)).hasMessageStartingWith("A.java:3:1: ");
    }
  }
}
