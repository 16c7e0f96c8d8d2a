package passbook.experiment.search;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import passbook.experiment.Counterexample;
import passbook.experiment.Options;
import passbook.experiment.Runs;
import passbook.graph.Detail;
import passbook.graph.Field;
import passbook.graph.Graph;
import passbook.graph.Method;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.Program;
import passbook.graph.RefusedException;
import passbook.graph.Schedule;
import passbook.run.Interpreter;
import passbook.run.Outcome;
import passbook.source.Interruption;
import passbook.source.PassbookException;

/**
 * A method that the user named. It may never end, so what it must give comes from the interpreter
 * and the built-in passes, not from the JVM. It gets made-up arguments, so it is run only if it can
 * touch nothing but those and static numbers, which are put back.
 */
final class OwnMethod implements Sample {
  private static final int ARGUMENT_SETS = 100;

  /** The library methods that compute a value from their arguments, and do no more. */
  private static final Pattern HARMLESS =
      Pattern.compile(
          "java/lang/((Math|StrictMath)\\.(?!random)\\w+|(Integer|Long|Float|Double)\\.(?!get)\\w+"
              + "|(Object|Record|\\w+Exception|\\w+Error)\\.<init>)");

  private final Graph graph;
  private final Set<Field> statics = new LinkedHashSet<>();
  private final List<Result> expected = new ArrayList<>();
  private final List<Integer> seeds = new ArrayList<>();
  private boolean makesArrays;

  private OwnMethod(Graph graph) {
    this.graph = graph;
  }

  /** Empty if the front end cannot read the method. */
  static Optional<OwnMethod> of(Program program, Method method) {
    Optional<OwnMethod> own = graphOf(program, method).map(OwnMethod::new);
    own.filter(OwnMethod::isSelfContained).ifPresent(OwnMethod::findRunsThatEnd);
    return own;
  }

  private static Optional<Graph> graphOf(Program program, Method method) {
    try {
      return program.graph(method);
    } catch (RefusedException unreadable) {
      return Optional.empty();
    }
  }

  /** Looks through the method and its callees, and notes their statics and arrays on the way. */
  private boolean isSelfContained() {
    Set<Method> own = new HashSet<>(graph.program().methods());
    Set<Method> seen = new HashSet<>();
    Deque<Node> pending = new ArrayDeque<>(graph.nodes());
    while (!pending.isEmpty()) {
      Node node = pending.remove();
      Detail detail = node.op().detail();
      makesArrays |= node.is(Opcode.NEW_ARRAY) || node.is(Opcode.ALLOC);
      if (detail instanceof Detail.Call call && !isHarmless(call.method())) {
        Optional<Graph> callee =
            own.contains(call.method())
                ? graphOf(graph.program(), call.method())
                : Optional.empty();
        if (callee.isEmpty()) {
          return false;
        } else if (seen.add(call.method())) {
          pending.addAll(callee.get().nodes());
        }
      } else if (detail instanceof Detail.Access access
          && access.place() instanceof Field field
          && field.isStatic()) {
        statics.add(field);
      } else if (detail instanceof Detail.DynamicCall
          || detail instanceof Detail.StaticFinal
          || node.is(Opcode.CAS)) {
        return false;
      }
    }
    return !graph.method().name().startsWith("<")
        && statics.stream().allMatch(field -> field.descriptor().length() == 1);
  }

  private static boolean isHarmless(Method method) {
    return HARMLESS.matcher(method.owner() + "." + method.name()).matches();
  }

  /** A run counts if it ends long before the pass's code would be stopped. */
  private void findRunsThatEnd() {
    Map<Method, Schedule> schedules = new HashMap<>();
    Function<Method, Schedule> compiler =
        method ->
            schedules.computeIfAbsent(
                method, unseen -> Runs.schedule(graph.program(), method, Options.DEFAULT));
    Interpreter interpreter = new Interpreter(compiler).withMaxSteps(Referee.MAX_STEPS / 10);
    for (int seed = 0; seed < ARGUMENT_SETS; seed++) {
      try {
        Result result =
            inputs(seed)
                .run(values -> ending(interpreter.run(compiler.apply(graph.method()), values)));
        expected.add(result);
        seeds.add(seed);
      } catch (Interruption stop) {
        throw stop;
      } catch (PassbookException cannotRun) {
        // The run was too long, or its arguments could not be made. The verdict counts on the rest.
      }
    }
  }

  private MadeUpInputs inputs(int seed) {
    return new MadeUpInputs(graph, statics, seed, makesArrays || seed % 2 == 0);
  }

  @Override
  public Graph graph() {
    return graph;
  }

  @Override
  public String source() {
    return graph.sourceLines().isEmpty()
        ? graph.toString()
        : graph.sourceLines().stream().collect(joining("\n", "", "\n"));
  }

  @Override
  public int statements() {
    return 0;
  }

  @Override
  public int argumentSets() {
    return seeds.size();
  }

  @Override
  public String describe(int set) {
    return inputs(seeds.get(set)).toString();
  }

  @Override
  public Result expected(int set) {
    return expected.get(set);
  }

  @Override
  public Result run(int set, Function<Object[], String> code) {
    return inputs(seeds.get(set)).run(code);
  }

  @Override
  public String ending(Outcome outcome) {
    return CompiledSpecimen.ending(HeapText.of(outcome.value()), outcome.thrown());
  }

  /** The user knows the method as it is written. */
  @Override
  public Counterexample shrink(
      Counterexample fault, Function<Sample, Optional<Counterexample>> judge) {
    return fault;
  }
}
