package passbook.frontend.bril;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import passbook.alloc.LinearScan;
import passbook.experiment.GraphText;
import passbook.experiment.Options;
import passbook.experiment.Pipeline;
import passbook.experiment.Runs;
import passbook.graph.Graph;
import passbook.graph.Opcode;
import passbook.graph.Schedule;
import passbook.lir.Machine;
import passbook.run.Outcome;
import passbook.source.InputException;
import passbook.source.SourceText;
import passbook.verify.ScheduleChecker;

class BrilProgramTest {
  private static final String ONE_CELL = "@main { one = const 1; p: ptr<int> = alloc one; ";

  private static BrilProgram parse(String text) {
    return BrilProgram.parse(new SourceText("test", text));
  }

  /** What a program prints and how it ends, which must be the same before and after allocation. */
  private static String run(String text, Object... arguments) {
    Schedule schedule = Pipeline.schedule(parse(text).graph("main"));
    assertThat(ScheduleChecker.check(schedule).isLegal()).isTrue();
    String scheduled = capture(() -> Runs.run(schedule, arguments));
    assertThat(
            capture(() -> Runs.run(LinearScan.allocate(schedule, Machine.generic(4)), arguments)))
        .isEqualTo(scheduled);
    return scheduled;
  }

  private static String capture(java.util.function.Supplier<Outcome> run) {
    PrintStream original = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
    try {
      Outcome outcome = run.get();
      return printed.toString(StandardCharsets.UTF_8) + outcome.ending();
    } finally {
      System.setOut(original);
    }
  }

  @Test
  void runsTheSample() {
    assertThat(run(SourceText.read(Path.of("../datasets/sieve.bril")).text(), 100))
        .isEqualTo("25\nreturned");
  }

  @Test
  void printsEachType() {
    assertThat(
            run(
                """
        @main { a = const .1; b: float = const -0; c = const 1e10; d = fdiv b b; print a b c d;
          e = const '#'; n = const 128512; f = int2char n; g = clt e f; print e f g; print;
          h = float2bits b; i = bits2float h; print h i; }
        """))
        .isEqualTo(
            """
        0.10000000000000001 -0.00000000000000000 1.00000000000000000e+10 NaN
        # 😀 true

        -9223372036854775808 -0.00000000000000000
        returned""");
  }

  @Test
  void readsJsonWithExactIntegers() {
    assertThat(
            run(
                """
        {"functions": [{"name": "main", "instrs": [{"label": "top", "pos": {"row": 1}},
          {"op": "const", "dest": "n", "type": "int", "value": 9007199254740993},
          {"op": "const", "dest": "one", "value": 1},
          {"op": "alloc", "dest": "p", "type": {"ptr": "int"}, "args": ["one"]},
          {"op": "store", "args": ["p", "n"]}, {"op": "load", "dest": "m", "args": ["p"]},
          {"op": "free", "args": ["p"]}, {"op": "print", "args": ["m"]}]}]}
        """))
        .isEqualTo("9007199254740993\nreturned");
  }

  @Test
  void runsIrreducibleFlowAndALoopToTheEntry() {
    String text =
        """
        @main(n: int, odd: bool) {
        .top: one = const 1; br odd .a .b;
        .a: n = sub n one;
        .b: print n; more = gt n one; br more .a .end;
          print one;
        .end: odd = not odd; br odd .top .out;
        .out: }
        """;
    assertThat(run(text, 3, true)).isEqualTo("2\n1\nreturned");
    assertThat(run(text, 2, false)).isEqualTo("2\n1\n0\nreturned");
  }

  @Test
  void anUndefinedVariableFailsOnlyOnItsPath() {
    String text = "@main(set: bool) { br set .a .b; .a: x = const 4; .b: print x; }";
    assertThat(run(text, true)).isEqualTo("4\nreturned");
    assertThat(run(text, false)).startsWith("failed: undefined variable");
  }

  @Test
  void shadowsAreApartFromVariablesSoASwapNeedsNoTemporary() {
    String text =
        """
        @main(n: int) { one = const 1; two = const 2; last.init: int = undef;
          set a one; set b two; set i n; set last last.init;
        .top: a: int = get; b: int = get; i = get; last: int = get;
          j = sub i one; set a b; set b a; set i j; set last i; print a b;
          more = gt i one; br more .top .end;
        .end: print last; ret;
          print renamed; }
        """;
    assertThat(run(text, 2)).isEqualTo("1 2\n2 1\n2\nreturned");
    assertThat(run(text, 1)).startsWith("1 2\nfailed: undefined variable");
  }

  @Test
  void undefMayBeCopiedAndOverwrittenOutsideSsa() {
    String text =
        "@main(n: int, lose: bool) { br lose .a .b; .a: n: int = undef; .b: m = id n; m = id m; print lose; print m; }";
    assertThat(run(text, 5, false)).isEqualTo("false\n5\nreturned");
    assertThat(run(text, 5, true)).startsWith("true\nfailed: undefined variable");
  }

  @Test
  void importsKeepEachFilesNamesApartAndMayFormACycle(@TempDir Path folder) throws IOException {
    Files.createDirectory(folder.resolve("lib"));
    Files.writeString(
        folder.resolve("lib/all.json"),
        """
        {"functions": [], "imports": [{"functions": [{"name": "f", "alias": "g"}], "path": "a.bril"}]}""");
    Files.writeString(
        folder.resolve("lib/a.bril"),
        """
        from "../main.bril" import @helper as @theirs;
        @f { call @helper; call @theirs; } @helper { n = const 1; print n; } @main {}""");
    Path main =
        Files.writeString(
            folder.resolve("main.bril"),
            """
        from "lib/all.json" import @g as @h, @g;
        @main { call @h; call @g; } @helper { n = const 2; print n; }""");
    BrilProgram program = BrilProgram.parse(SourceText.read(main));
    assertThat(program).hasToString("Bril program with @main, @helper, @h, @a.helper");
    assertThat(capture(() -> Runs.run(Pipeline.schedule(program.graph("main")))))
        .isEqualTo("1\n2\n1\n2\nreturned");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      from "gone.bril" import @f;       | @f {}                         | main.bril:1:6: cannot import
      from "lib.bril" import @g;        | @f {}                         | main.bril:1:25: there is no function 'g' in
      from "lib.bril" import @f; @f {}  | @f {}                         | two functions
      from "lib.bril" import @f;        | from "main.bril" import @f;   | imported in a circle
      from "lib.bril" import @f; @g {}  | @f { call @g; }               | lib.bril:1:12: there is no function
      from "lib.bril" import @f;        | @f { print x; }               | lib.bril:1:12: there is no variable
      """)
  void refusesBadImports(String main, String library, String message, @TempDir Path folder)
      throws IOException {
    Files.writeString(folder.resolve("lib.bril"), library);
    SourceText source = SourceText.read(Files.writeString(folder.resolve("main.bril"), main));
    assertThatThrownBy(() -> BrilProgram.parse(source))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void recursesDeeply() {
    assertThat(
            run(
                """
        @main(n: int) { one = const 1; more = gt n one; br more .on .end;
        .on: n = sub n one; call@main n; ret; .end: print n; }
        """,
                100_000))
        .isEqualTo("1\nreturned");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      x = load p;                                        | uninitialised
      q = ptradd p one; store q one;                     | offset 1 is out of bounds for size 1
      store p one; x = load p; free p; y = load p;       | use after free
      store p one; call @drop p; store p one;            | use after free
      store p one; .again: store p one; free p; jmp .again; | use after free
      free p; free p;                                    | double free
      q = ptradd p one; free q;                          | not the start
      nop;                                               | memory leak: 1 allocation
      zero = const 0; x = div one zero;                  | / by zero
      n = const -1; q: ptr<int> = alloc n;               | cannot allocate -1
      n = const 55296; c = int2char n;                   | not the number of a character
      n = call @silent;                                  | missing return value
      n = call @bare;                                    | missing return value
      u: int = undef; set v u; v: int = get; w = id v; print w; | undefined variable
      u: ptr<int> = undef; call @drop u;                 | undefined variable
      v: int = get;                                      | undefined variable
      jmp .b; .a: u: int = undef; .b: w = id u;          | undefined variable
      """)
  void failsAtRunTime(String body, String message) {
    assertThat(
            run(
                ONE_CELL
                    + body
                    + "} @drop(p: ptr<int>) { free p; } @silent: int {} @bare: int { ret; }"))
        .contains(message);
  }

  @Test
  void loadsMergeAcrossPrintsAndStoresOfOtherTypes() {
    Graph graph =
        Pipeline.prepare(
            parse(
                    """
        @f(p: ptr<int>, q: ptr<ptr<int>>) { a = load p; print a; store q p; b = load p; print b; free q; }
        """)
                .graph("f"),
            Options.DEFAULT);
    assertThat(graph.nodes()).filteredOn(node -> node.is(Opcode.READ)).hasSize(1);
  }

  @Test
  void graphsParseBackFromTheirText() {
    String text =
        parse(
                """
        @f(n: int): float { q: ptr<ptr<int>> = alloc n; p = load q; r = ptradd p n; store r n;
          free q; c = int2char n; print c; x = bits2float n; ret x; }
        """)
            .graph("f")
            .toString();
    assertThat(GraphText.parse(text).toString()).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      @main { jmp .gone; }                            | 1:14: there is no label
      @main { print x; }                              | 1:15: there is no variable
      @main { call @f; }                              | 1:15: there is no function
      @main { t = const true; n = add t t; }          | 1:33: add needs int
      @main { n: int = const 1.5; }                   | not a constant of type int
      @main { n = const 9223372036854775808; }        | does not fit
      @main { n: int = const 1; n: bool = const true; } | bool here, but int earlier
      @main { n = const 1; x = load n; }              | needs a pointer
      @main { a = id b; b = id a; }                   | cannot be inferred
      @main { .a: .a: }                               | two labels
      @main {} @main {}                               | two functions
      @main { speculate; }                            | unknown operation
      @main { x = const 1; ret x; }                   | takes 0 variables
      @main { x = const 1; set x; }                   | set takes a shadow and a variable
      @main { x = const 1; y: int = get x; }          | get takes only a destination
      @main { t = const true; set x t; x: int = get; } | the shadow of 'x' is int
      @main { x = undef; }                            | undef needs a type
      @main { .a: x: int = phi x .a; }                | written with set and get
      @main { nop                                     | the end of the text
      {"functions": [{}]}                             | is missing
      {"functions": [],}                              | expecting double-quote
      {"functions": [                                 | malformed JSON
      """)
  void refusesBadPrograms(String text, String message) {
    assertThatThrownBy(() -> parse(text))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void refusesEmptyAndDeeplyNestedInput() {
    assertThatThrownBy(() -> parse("")).hasMessageContaining("no @main");
    for (String key : List.of("functions", "other")) {
      assertThatThrownBy(() -> parse("{\"" + key + "\":" + "[".repeat(500_000)))
          .isInstanceOf(InputException.class);
    }
  }
}
