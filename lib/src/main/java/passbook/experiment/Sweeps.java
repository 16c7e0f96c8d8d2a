package passbook.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import passbook.alloc.LinearScan;
import passbook.experiment.measure.EveryCore;
import passbook.experiment.measure.ReadMotion;
import passbook.graph.Graph;
import passbook.graph.Method;
import passbook.graph.Program;
import passbook.graph.RefusedException;
import passbook.graph.Schedule;
import passbook.lir.Machine;
import passbook.opt.CasRule;
import passbook.opt.Feature;
import passbook.option.Option;
import passbook.schedule.MemoryMode;
import passbook.schedule.Strategy;
import passbook.source.Internal;
import passbook.source.PassbookException;

/**
 * Compiles a method, or many, under each of several settings and counts what comes of it. Many
 * methods are compiled on every core, and their counts summed; the result is the same each time.
 */
@Internal
public final class Sweeps {
  private static final List<String> MOVE_COLUMNS = List.of("spills", "reloads", "moves");
  private static final String MOVE_MEANING =
      "The counts are of the moves that linear scan inserts, however often they run.";

  /** The settings of a sweep, and the names of what is counted under each. */
  private record Plan(
      String topic,
      String parameter,
      List<String> settings,
      List<String> columns,
      List<String> notes) {
    /** Sums some tables, each with a row of counts for each setting. */
    Sweep sum(String subject, List<List<List<Long>>> tables, List<String> moreNotes) {
      List<Sweep.Row> rows =
          IntStream.range(0, settings.size())
              .mapToObj(row -> new Sweep.Row(settings.get(row), sumOfRow(tables, row)))
              .toList();
      return new Sweep(
          topic + " in " + subject + ", by " + parameter,
          parameter,
          columns,
          rows,
          Stream.concat(notes.stream(), moreNotes.stream()).toList());
    }

    private List<Long> sumOfRow(List<List<List<Long>>> tables, int row) {
      return IntStream.range(0, columns.size())
          .mapToObj(column -> tables.stream().mapToLong(table -> table.get(row).get(column)).sum())
          .toList();
    }
  }

  private Sweeps() {}

  /** How the reads move under each option in turn, with the defaults for all else. */
  public static Sweep overOptions(Graph graph, List<? extends Option> options) {
    return planOptions(options)
        .sum(graph.method().toString(), List.of(readCounts(graph, options)), List.of());
  }

  /**
   * The same, summed over many methods.
   *
   * @param progress is told of each method that is done, from any thread
   */
  public static Sweep overOptions(
      MethodSet methods, List<? extends Option> options, Runnable progress) {
    return overMethods(
        planOptions(options), methods, graph -> readCounts(graph, options), progress);
  }

  /** The spills, reloads and moves with each number of registers in a class. */
  public static Sweep overRegisters(Schedule schedule, List<Integer> registers) {
    return planRegisters(registers)
        .sum(
            schedule.graph().method().toString(),
            List.of(moveCounts(schedule, machines(registers))),
            List.of());
  }

  /**
   * The same, summed over many methods, which are scheduled with the default options.
   *
   * @param progress is told of each method that is done, from any thread
   */
  public static Sweep overRegisters(MethodSet methods, List<Integer> registers, Runnable progress) {
    List<Machine> machines = machines(registers);
    return overMethods(
        planRegisters(registers),
        methods,
        graph -> moveCounts(Pipeline.schedule(graph), machines),
        progress);
  }

  private static Plan planOptions(List<? extends Option> options) {
    if (options.isEmpty()) {
      throw new PassbookException("a sweep needs at least one option, as in Strategy.values()");
    }
    List<String> settings =
        new ArrayList<>(needsDefaultRow(options) ? List.of("default") : List.of());
    for (Option option : options) {
      settings.add(nameOf(option, settings.size() + 1));
    }
    List<String> kinds = options.stream().map(Sweeps::kind).distinct().toList();
    return new Plan(
        "Reads",
        kinds.size() == 1 ? kinds.get(0) : "option",
        settings,
        ReadMotion.COLUMNS,
        List.of(ReadMotion.MEANING));
  }

  private static String nameOf(Option option, int row) {
    if (option instanceof Variant variant) {
      return variant.name();
    }
    return option instanceof Enum<?> ? option.toString() : "custom #" + row;
  }

  private static String kind(Option option) {
    if (option instanceof Variant) {
      return "variant";
    } else if (option instanceof Strategy) {
      return "strategy";
    } else if (option instanceof MemoryMode) {
      return "memory mode";
    }
    return option instanceof CasRule ? "CAS mode" : "option";
  }

  /** No option stands for a feature that is off. */
  private static boolean needsDefaultRow(List<? extends Option> options) {
    return options.stream().anyMatch(Feature.class::isInstance);
  }

  private static List<List<Long>> readCounts(Graph graph, List<? extends Option> options) {
    Stream<Options> defaults =
        needsDefaultRow(options) ? Stream.of(Options.DEFAULT) : Stream.empty();
    return Stream.concat(defaults, options.stream().map(Options::of))
        .map(setting -> ReadMotion.count(graph, setting))
        .toList();
  }

  private static Plan planRegisters(List<Integer> registers) {
    List<String> notes = new ArrayList<>(List.of(MOVE_MEANING));
    registers.stream()
        .filter(Sweeps::isTooFew)
        .distinct()
        .forEach(
            count ->
                notes.add(
                    "There is no row for "
                        + count
                        + ": a machine needs at least "
                        + Machine.MINIMUM_REGISTERS
                        + " registers."));
    List<String> settings =
        registers.stream().filter(count -> !isTooFew(count)).map(String::valueOf).toList();
    if (settings.isEmpty()) {
      throw new PassbookException(
          "a sweep needs a register count of at least " + Machine.MINIMUM_REGISTERS);
    }
    return new Plan("Inserted moves", "registers", settings, MOVE_COLUMNS, notes);
  }

  private static boolean isTooFew(int registers) {
    return registers > 0 && registers < Machine.MINIMUM_REGISTERS;
  }

  private static List<Machine> machines(List<Integer> registers) {
    return registers.stream().filter(count -> !isTooFew(count)).map(Machine::generic).toList();
  }

  private static List<List<Long>> moveCounts(Schedule schedule, List<Machine> machines) {
    return machines.stream()
        .map(machine -> LinearScan.allocate(schedule, machine).counts())
        .map(
            counts ->
                List.of((long) counts.spills(), (long) counts.reloads(), (long) counts.moves()))
        .toList();
  }

  /** A method that is refused under any setting is left out of every row, so that rows compare. */
  private static Sweep overMethods(
      Plan plan, MethodSet set, Function<Graph, List<List<Long>>> count, Runnable progress) {
    List<Optional<List<List<Long>>>> results =
        EveryCore.map(
            set.methods(), method -> unlessRefused(set.program(), method, count), progress);
    List<Method> refused =
        IntStream.range(0, results.size())
            .filter(index -> results.get(index).isEmpty())
            .mapToObj(set.methods()::get)
            .toList();
    List<String> notes =
        refused.isEmpty()
            ? List.of()
            : List.of(
                "Methods left out because they cannot be compiled: "
                    + refused.size()
                    + ", such as "
                    + refused.get(0)
                    + ".");
    return plan.sum(set.toString(), results.stream().flatMap(Optional::stream).toList(), notes);
  }

  private static <T> Optional<T> unlessRefused(
      Program program, Method method, Function<Graph, T> work) {
    try {
      return program.graph(method).map(work);
    } catch (RefusedException refusal) {
      return Optional.empty();
    }
  }
}
