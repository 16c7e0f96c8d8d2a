package passbook.experiment.code;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;
import passbook.frontend.jvm.JavaProgram;
import passbook.frontend.jvm.MethodSource;
import passbook.graph.Graph;
import passbook.graph.Method;
import passbook.loop.code.MethodBodies;
import passbook.run.RealObjects;
import passbook.scop.Scop;
import passbook.scop.Statement;
import passbook.scop.bridge.JavaInput;
import passbook.scop.bridge.JavaMethod;
import passbook.source.InputException;
import passbook.source.Internal;
import passbook.source.SourceText;
import passbook.source.Timeable;

/**
 * A SCoP as Java: a method that tests the guard, and runs either the SCoP's loops or the original.
 * It is compiled when it is first called, or asked for its graph.
 */
public final class JavaCode implements Timeable {
  /** Compiled methods, and what each of their parameters stands for; none if they are as shown. */
  private record Compiled(Graph graph, List<MethodBodies.Parameter> passed) {}

  private final Scop scop;
  private final boolean onAllCores;
  private final String name;
  private final String text;
  private final Map<String, Set<String>> authors;
  private @Nullable Compiled compiled;

  private JavaCode(Scop scop, boolean onAllCores) {
    this.scop = scop;
    this.onAllCores = onAllCores;
    String wanted = scop.function().name().replaceAll("\\P{javaJavaIdentifierPart}", "_");
    name = SourceVersion.isName(wanted) ? wanted : "_" + wanted;
    Optional<MethodSource> found = source();
    MethodBodies bodies =
        MethodBodies.of(
            scop,
            found.map(MethodSource::parameters).orElse(List.of()),
            found.isEmpty(),
            onAllCores);
    authors = bodies.authors();
    text =
        found
            .map(
                source ->
                    MethodTexts.inPlace(scop, source, bodies).replace("\n" + source.indent(), "\n"))
            .orElseGet(() -> standingAlone(bodies));
  }

  /** The code of a SCoP in its present order. */
  public static JavaCode of(Scop scop) {
    return new JavaCode(scop, false);
  }

  /** The same code, in which the outermost parallel loops run on all cores. */
  public JavaCode parallel() {
    return new JavaCode(scop, true);
  }

  public Scop scop() {
    return scop;
  }

  /** The statements whose code has a line that reads so. */
  @Internal
  public List<Statement> statementsOf(String line) {
    Set<String> names = authors.getOrDefault(line.strip(), Set.of());
    return scop.statements().stream().filter(each -> names.contains(each.name())).toList();
  }

  /** The graph of the generated method, to schedule and allocate. */
  public Graph graph() {
    return compiled().graph();
  }

  /**
   * Runs it on the JVM. What it throws is thrown here.
   *
   * @param arguments the receiver, if the method has one, then the rest
   */
  public @Nullable Object call(@Nullable Object... arguments) {
    Compiled code = compiled();
    RealObjects generated = new RealObjects(code.graph().program());
    Method method = code.graph().method();
    JavaMethod original = scop.guard().javaMethod().orElse(null);
    return original == null || code.passed().isEmpty()
        ? generated.call(method, generated.arguments(method, arguments))
        : callWithFields(original, code, arguments);
  }

  boolean isParallel() {
    return onAllCores;
  }

  /** What the compiled method's parameters stand for; nothing if they are the original's. */
  List<JavaInput> passed() {
    return scop.guard().javaMethod().isEmpty()
        ? List.of()
        : compiled().passed().stream().map(each -> (JavaInput) each.meaning()).toList();
  }

  /** The fields are read here and passed in, and those that it writes are copied back. */
  private @Nullable Object callWithFields(
      JavaMethod original, Compiled code, @Nullable Object[] given) {
    Graph graph = original.schedule().graph();
    RealObjects objects = new RealObjects(graph.program());
    List<@Nullable Object> arguments = objects.arguments(graph.method(), given);
    Map<JavaInput, @Nullable Object> found = new HashMap<>();
    List<@Nullable Object> passed = new ArrayList<>();
    List<Runnable> copiesBack = new ArrayList<>();
    for (MethodBodies.Parameter parameter : code.passed()) {
      JavaInput input = (JavaInput) parameter.meaning();
      Object value;
      if (input instanceof JavaInput.FieldCell cell) {
        Object owner = found.get(cell.value().owner());
        Object holder = Array.newInstance(objects.type(cell.value().type()), 1);
        Array.set(holder, 0, objects.get(cell.value().field(), owner));
        copiesBack.add(() -> objects.set(cell.value().field(), owner, Array.get(holder, 0)));
        value = holder;
      } else if (input instanceof JavaInput.FieldValue field) {
        value = objects.get(field.field(), found.get(field.owner()));
      } else {
        value = arguments.get(((JavaInput.Parameter) input).index());
      }
      if (value == null && original.nonNull().contains(input)) {
        return objects.call(graph.method(), arguments);
      }
      found.put(input, value);
      passed.add(value);
    }
    RealObjects generated = new RealObjects(code.graph().program());
    if (!Boolean.TRUE.equals(
        generated.call(code.graph().program().graph(name + "Guard").method(), passed))) {
      return objects.call(graph.method(), arguments);
    }
    Object result = generated.call(code.graph().method(), passed);
    copiesBack.forEach(Runnable::run);
    return result;
  }

  private synchronized Compiled compiled() {
    if (compiled == null) {
      compiled = compileAsShown().orElseGet(this::compileAlone);
    }
    return compiled;
  }

  /** Empty if the text needs the fields, helpers or imports around the original. */
  private Optional<Compiled> compileAsShown() {
    Optional<JavaMethod> original = scop.guard().javaMethod();
    boolean needsClass =
        original.stream()
            .anyMatch(
                method ->
                    !method.schedule().graph().method().isStatic()
                        || source().isEmpty()
                        || method.inputs().keySet().stream()
                            .anyMatch(
                                input ->
                                    input instanceof JavaInput.FieldValue
                                        || input instanceof JavaInput.FieldCell));
    try {
      return needsClass ? Optional.empty() : Optional.of(new Compiled(compile(text), List.of()));
    } catch (InputException unresolved) {
      if (original.isEmpty()) {
        throw unresolved;
      }
      return Optional.empty();
    }
  }

  private Compiled compileAlone() {
    MethodBodies bodies = MethodBodies.of(scop, List.of(), true, onAllCores);
    return new Compiled(compile(standingAlone(bodies)), bodies.parameters());
  }

  private Graph compile(String methods) {
    return JavaProgram.compile(new SourceText("the code of " + name, methods)).graph(name);
  }

  private String standingAlone(MethodBodies bodies) {
    String absent =
        "throw new IllegalArgumentException(\"the guard fails, so call the original\");";
    return MethodTexts.standingAlone(
        name, bodies, scop.guard().javaMethod().isEmpty() ? bodies.original() : List.of(absent));
  }

  private Optional<MethodSource> source() {
    return scop.guard()
        .javaMethod()
        .map(method -> method.schedule().graph())
        .flatMap(graph -> MethodSource.find(graph, String.join("\n", graph.sourceLines())));
  }

  /** The Java text. */
  @Override
  public String toString() {
    return text;
  }
}
