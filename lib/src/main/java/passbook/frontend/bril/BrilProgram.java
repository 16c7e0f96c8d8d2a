package passbook.frontend.bril;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import passbook.frontend.bril.BrilSyntax.Definition;
import passbook.graph.CallTarget;
import passbook.graph.Detail;
import passbook.graph.Graph;
import passbook.graph.GraphEditor;
import passbook.graph.Method;
import passbook.graph.Program;
import passbook.graph.ValueType;
import passbook.source.InputException;
import passbook.source.Internal;
import passbook.source.SourceText;

/** A Bril program that has passed the type check. Each function is a static method of no class. */
public final class BrilProgram implements Program {
  private final Map<String, Definition> functions = new LinkedHashMap<>();
  private final List<Method> methods;
  private final Map<String, List<String>> sourceLines = new HashMap<>();

  private BrilProgram(List<ImportLinker.Linked> linked) {
    for (ImportLinker.Linked function : linked) {
      String name = function.definition().name().text();
      functions.put(name, function.definition());
      sourceLines.put(name, function.sourceLines());
    }
    functions.values().forEach(function -> TypeCheck.run(function, functions));
    this.methods = functions.values().stream().map(Definition::method).toList();
  }

  /**
   * Reads the JSON form if the text starts as JSON does, and else the text form. Imports are looked
   * for beside the file that the source names, or else in the working folder.
   */
  public static BrilProgram parse(SourceText source) {
    return source.readWith(BrilProgram::parseEitherForm);
  }

  private static BrilProgram parseEitherForm(SourceText source) {
    List<ImportLinker.Linked> linked = ImportLinker.link(source);
    if (linked.isEmpty()) {
      throw new InputException(
          source.name(), "the program is empty: it has no @main, nor any other function");
    }
    return new BrilProgram(linked);
  }

  @Override
  public List<Method> methods() {
    return methods;
  }

  /** A Bril name may hold dots, and may be given with its at sign. */
  @Override
  public List<Method> find(String name) {
    Definition function = functions.get(name.startsWith("@") ? name.substring(1) : name);
    return function == null ? Program.super.find(name) : List.of(function.method());
  }

  @Override
  public Graph graph(String name) {
    return graph(find(name).get(0)).orElseThrow();
  }

  @Override
  public Optional<Graph> graph(Method method) {
    List<String> lines = sourceLines.getOrDefault(method.name(), List.of());
    return definition(method)
        .map(
            function ->
                new Translator(function, functions, new GraphEditor(method, lines, this))
                    .translate());
  }

  @Override
  @Internal
  public Optional<CallTarget> inlineTarget(Method caller, Detail.Call call, ValueType receiver) {
    return definition(call.method()).map(function -> new CallTarget(call.method(), false));
  }

  private Optional<Definition> definition(Method method) {
    return Optional.ofNullable(functions.get(method.name()))
        .filter(function -> function.method().equals(method));
  }

  @Override
  public String toString() {
    return functions.keySet().stream()
        .collect(Collectors.joining(", @", "Bril program with @", ""));
  }
}
