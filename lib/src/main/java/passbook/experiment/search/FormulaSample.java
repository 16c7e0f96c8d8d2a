package passbook.experiment.search;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import passbook.experiment.Counterexample;
import passbook.experiment.programs.EdgeValues;
import passbook.experiment.programs.Formula;
import passbook.experiment.programs.Formulas;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Graph;
import passbook.graph.Kind;
import passbook.graph.Method;
import passbook.source.SourceText;

/** A compiled formula, which is run on edge values. */
public record FormulaSample(
    Formula formula, JavaProgram program, Method method, List<List<Number>> arguments)
    implements Sample {
  private static final int METHODS_IN_A_CLASS = 50;

  /** The fixed formulas never change, and javac takes longer over them than a search does. */
  private static final Map<Boolean, List<FormulaSample>> FIXED = new ConcurrentHashMap<>();

  public static List<FormulaSample> singles() {
    return FIXED.computeIfAbsent(true, unused -> compile(Formulas.singles()));
  }

  static List<FormulaSample> compounds() {
    return FIXED.computeIfAbsent(false, unused -> compile(Formulas.compounds()));
  }

  /** Compiles formulas in one call of javac. */
  public static List<FormulaSample> compile(List<Formula> formulas) {
    if (formulas.isEmpty()) {
      return List.of();
    }
    StringBuilder source = new StringBuilder();
    for (int index = 0; index < formulas.size(); index++) {
      if (index % METHODS_IN_A_CLASS == 0) {
        source.append(index == 0 ? "" : "}\n").append("class ").append(owner(index)).append(" {\n");
      }
      source.append(formulas.get(index).method(numbered("run", index)));
    }
    JavaProgram program = JavaProgram.compile(new SourceText("Example.java", source + "}\n"));
    Map<String, Method> methods = new HashMap<>();
    program.methods().forEach(method -> methods.put(method.name(), method));
    Map<List<Kind>, List<List<Number>>> arguments = new HashMap<>();
    List<FormulaSample> samples = new ArrayList<>();
    for (Formula formula : formulas) {
      Method method = requireNonNull(methods.get(numbered("run", samples.size())));
      samples.add(
          new FormulaSample(
              formula,
              program,
              method,
              arguments.computeIfAbsent(method.parameterKinds(), EdgeValues::arguments)));
    }
    return List.copyOf(samples);
  }

  private static String owner(int index) {
    return numbered("Example", index / METHODS_IN_A_CLASS);
  }

  private static String numbered(String name, int number) {
    return number == 0 ? name : name + number;
  }

  @Override
  public Graph graph() {
    return program.graph(method).orElseThrow();
  }

  @Override
  public String source() {
    return "class Example {\n" + formula.method("run") + "}\n";
  }

  @Override
  public int statements() {
    return (int) source().lines().filter(line -> line.endsWith(";")).count();
  }

  @Override
  public int argumentSets() {
    return arguments.size();
  }

  @Override
  public String describe(int set) {
    List<Formula.Variable> variables = formula.variables();
    return IntStream.range(0, variables.size())
        .mapToObj(index -> variables.get(index).name() + " = " + arguments.get(set).get(index))
        .collect(joining(", "));
  }

  @Override
  public Result expected(int set) {
    return run(
        set, values -> CompiledSpecimen.runOnJvm(program, method.owner(), method.name(), values));
  }

  @Override
  public Result run(int set, Function<Object[], String> code) {
    return new Result(code.apply(arguments.get(set).toArray()), Map.of());
  }

  @Override
  public Counterexample shrink(
      Counterexample fault, Function<Sample, Optional<Counterexample>> judge) {
    for (FormulaSample simpler : compile(formula.simpler())) {
      Optional<Counterexample> found = judge.apply(simpler).filter(fault::isToldAsWellBy);
      if (found.isPresent()) {
        return simpler.shrink(found.get(), judge);
      }
    }
    // Compiled alone, its class and lines are those of the source that the reader sees.
    return judge.apply(compile(List.of(formula)).get(0)).orElse(fault);
  }
}
