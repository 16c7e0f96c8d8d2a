package passbook.shell.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import passbook.shell.TestShell;
import passbook.source.SourceText;

class SplitterTest {
  private static final List<String> SNIPPETS =
      List.of(
          "int size = switch (3) { case 0 -> throw new Error(); default -> 8; };",
          "switch (3) { case 0 -> throw new Error(); default -> f(); }",
          "non-sealed class Open extends Shut {}",
          "sealed interface Shut permits Open {}",
          "import static java.lang.Math.*;",
          "import java.util.List;",
          "int a = 1, b[] = {2}, c;",
          "static var kept = 1;",
          "@Deprecated public static <T> T same(T t) { return t; }",
          "abstract int later();",
          "record Point(int x) {}",
          "enum Side { LEFT, RIGHT }",
          "if (a < b) f(); else { g(); }",
          "do a++; while (a < 3);",
          "outer: for (;;) break outer;",
          "try { f(); } catch (Error e) {} finally {}",
          "{ f(); }",
          "a + 1;",
          "a < b;",
          "a < b.length ? a : 0;",
          "switch (a) { default -> 2; } + 1;",
          "++a;",
          "new int[] {1};",
          "/* ; } */ String s = \"\"\"\n  }; // \"\n  \"\"\";",
          "Runnable r = () -> { return; };");

  @Test
  void snippetsComeApartInAnyOrder() {
    Random random = new Random(1);
    for (int round = 0; round < 10; round++) {
      List<String> snippets = new ArrayList<>(SNIPPETS);
      Collections.shuffle(snippets, random);
      Splitter.Split split = split(String.join(round % 2 == 0 ? "\n" : "", snippets));
      assertThat(split.error()).isEmpty();
      assertThat(split.pieces()).extracting(piece -> piece.source().strip()).isEqualTo(snippets);
    }
  }

  @Test
  void aDamagedCellIsWholeOrHasAnError() {
    Random random = new Random(2);
    for (int round = 0; round < 200; round++) {
      int first = random.nextInt(SNIPPETS.size() - 2);
      StringBuilder cell = new StringBuilder(String.join("\n", SNIPPETS.subList(first, first + 3)));
      int place = random.nextInt(cell.length());
      cell.replace(place, place + random.nextInt(3), "" + "{}();\" <#".charAt(random.nextInt(9)));
      Splitter.Split split = split(cell.toString());
      String taken = String.join("", split.pieces().stream().map(Splitter.Piece::source).toList());
      if (split.error().isEmpty()) {
        assertThat(taken.replaceAll("[;\\s]", ""))
            .isEqualTo(cell.toString().replaceAll("[;\\s]", ""));
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          f(); g() h()               | 1:9: ';' expected
          f(); 1 2                   | 1:7: ';' expected
          f(); int[] a = {1} g();    | 1:19: ';' expected
          f(); } g();                | 1:6: this '}' closes nothing
          f(); }} class A { {        | 1:6: this '}' closes nothing
          f(); while (true)          | 1:18: reached end of file
          f(); int g()               | 1:13: reached end of file
          f(); int g() {             | 1:15: reached end of file
          f(); int g() { return 1 }  | 1:24: ';' expected
          f(); import java.;         | 1:18: <identifier> expected
          f(); /* g();               | 1:6: unclosed comment
          f(); if (a) return; g();   | 1:13: return outside a method
          """)
  void whatIsNotJavaIsReportedAfterWhatIs(String cell, String error) {
    Splitter.Split split = split(cell);
    assertThat(split.pieces()).extracting(Splitter.Piece::source).containsExactly("f();");
    assertThat(split.error().orElseThrow()).hasMessageStartingWith("cell:" + error);
  }

  @Test
  void aFailingAssertionAfterAThrowingCaseRuns() {
    try (TestShell cells = new TestShell()) {
      assertThat(cells.failure(SNIPPETS.get(0) + "\nassert size == 9 : size;")).hasMessage("8");
    }
  }

  private static Splitter.Split split(String cell) {
    return Splitter.split(new SourceText("cell", cell), 0);
  }
}
