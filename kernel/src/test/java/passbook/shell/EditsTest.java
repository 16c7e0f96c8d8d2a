package passbook.shell;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;

/** What code that was made earlier does once a declaration is edited. */
@Timeout(120)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class EditsTest {
  private final TestShell cells = new TestShell();

  @AfterEach
  void forgetWarnings() {
    cells.shell.takeWarnings();
  }

  @AfterAll
  void close() {
    cells.close();
  }

  @Test
  void allThatCallsAnEditedMethodSurvivesAndCallsTheNewOne() throws CellException {
    cells.run(
        """
        int weight(int x) { return x + 1; }
        class Scale implements IntSupplier { public int getAsInt() { return weight(1); } }
        record Load(int x) { int weighed() { return weight(x); } }
        var scale = new Scale();
        var load = new Load(1);
        var odd = new Object() { int get() { return weight(1); } };
        List<IntSupplier> all = List.of(() -> weight(1), scale, load::weighed, odd::get,
            new IntSupplier() { public int getAsInt() { return weight(1); } });
        String weights() { return all.stream().map(IntSupplier::getAsInt).distinct().toList() + ""; }
        """);
    assertThat(cells.run("weights()")).isEqualTo("[2]");
    String[] bodies = {
      "return x + 9;",
      "\n\nIntSupplier more = () -> x + 19; assert x > 0; return more.getAsInt();",
      "return new Object() { private int get() { return x + 29; } }.get();",
      "return x == 5 ? 0 : 10 + weight(x + 1);",
      "return x == 5 ? 0 : 10 + weight(x + 1);"
    };
    int[] expected = {10, 20, 30, 40, 40};
    for (int edit = 0; edit < bodies.length; edit++) {
      cells.run("int weight(int x) { " + bodies[edit] + " }");
      assertThat(cells.run("weights() + scale.getAsInt() + load.weighed() + odd.get()"))
          .isEqualTo("[%1$d]%1$d%1$d%1$d".formatted(expected[edit]));
      assertThat(cells.shell.takeWarnings()).isEmpty();
    }
    cells.failure("int weight(int x) { return \"slip\"; }");
    assertThat(cells.failure("weights()").report()).contains("weight");
    cells.run("int weight(int x) { return 7; }");
    assertThat(cells.run("weights() + scale.getAsInt() + load.weighed()")).isEqualTo("[7]77");
  }

  @Test
  void anObjectKeepsItsFieldsAndRunsItsClassesNewMethods() throws CellException {
    String tally =
        """
        class Tally extends ArrayList<Integer> {
          private int count = 3;
          private static long made;
          private Tally() { made++; }
          static Tally make() { return new Tally(); }
          private synchronized int twice() { return Thread.holdsLock(this) ? 2 * count : 0; }
          static int size(Tally other) { return other.size(); }
          @Override public int size() { return super.size(); }
          record Part(int x) { int get() { return %d; } }
          String show() { %s }
        }""";
    cells.run(tally.formatted(1, "return \"old\";"));
    cells.run("var tally = Tally.make(); tally.add(5); var part = new Tally.Part(4);");
    cells.run(
        tally.formatted(
            2,
            """
            IntSupplier lambda = () -> ++count, reference = this::twice;
            var inner = new Object() { int get() { return count + modCount + twice(); } };
            make();
            return lambda.getAsInt() + " " + reference.getAsInt() + " " + inner.get() + " "
                + made + " " + modCount + " " + size(this) + " " + super.toString();"""));
    assertThat(cells.run("tally.show() + part + part.get()"))
        .isEqualTo("4 8 13 2 1 1 [5]Part[x=4]2");
    assertThat(cells.shell.takeWarnings()).isEmpty();
  }

  @Test
  void enumsAndInterfacesAreEditedInPlace() throws CellException {
    String types =
        """
        interface Named { default String name() { return own(); } private String own() { return "%1$s"; } }
        enum Suit { RED { int rank() { return %1$s; } }; int rank() { return 0; } }""";
    cells.run(types.formatted(1) + "Named named = new Named() {}; var suit = Suit.RED;");
    assertThat(cells.run(types.formatted(2) + "named.name() + suit.rank()")).isEqualTo("22");
  }

  @Test
  void whatAMethodMadeFollowsItsEditOrFails() throws CellException {
    String maker =
        """
        List<IntSupplier> make(int n) { %s
          return List.of(() -> n + %d, new IntSupplier() { public int getAsInt() { return n + %2$d; } });
        }""";
    String both = "made.get(0).getAsInt() + \" \" + made.get(1).getAsInt()";
    cells.run(maker.formatted("", 1) + "var made = make(10);");
    assertThat(cells.run(maker.formatted("", 2) + both)).isEqualTo("12 12");
    String more = "IntSupplier first = () -> -n; Object other = new Object() {};";
    cells.run(maker.formatted(more, 3));
    assertThat(cells.failure("made.get(0).getAsInt()")).hasMessageContaining("an earlier make");
    assertThat(cells.failure("made.get(1).getAsInt()")).hasMessageContaining("an earlier make");
    assertThat(cells.run("var made = make(10);" + both)).isEqualTo("13 13");
    assertThat(cells.run(maker.formatted(more, 4) + both)).isEqualTo("14 14");
  }

  @Test
  void aLambdaSeesAVariableThatIsDeclaredAgainButStaysItself() throws CellException {
    cells.run("int step = 1; IntSupplier next = () -> step; var saved = next;");
    cells.run("int step = 2; IntSupplier next = () -> -step;");
    assertThat(cells.run("saved.getAsInt() + \" \" + next.getAsInt()")).isEqualTo("2 -2");
    cells.run("long step = 3;");
    assertThat(cells.failure("saved.getAsInt()")).hasMessageContaining("an earlier step");
  }

  @Test
  void aChangedSignatureOrShapeNeverRunsTheOldCode() throws CellException {
    cells.run(
        """
        int cost() { return 1; }
        LongSupplier costly = () -> cost();
        class Rule implements IntSupplier { public int getAsInt() { return 1; } }
        IntSupplier rule = new Rule();""");
    cells.run("int cost() throws Error { return 2; }");
    assertThat(cells.run("costly.getAsLong()")).isEqualTo(2L);
    cells.run("long cost() { return 3; }");
    assertThat(cells.failure("costly.getAsLong()").report())
        .contains("an earlier cost", "LongSupplier costly = () -> cost();");
    cells.run("class Rule implements IntSupplier { int a; public int getAsInt() { return a; } }");
    assertThat(cells.failure("rule.getAsInt()")).hasMessageContaining("an earlier Rule");
  }

  @Test
  void staticFieldsAreComputedAgainIfWhatTheyCameFromIsEdited() throws CellException {
    String table =
        "class Table { static int a = seed(), b = own(), c = %d; static int own() { return %d; } }";
    String sum = "Table.a + Table.b + Table.c";
    assertThat(cells.run("int seed() { return 1; }" + table.formatted(100, 10) + sum))
        .isEqualTo(111);
    assertThat(cells.run("int seed() { return 2; }" + sum)).isEqualTo(112);
    assertThat(cells.run(table.formatted(100, 20) + sum)).isEqualTo(122);
    assertThat(cells.run(table.formatted(200, 20) + sum)).isEqualTo(222);
  }

  @Test
  void aClassKeepsItsObjectsIfItsInitialiserDidNotCallWhatIsEdited() throws CellException {
    cells.run(
        """
        int weight(int x) { return x + 1; }
        class Rules {
          static final IntUnaryOperator RULE = x -> weight(x);
          static int unused = RULE == null ? weight(0) : 0;
          int size;
          int score() { return RULE.applyAsInt(size); }
        }
        class Broken { static int never = 1 / Rules.unused; }
        try { Broken.never++; } catch (ExceptionInInitializerError expected) {}
        var rules = new Rules();
        rules.size = 7;
        assert rules.score() == 8;
        """);
    assertThat(cells.run("int weight(int x) { return x + 100; } rules.score()")).isEqualTo(107);
  }

  @Test
  void staticFieldsFollowAMethodThatHadAlreadyRun() throws CellException {
    cells.run("int seed() { return 1; } class Table { static int a = seed(); }");
    assertThat(cells.run("seed() + Table.a")).isEqualTo(2);
    assertThat(cells.run("int seed() { return 2; } Table.a")).isEqualTo(2);
  }

  @Test
  void overloadsThatCallEachOtherAreEditedToo() throws CellException {
    cells.run("int pick(int a, int b) { return pick(a) + 10; } int pick(int a) { return 1; }");
    cells.run("IntSupplier picked = () -> pick(0), two = () -> pick(0, 0);");
    cells.run("int pick(int a) { return 2; }");
    assertThat(cells.run("picked.getAsInt() + \" \" + two.getAsInt()")).isEqualTo("2 12");
  }

  @Test
  void aFailureNamesTheLinesOfTheNewCode() throws CellException {
    cells.run("int share(int by) { return by; } IntSupplier none = () -> share(0);");
    cells.run("\n\nint share(int by) {\n  return 1 / by;\n}");
    assertThat(cells.failure("none.getAsInt()").report().lines())
        .hasSize(4)
        .contains("  at cell:4, in share: return 1 / by;");
  }
}
