package passbook.course.schedule;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import passbook.course.Marking;
import passbook.experiment.Options;
import passbook.experiment.Pipeline;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Opcode;
import passbook.graph.Schedule;
import passbook.schedule.BlockChoice;
import passbook.schedule.HandPlacement;
import passbook.schedule.Placer;
import passbook.schedule.Strategy;
import passbook.source.PassbookException;
import passbook.source.SourceText;
import passbook.verify.ScheduleChecker;

/**
 * Judges a {@link Placer}: its schedules must be legal, and no node may have a better legal block.
 */
public final class PlacerJudge {
  /** Each example is small enough to read, so most mistakes show in one of these first. */
  private static final List<String> NO_KILL =
      List.of(
          "int x = box.a;\nif (p > 0) box.b = x;\nreturn 0;",
          "int x = box.a;\nif (p > 0) box.b = 1;\nreturn x;",
          "int x = p * q;\nif (p > 0) box.b = x;\nreturn 0;",
          "int x = box.a;\nwhile (p < 100) p += x;\nreturn p;",
          "int x = box.a;\nwhile (p < 100) p += q * q;\nreturn p + x;",
          "int x = box.a;\nif (q > 0) {\n  while (p < 100) p += x;\n}\nreturn p;",
          "while (p < 100) p += q;\nint x = p * p;\nwhile (q < 100) q += x;\nreturn q;");

  /** In these two the right block is neither the earliest nor the latest. */
  private static final String KILL_IN =
      "int x = box.a;\nif (p > 0) {\n  box.a = 0;\n  if (q > 0) box.b = x;\n}\nreturn 0;";

  private static final String KILL_ON_WAY =
      "int x = box.a;\nif (p > 0) {\n  if (q > 0) box.a = 0;\n  box.b = x;\n}\nreturn 0;";

  /** The last step is free of kills, but lies beyond one that is not. */
  private static final String BEYOND_A_KILL =
      "int x = box.a;\nif (p > 0) box.a = 0;\nif (q > 0) box.b = x;\nreturn 0;";

  private final Strategy goal;

  /** The goal is {@code LATEST} or {@code OUT_OF_LOOPS}. */
  public PlacerJudge(Strategy goal) {
    this.goal = goal;
  }

  /** A schedule, and what the placer was asked on the way to it. */
  private record Placement(Schedule schedule, List<BlockChoice> choices) {
    static Placement of(Graph graph, Placer placer) {
      List<BlockChoice> choices = new ArrayList<>();
      Placer recording =
          choice -> {
            choices.add(choice);
            return placer.blockFor(choice);
          };
      Graph prepared = Pipeline.prepare(graph, Options.DEFAULT);
      return new Placement(HandPlacement.schedule(prepared, recording), choices);
    }
  }

  public void judge(Placer placer, Marking marking) {
    Consumer<String> example = body -> requireBest(body, placer, marking);
    List<String> rest;
    if (goal == Strategy.LATEST) {
      marking.part("A kill in a candidate", 1, () -> example.accept(KILL_IN));
      marking.part("A kill on the way to a candidate", 1, () -> example.accept(KILL_ON_WAY));
      rest = NO_KILL;
    } else {
      marking.part("Methods with no kill", 1, () -> NO_KILL.forEach(example));
      rest = List.of(KILL_IN, KILL_ON_WAY);
    }
    marking.lastPart(
        "Any method",
        2,
        () -> {
          rest.forEach(example);
          example.accept(BEYOND_A_KILL);
          Trials.require(
              marking, graph -> demanding(graph, placer), graph -> Pipeline.schedule(graph, goal));
        });
  }

  private void requireBest(String body, Placer placer, Marking marking) {
    String source = "static int example(Box box, int p, int q) {\n" + body.indent(2) + "}\n";
    marking.trying("this method:\n" + source);
    Placement placement = Placement.of(graphOf(source), placer);
    Optional<String> fault =
        ScheduleChecker.check(placement.schedule()).messages().stream()
            .findFirst()
            .map(violation -> "The schedule is illegal: " + violation + ".")
            .or(() -> shortfall(placement));
    if (fault.isPresent()) {
      throw marking.wrong(fault.get() + "\n\n" + source, placement.schedule());
    }
  }

  private static Graph graphOf(String method) {
    String source = "class Example { " + method + "}\nclass Box { int a, b; }\n";
    return JavaProgram.compile(new SourceText("Example.java", source)).graph("example");
  }

  /** Throws at a shortfall, so that the search shrinks the program as for any other failure. */
  private Schedule demanding(Graph graph, Placer placer) {
    Placement placement = Placement.of(graph, placer);
    shortfall(placement)
        .ifPresent(
            why -> {
              throw new PassbookException(why);
            });
    return placement.schedule();
  }

  /** The first node with a better block. An illegal schedule is left to the search to report. */
  private Optional<String> shortfall(Placement placement) {
    Schedule schedule = placement.schedule();
    for (BlockChoice choice : placement.choices()) {
      int chosen = schedule.blockOf(choice.node());
      if (choice.node().is(Opcode.CONSTANT)) {
        continue;
      }
      for (int block : choice.candidates()) {
        if (isBetter(choice, block, chosen) && isOpen(schedule, choice, block)) {
          return ScheduleChecker.check(schedule).isLegal()
              ? Optional.of(complaint(schedule, choice, block))
              : Optional.empty();
        }
      }
    }
    return Optional.empty();
  }

  private boolean isBetter(BlockChoice choice, int block, int chosen) {
    if (goal == Strategy.OUT_OF_LOOPS && choice.loopDepth(block) != choice.loopDepth(chosen)) {
      return choice.loopDepth(block) < choice.loopDepth(chosen);
    }
    return choice.candidates().indexOf(block) > choice.candidates().indexOf(chosen);
  }

  /** A read's limit only saves asking the checker about blocks that lie beyond a kill. */
  private static boolean isOpen(Schedule schedule, BlockChoice choice, int block) {
    if (!choice.isRead()) {
      return true;
    }
    int limit = schedule.why(choice.node()).decision().limit();
    return schedule.blocks().dominators().dominates(block, limit)
        && ScheduleChecker.check(HandPlacement.move(schedule, choice.node(), block)).isLegal();
  }

  private String complaint(Schedule schedule, BlockChoice choice, int better) {
    int chosen = schedule.blockOf(choice.node());
    String merit;
    if (goal == Strategy.LATEST) {
      merit = "is later";
    } else if (choice.loopDepth(better) < choice.loopDepth(chosen)) {
      merit = "lies in fewer loops";
    } else {
      merit = "is later, in no more loops";
    }
    return String.format(
        Locale.ROOT,
        "The schedule is legal, but you put %s %s in %s. %s is legal too, and %s.",
        choice.node().name(),
        schedule.graph().describeWithLine(choice.node()),
        Blocks.name(chosen),
        Blocks.name(better),
        merit);
  }
}
