package passbook.course.schedule;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.Stream;
import passbook.course.Marking;
import passbook.course.schedule.CasProgram.Heap;
import passbook.course.schedule.CasProgram.Read;
import passbook.course.schedule.CasProgram.Statement;
import passbook.course.schedule.CasProgram.Swap;
import passbook.experiment.Pipeline;
import passbook.experiment.Runs;
import passbook.graph.CasDecision;
import passbook.graph.Graph;
import passbook.graph.Kind;
import passbook.graph.Location;
import passbook.graph.MemoryOrder;
import passbook.graph.Schedule;
import passbook.opt.CasMode;
import passbook.opt.CasNarrowing;
import passbook.opt.CasRule;
import passbook.source.PassbookException;
import passbook.verify.ScheduleChecker;
import passbook.verify.ScheduleVerdict;

/** Judges a {@link CasRule} by running programs with it, beside a run that narrows nothing. */
public final class CasRuleJudge {
  private static final int RANDOM_PROGRAMS = 40;
  private static final List<Long> UNKNOWN_OFFSETS = List.of(16L, 20L);
  private static final String CLASSES =
      """
      class Pair { int first, second; }                            // at 16, 20
      class Lock extends Pair { long wide; int state; byte low, high; }  // at 24, 32, 36, 37
      class Tag { int mark; float weight; Object link; }           // at 16, 20, 24
      """;

  /** What a rule can know about the bytes that a CAS writes. */
  private enum Target {
    ONE_FIELD,
    UNKNOWN,
    /** The interpreter has no bytes to overwrite, so such a CAS is judged without a run. */
    SEVERAL_FIELDS,
    /** It fails another of the four conditions, in a way that cannot be run either. */
    NO_SUCH_FIELD
  }

  private record Site(
      String object, int displacement, OptionalLong offset, Kind kind, Target target) {
    Site(String object, int displacement, long offset, Kind kind, Target target) {
      this(object, displacement, OptionalLong.of(offset), kind, target);
    }

    Swap swap(MemoryOrder order) {
      return new Swap(object, displacement, offset, kind, order);
    }
  }

  private static final List<Site> SITES =
      List.of(
          new Site("tag", 0, 16, Kind.INT, Target.ONE_FIELD),
          new Site("lock", 0, 32, Kind.INT, Target.ONE_FIELD),
          new Site("lock", 0, 24, Kind.LONG, Target.ONE_FIELD),
          new Site("lock", 0, 16, Kind.INT, Target.ONE_FIELD),
          new Site("pair", 4, 16, Kind.INT, Target.ONE_FIELD),
          new Site("lock", 16, 16, Kind.INT, Target.ONE_FIELD),
          new Site("tag", 0, 24, Kind.REF, Target.ONE_FIELD),
          new Site("lock", 0, OptionalLong.empty(), Kind.INT, Target.UNKNOWN),
          new Site("object", 0, 16, Kind.INT, Target.UNKNOWN),
          new Site("pair", 0, 32, Kind.INT, Target.UNKNOWN),
          new Site("array", 0, 24, Kind.INT, Target.UNKNOWN),
          new Site("lock", 0, 16, Kind.LONG, Target.SEVERAL_FIELDS),
          new Site("lock", 0, 36, Kind.INT, Target.SEVERAL_FIELDS));

  /** Each comes close to naming a field. They are tried last, since a wrong run says more. */
  private static final List<Site> NEAR_MISSES =
      List.of(
          new Site("tag", 0, 20, Kind.INT, Target.NO_SUCH_FIELD),
          new Site("lock", 0, 24, Kind.INT, Target.NO_SUCH_FIELD),
          new Site("lock", 0, 28, Kind.INT, Target.NO_SUCH_FIELD),
          new Site("lock", 0, 18, Kind.INT, Target.NO_SUCH_FIELD),
          new Site("lock", 16, OptionalLong.empty(), Kind.INT, Target.NO_SUCH_FIELD));

  /** Which element lies at offset 24 depends on the JVM's array header. */
  private static final List<Read> READS =
      List.of(
          new Read("lock", "first"),
          new Read("lock", "second"),
          new Read("lock", "wide"),
          new Read("lock", "state"),
          new Read("tag", "mark"),
          new Read("array", "0"),
          new Read("array", "2"),
          new Read("array", "3"));

  private final CasRule rule;
  private final Marking marking;
  private final List<Swap> swapsRun = new ArrayList<>();

  private CasRuleJudge(CasRule rule, Marking marking) {
    this.rule = rule;
    this.marking = marking;
  }

  public static void judge(CasRule rule, Marking marking) {
    CasRuleJudge judge = new CasRuleJudge(rule, marking);
    List<Site> fields = SITES.stream().filter(site -> site.target() == Target.ONE_FIELD).toList();
    List<Site> others = SITES.stream().filter(site -> site.target() != Target.ONE_FIELD).toList();
    List<MemoryOrder> plain = List.of(MemoryOrder.PLAIN);
    List<MemoryOrder> ordered =
        Stream.of(MemoryOrder.values()).filter(order -> order != MemoryOrder.PLAIN).toList();
    marking.part("Finding the field", 1, () -> judge.trySites(fields, plain));
    marking.part("Keeping the fence", 1, () -> judge.trySites(fields, ordered));
    marking.part(
        "Narrowing only where the four conditions hold",
        1,
        () -> {
          // A rule that never narrows does not earn this part.
          judge.requirePrecision(fields.get(0), MemoryOrder.PLAIN);
          judge.trySites(others, plain);
          NEAR_MISSES.forEach(site -> judge.requirePrecision(site, MemoryOrder.PLAIN));
        });
    marking.lastPart(
        "Any program",
        1,
        () -> {
          judge.trySites(others, ordered);
          Random random = marking.random(5);
          for (int made = 0; made < RANDOM_PROGRAMS; made++) {
            judge.requireRight(randomProgram(random, judge.swapsRun));
          }
        });
    marking.remark(
        "Right on "
            + (judge.swapsRun.size() + RANDOM_PROGRAMS)
            + " programs, and no read crossed a fence.");
  }

  private void trySites(List<Site> sites, List<MemoryOrder> orders) {
    for (Site site : sites) {
      for (MemoryOrder order : orders) {
        requirePrecision(site, order);
        if (site.target() != Target.SEVERAL_FIELDS) {
          swapsRun.add(site.swap(order));
          requireRight(betweenReads(site.swap(order)));
        }
      }
    }
  }

  private static CasProgram betweenReads(Swap swap) {
    List<Statement> statements = new ArrayList<>(READS);
    statements.add(swap);
    statements.addAll(READS);
    return new CasProgram(statements);
  }

  private static CasProgram randomProgram(Random random, List<Swap> swaps) {
    List<Statement> statements = new ArrayList<>();
    for (int left = 12; left > 0; left--) {
      List<? extends Statement> choices = random.nextInt(4) == 0 ? swaps : READS;
      statements.add(choices.get(random.nextInt(choices.size())));
    }
    return new CasProgram(statements);
  }

  /** What no run can show: a rule that is too timid, and a CAS that is wider than its field. */
  private void requirePrecision(Site site, MemoryOrder order) {
    CasProgram program = new CasProgram(List.of(site.swap(order)));
    marking.trying(site.swap(order));
    CasDecision decision = CasNarrowing.decide(program.graph(), rule).get(0);
    if (site.target() == Target.SEVERAL_FIELDS && decision.location() != Location.ANY) {
      throw wrong(
          ("This CAS writes " + site.kind().bytes() + " bytes, which hold more than one field, ")
              + ("but you named " + decision.location() + " alone."),
          program);
    } else if (site.target() == Target.NO_SUCH_FIELD && decision.location() != Location.ANY) {
      throw wrong(
          "No field of this CAS's kind and size is known to start at its address, but you named "
              + (decision.location() + "."),
          program);
    } else if (site.target() == Target.ONE_FIELD && decision.location() == Location.ANY) {
      throw wrong("This CAS can write only one field, but you left it at any.", program);
    } else if (site.target() == Target.ONE_FIELD
        && order == MemoryOrder.PLAIN
        && decision.fence()) {
      throw wrong("A plain CAS promises no order, but you gave this one a fence.", program);
    }
  }

  private void requireRight(CasProgram program) {
    marking.trying("this program:\n" + program);
    if (fault(program).isPresent()) {
      CasProgram small = shrink(program);
      throw wrong(
          fault(small).orElseGet(() -> "Your rule's answers vary from call to call."), small);
    }
    marking.count("Reads executed", reads(program, rule), reads(program, CasMode.NARROW));
  }

  private CasProgram shrink(CasProgram program) {
    CasProgram small = program;
    for (int index = program.statements().size() - 1; index >= 0; index--) {
      if (fault(small.without(index)).isPresent()) {
        small = small.without(index);
      }
    }
    return small;
  }

  private Optional<String> fault(CasProgram program) {
    Graph graph = program.graph();
    Schedule schedule = Pipeline.schedule(graph, rule);
    Schedule unnarrowed = Pipeline.schedule(graph, CasMode.ANY);
    for (long at : UNKNOWN_OFFSETS) {
      String expected = behaviour(unnarrowed, at);
      String actual = behaviour(schedule, at);
      if (!actual.equals(expected)) {
        return Optional.of(
            ("You decided " + schedule.casDecisions() + ".\n")
                + ("With lock == pair == object, every field 0 and at = " + at + ":\n")
                + ("  expected: " + expected + "\n  actual:   " + actual));
      }
    }
    ScheduleVerdict legality = ScheduleChecker.check(schedule);
    return Stream.concat(legality.messages().stream(), legality.warningMessages().stream())
        .findFirst()
        .map(finding -> "The checker says that " + finding + ".");
  }

  private static String behaviour(Schedule schedule, long at) {
    Heap heap = new Heap();
    try {
      return Runs.run(schedule, heap.arguments(at)).ending() + ", leaving " + heap;
    } catch (PassbookException impossible) {
      return impossible.toString();
    }
  }

  private static long reads(CasProgram program, CasRule narrowing) {
    Schedule schedule = Pipeline.schedule(program.graph(), narrowing);
    return Runs.run(schedule, new Heap().arguments(UNKNOWN_OFFSETS.get(0))).reads();
  }

  private Marking.Wrong wrong(String why, CasProgram program) {
    return marking.wrong(why + "\n\n" + CLASSES + program);
  }
}
