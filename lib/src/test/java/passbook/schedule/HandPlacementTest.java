package passbook.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import passbook.TestFiles;
import passbook.cfg.Dominators;
import passbook.experiment.Options;
import passbook.experiment.Pipeline;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Field;
import passbook.graph.Graph;
import passbook.graph.GraphBuilder;
import passbook.graph.Location;
import passbook.graph.Method;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.Program;
import passbook.graph.ReadDecision;
import passbook.graph.Schedule;
import passbook.graph.build.GraphValue;
import passbook.source.SourceText;
import passbook.verify.ScheduleChecker;

class HandPlacementTest {
  private static final JavaProgram PROGRAM =
      JavaProgram.compile(
          new SourceText(
              "Demo.java",
              """
              class Demo {
                int a, b;
                static int held(Demo box, int n) {
                  int x = box.a;
                  box.a = 1;
                  if (n > 0) return x * 3;
                  return 0;
                }
                static int free(Demo box, int[] data, int n) {
                  int x = box.a + data[n + 1];
                  box.b = 1;
                  if (n > 0) return x * 3;
                  return 0;
                }
                static int two(Demo box, int n) {
                  int x = box.a, y = box.b;
                  box.a = 1;
                  box.b = x;
                  if (n > 0) box.a = x;
                  return y + box.a;
                }
              }
              """));

  private final Graph held = PROGRAM.graph("held");

  private static Schedule move(Schedule schedule, String read, int block) {
    return HandPlacement.move(schedule, schedule.why(read).decision().read(), block);
  }

  private static List<String> violations(Schedule schedule) {
    return ScheduleChecker.check(schedule).messages();
  }

  @Test
  void whyNamesTheBlocksAndTheKillByLine() {
    Schedule schedule = Pipeline.schedule(held);
    assertThat(schedule.why("x").toString())
        .contains("x = box.a (line 4)", "lines 4-6", "box.a = 1 (line 5)");
    assertThat(schedule.why("box.a")).isEqualTo(schedule.why(held.nodes(Opcode.LOAD).get(0)));
    assertThatThrownBy(() -> schedule.why("y"))
        .hasMessageContaining("no floating node 'y'; it has n");
    assertThatThrownBy(() -> Pipeline.schedule(PROGRAM.graph("two")).why("box.a"))
        .hasMessageContaining("more than one");
  }

  @Test
  void aReadMovedBelowItsKillIsCaughtAndItsUserFollows() {
    Schedule early = Pipeline.schedule(held, Strategy.EARLIEST);
    Schedule moved = move(early, "x", early.why("x").decision().latest());
    assertThat(violations(moved))
        .singleElement()
        .asString()
        .contains("x = box.a (line 4)", "box.a = 1 (line 5)", "B0 -> B");
    assertThat(moved.toString()).contains("placed by hand");
    assertThat(violations(move(moved, "x", 0))).isEmpty();
    assertThatThrownBy(() -> move(early, "x", 99)).hasMessageContaining("no block 99");
  }

  @Test
  void aMoveAmongTheCandidatesIsLegalJustDownToTheLimit() {
    for (String method : List.of("held", "free", "two")) {
      for (Strategy strategy : Strategy.values()) {
        Schedule schedule = Pipeline.schedule(PROGRAM.graph(method), strategy);
        Dominators dominators = schedule.blocks().dominators();
        for (ReadDecision read : schedule.reads()) {
          for (int block : dominators.path(read.earliest(), read.latest())) {
            assertThat(violations(HandPlacement.move(schedule, read.read(), block)).isEmpty())
                .isEqualTo(dominators.dominates(block, read.limit()));
          }
        }
      }
    }
  }

  @Test
  void aMoveMendsOnlyTheReadThatIsMoved() {
    GraphBuilder code = new GraphBuilder("swap");
    GraphValue box = code.parameter("box", "Box");
    Field first = code.field("Box", "a", "int");
    Field second = code.field("Box", "b", "int");
    GraphValue sum = code.read(box, first).plus(code.read(box, second));
    Schedule unsound =
        Pipeline.schedule(code.call("touch", Location.ANY).returns(sum).build(), MemoryMode.NONE);
    assertThat(violations(unsound)).hasSize(2);
    assertThat(violations(move(unsound, "box.a", 0))).singleElement().asString().contains("box.b");
  }

  private static int sinkUntilKilled(BlockChoice choice) {
    int best = choice.earliest();
    for (int block : choice.candidates().subList(1, choice.candidates().size())) {
      if (!choice.killsIn(best).isEmpty() || !choice.killsOnWayTo(block).isEmpty()) {
        break;
      }
      best = block;
    }
    return best;
  }

  @Test
  void aPlacerSeesEnoughToMatchTheOptimalMode() {
    Program jdk = JavaProgram.jdk();
    for (Method method : jdk.methodsOf("java/util/concurrent/ConcurrentHashMap")) {
      Schedule optimal = Pipeline.schedule(jdk.graph(method).orElseThrow(), Strategy.LATEST);
      Schedule own = HandPlacement.schedule(optimal.graph(), HandPlacementTest::sinkUntilKilled);
      assertThat(violations(own)).isEmpty();
      assertThat(own.reads().stream().map(ReadDecision::chosen).toList())
          .isEqualTo(optimal.reads().stream().map(ReadDecision::chosen).toList());
    }
  }

  @Test
  void aPlacerMayBeWrongButMustNameABlock() {
    Graph graph = Pipeline.prepare(held, Options.DEFAULT);
    assertThat(violations(HandPlacement.schedule(graph, BlockChoice::latest)))
        .singleElement()
        .asString()
        .contains("which kills Demo.a");
    assertThat(violations(HandPlacement.schedule(graph, choice -> 1)))
        .isNotEmpty()
        .noneMatch(message -> message.contains("breaks the order"));
    assertThatThrownBy(() -> HandPlacement.schedule(graph, choice -> -1))
        .hasMessageContaining("answered -1, which is not a block");
  }

  @Test
  void aCatchIsNoKillOfTheReadThatFollowsItsProxy() {
    Graph graph =
        Pipeline.prepare(
            TestFiles.graphOf(
                "static int f(Box box) { box.b = 0; try { for (;;) Thread.yield(); } catch (Throwable e) { return box.a; } }"),
            Options.DEFAULT);
    Node read = graph.nodes(Opcode.READ).get(0);
    assertThat(graph.blocks().begin(graph.blocks().blockOf(graph.node(read.memory()))).code())
        .isEqualTo(Opcode.CATCH);
    List<List<Node>> kills = new ArrayList<>();
    HandPlacement.schedule(
        graph,
        choice -> {
          if (choice.isRead()) {
            kills.add(choice.killsIn(choice.earliest()));
          }
          return choice.earliest();
        });
    assertThat(kills).containsExactly(List.of());
  }
}
