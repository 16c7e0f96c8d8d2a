package passbook.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Modifier;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Graph;
import passbook.graph.Opcode;

/** A cell means what javac would make of it. */
class OrdinaryCellsTest {
  private final TestShell cells = new TestShell();

  @AfterEach
  void close() {
    cells.close();
  }

  @Test
  void aFinalIsAConstantWhateverIsCompiledAgain() throws CellException {
    cells.run(
        """
        final int PUSH = 1, POP = PUSH + 999;
        static final String NAME = "a" + POP;
        final var NEXT = PUSH + 5;
        final int[] table = {7};
        final int drawn = table[0];
        int effect(int op) { switch (op) { case PUSH: return 1; case POP, NEXT: return -1; default: return drawn; } }
        int named(String name) { return switch (name) { case NAME -> PUSH; default -> 0; }; }""");
    assertThat(cells.run("effect(1000) + \" \" + effect(3) + named(\"a1000\")")).isEqualTo("-1 71");
    assertThat(graph("effect").nodes(Opcode.LOAD)).isEmpty();
    assertThat(cells.failure("PUSH = 2").report()).contains("final variable PUSH");
    assertThat(cells.failure("void clear() { table = null; }").report())
        .contains("final variable table");

    cells.run("final int PUSH = 3; import java.time.*;");
    assertThat(cells.run("effect(3) + \" \" + effect(6) + named(\"a1000\")")).isEqualTo("1 -13");
    assertThat(cells.shell.takeWarnings()).isEmpty();
    assertThat(
            cells.run(
                "final long size = 1; long twice() { return 2 * size; } long size = 2; size++; twice()"))
        .isEqualTo(6L);
  }

  @Test
  void aSealedTypePermitsTheSubtypesOfItsCell() throws CellException {
    String cell =
        """
        sealed interface Tok<T> /* { */ { int size(); record End() implements Tok<Void> { public int size() { return 0; } } }
        record Word(String s) implements Tok<String> { @Override public int size() { return s.length(); } }
        non-sealed interface Open extends Tok<Void> {}
        sealed abstract class Mark implements Tok<Void> { public int size() { return 1; } }
        non-sealed class Comma extends Mark {}
        """;
    assertThat(cells.run(cell + "new Comma().size() + Tok.class.getPermittedSubclasses().length"))
        .isEqualTo(5);
    assertThat(cells.shell.takeWarnings()).isEmpty();
    cells.run("Tok<String> kept = new Word(\"ab\");");
    assertThat(cells.run(cell.replace("s.length()", "-s.length()") + "kept.size()")).isEqualTo(-2);
    assertThat(
            cells.run(
                cell
                    + "final class Dot extends Mark {} Mark.class.getPermittedSubclasses().length"))
        .isEqualTo(2);
    assertThat(cells.failure("final class Late extends Mark {}").report()).contains("sealed");
  }

  @Test
  void aVariantMayBeAddedOrNamedLikeAnImportOrComeInALaterCell() throws CellException {
    cells.run("sealed interface Set permits Date {} record Date(int v) implements Set {}");
    assertThat(
            cells.run(
                """
                sealed interface Set permits Date, Stack { default Set up() { return new Stack(this); } int depth(); }
                record Date(int v) implements Set { @Override public int depth() { return 0; } }
                int base = 10;
                record Stack(Set below) implements Set { @Override public int depth() { return below.depth() + 1; } }
                new Date(1).up().up().depth() + base"""))
        .isEqualTo(12);
    cells.run("sealed interface Shape permits Any, Dot { int n(); }");
    cells.run("non-sealed interface Any extends Shape {}");
    assertThat(
            cells.run(
                "record Dot() implements Shape { @Override public int n() { return 4; } } new Dot().n()"))
        .isEqualTo(4);
  }

  @Test
  void aDeclarationSeesTheLaterOnesOfItsCellAndARealMistakeIsStillReported() throws CellException {
    cells.run("int f() { return g(); } int g() { return 1; }");
    assertThat(cells.run("String f() { return g(); } String g() { return \"s\"; } f()"))
        .isEqualTo("s");
    assertThat(
            cells
                .failure(
                    "sealed interface A permits Timer {}\nrecord Timer() implements A { int n() { return \"\"; } }")
                .report())
        .contains("cell:2:", "String cannot be converted to int");
    assertThat(cells.failure("new Timer().n()").report()).doesNotContain("NullPointer");
  }

  @Test
  void overloadsCallEachOtherAndTheirNameMeansTheLast() throws CellException {
    cells.run(
        "int one() { return 1; } int pick(int a) { return a; } int pick(String pick) { return 20; }");
    cells.run("int pick(long a) { return pick((int) a) + pick(\"\") + one(); }");
    assertThat(cells.run("pick(300L)")).isEqualTo(321);
    assertThat(cells.run("short one() { return 2; } pick(300L)")).isEqualTo(322);
    assertThat(graph("pick").method().descriptor()).isEqualTo("(J)I");
    assertThat(cells.run("int pick(int a) { return -a; } pick(300L)")).isEqualTo(-278);
    assertThat(graph("pick").method().descriptor()).isEqualTo("(I)I");
    assertThat(graph("pick(long)").method().descriptor()).isEqualTo("(J)I");
  }

  @Test
  void overloadsOutliveAChangeOfATypeThatOneTakes() throws CellException {
    cells.run(
        "class Box { int a = 1; } int size(Box box) { return box.a; } int size(int n) { return n; }");
    cells.run("int size(Box a, Box b) { return size(a) + size(b); } int all() { return size(1); }");
    assertThat(cells.run("int size(double n) { return 0; } all()")).isEqualTo(1);
    assertThat(cells.run("class Box { int a = 2, b; } size(new Box()) + size(10)")).isEqualTo(12);
    assertThat(cells.shell.takeWarnings()).isEmpty();
  }

  @Test
  void aVolatileVariableIsOneUntilItIsDeclaredAgain() throws CellException {
    cells.run("volatile int first, second; int plain; int sum() { return first + plain; }");
    assertThat(volatileFields()).containsExactly("first", "second");
    assertThat(cells.run("int first = 1; volatile int plain = 2; sum()")).isEqualTo(3);
    assertThat(volatileFields()).containsExactly("plain", "second");
  }

  private Stream<String> volatileFields() {
    ClassNode notebook = new ClassNode();
    new ClassReader(cells.classes().bytes("Notebook").orElseThrow()).accept(notebook, 0);
    return notebook.fields.stream()
        .filter(field -> Modifier.isVolatile(field.access))
        .map(field -> field.name);
  }

  @Test
  void codeThatOverflowsJavacIsRefusedInWords() throws CellException {
    for (String value :
        List.of("(".repeat(20_000) + "1" + ")".repeat(20_000), "1" + "+1".repeat(30_000))) {
      assertThatThrownBy(() -> cells.run("int deep = " + value + ";"))
          .hasMessageContaining("nests too deep");
    }
    assertThat(cells.run("1 + 1")).isEqualTo(2);
  }

  @Test
  void aStatementIsToldOfADeclarationBelowIt() {
    assertThat(cells.failure("int size = twice(4); int twice(int n) { return 2 * n; }").report())
        .endsWith("move the declaration of twice above this");
  }

  @Test
  void aRecordsConstructorNeedNotBePublic() throws CellException {
    cells.run("record Size(int n) { Size { n = Math.abs(n); } private Size() { this(1); } }");
    cells.run(
        "record Pair<T>(T a, T b) { @Deprecated Pair(T a, T b) { this.a = b; this.b = a; } }");
    assertThat(cells.run("new Size(-2).n() + new Pair<>(10, 20).a()")).isEqualTo(22);
  }

  @Test
  void aComparisonIsNotTakenForAGenericType() throws CellException {
    assertThat(cells.run("int low = 1, high = 2; low < high")).isEqualTo(true);
    assertThat(cells.run("low < high ? low : high")).isEqualTo(1);
    assertThat(cells.run("low < Math.abs(high) && high > 2;")).isEqualTo(false);
  }

  @Test
  void aMethodsNameFollowsTheImports() throws CellException {
    cells.run(
        "import java.math.*; import java.sql.Date; import static java.lang.Integer.bitCount;");
    assertThat(graph("BigInteger.signum").method().owner()).isEqualTo("java/math/BigInteger");
    assertThat(graph("Date.toString").method().owner()).isEqualTo("java/sql/Date");
    assertThat(graph("bitCount").method().owner()).isEqualTo("java/lang/Integer");
  }

  @Test
  void aMisspeltNameGetsTheNearest() throws CellException {
    cells.run("int score(int x) { return x; } Object graph(String name) { return name; }");
    assertThat(cells.failure("scroe(1)").report()).endsWith("the nearest name is score");
    assertThat(cells.failure("Integer.MAX_VALU").report())
        .endsWith("the nearest name is MAX_VALUE");
    assertThat(cells.failure("var n = \"\".lenght();").report())
        .endsWith("the nearest name is length");
    assertThat(cells.failure("nothingLikeIt(1)").report()).doesNotContain("nearest");
    assertThat(cells.failure("graph(score)").report()).endsWith("graph(\"score\")");
    cells.run("int twice(int count) { return 2 * cuont; }");
    assertThat(cells.shell.takeWarnings())
        .singleElement()
        .asString()
        .endsWith("the nearest name is count");
  }

  @Test
  void completionCutsACellAsRunningItDoes() {
    String cell =
        "sealed interface A {} non-sealed class B implements A {} do {} while (false); Math.ab";
    assertThat(cells.shell.assistant().complete(cell, cell.length()).matches()).contains("abs(");
  }

  private Graph graph(String name) {
    return JavaProgram.of(cells.classes()).graph(name);
  }
}
