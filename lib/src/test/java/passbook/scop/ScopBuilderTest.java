package passbook.scop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import passbook.isl.IslMap;

class ScopBuilderTest {
  static ScopBuilder scale() {
    return new ScopBuilder("scale")
        .statement("[n] -> { S[i] : 0 <= i < n }", "[i]")
        .load("x", "A[i]")
        .statement("[n] -> { T[i] : 0 <= i < n }", "[i, 1]")
        .compute("y", "x", "*", "2")
        .store("B[i]", "y");
  }

  private static List<String> accesses(Statement statement) {
    return statement.accesses().stream()
        .map(access -> access.kind() + " " + access.array().name())
        .toList();
  }

  @Test
  void aValueCrossesStatementsInAScalar() {
    Scop scop = scale().build();
    assertThat(accesses(scop.statements().get(0))).containsExactly("READ A", "MUST_WRITE MemRef_x");
    assertThat(accesses(scop.statements().get(1))).containsExactly("READ MemRef_x", "MUST_WRITE B");
    assertThat(scop.statements().get(0).schedule()).isEqualTo(IslMap.parse("{ S[i] -> [i, 0] }"));
  }

  @Test
  void aPhiIsWrittenByItsSenders() {
    Scop scop =
        new ScopBuilder("sum")
            .statement("{ Start[] }", "[0]")
            .incoming("sum", "0")
            .statement("{ Add[i] : 0 <= i < 4 }", "[1, i]")
            .phi("sum")
            .compute("next", "sum", "+", "1")
            .incoming("sum", "next")
            .build();
    assertThat(accesses(scop.statements().get(1)))
        .containsExactly("READ MemRef_sum__phi", "MUST_WRITE MemRef_sum__phi");
  }

  @Test
  void mistakesAreNamed() {
    assertThatThrownBy(() -> scale().store("B[i]", "z").build())
        .hasMessageContaining("z is not defined");
    assertThatThrownBy(() -> scale().store("B[i, i]", "y").build())
        .hasMessageContaining("subscripts");
    assertThatThrownBy(() -> scale().statement("{ U[] }", "[0, 1]").build())
        .hasMessageContaining("same time");
    assertThatThrownBy(() -> scale().statement("{ U[] }", "[-1]").store("C[0]", "x").build())
        .hasMessageContaining("read before");
  }

  @Test
  void aRedirectionMustFitItsStatementAndItsArray() {
    Scop scop = scale().build();
    Statement load = scop.statements().get(0);
    ScopArray array = scop.array("A").orElseThrow();
    for (String misfit :
        List.of("{ S[i] -> B[i] }", "{ S[i] -> A[i, i] }", "{ S[i] -> A[[i] -> []] }")) {
      assertThatThrownBy(() -> load.withRedirected(0, array, IslMap.parse(misfit)))
          .hasMessageContaining("does not lead to elements of double A[*]");
    }
    assertThatThrownBy(() -> load.withRedirected(0, array, IslMap.parse("{ T[i] -> A[i] }")))
        .hasMessageContaining("does not start from [n] -> { S[i] }");
    assertThatThrownBy(() -> load.withRedirected(2, array, IslMap.parse("{ S[i] -> A[i] }")))
        .hasMessage("S has no access 2; it has 2, counted from 0");
    assertThatThrownBy(
            () -> scop.withStatements(scop.statements().subList(1, 2)).withStatement(load))
        .hasMessage("this SCoP has no statement S to replace");
  }
}
