package passbook.notebook;

import java.util.List;
import passbook.experiment.GraphText;
import passbook.experiment.Programs;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Graph;
import passbook.graph.GraphBuilder;
import passbook.graph.Program;
import passbook.opt.Feature;
import passbook.opt.Inliner;
import passbook.shell.Session;
import passbook.source.FileKind;
import passbook.source.InputException;
import passbook.source.PassbookException;
import passbook.source.SourceText;
import passbook.view.Views;

/** Graphs: from a method, a text or a builder. */
abstract class GraphCalls extends Views {
  /**
   * The graph of a method, from its bytecode as it was last defined in a cell. The name is as in
   * {@code pick}, {@code Demo.pick}, {@code java.util.HashMap.getNode} or, to choose among
   * overloads, {@code Math.abs(int)} or {@code Arrays.binarySearch0([IIII)I}.
   */
  public static Graph graph(String method) {
    if (method.contains("{")) {
      throw new PassbookException(
          "this is source text, not a method's name; give both, as in graph(source, \"name\")");
    }
    return program().graph(method);
  }

  /** The graph of a method with {@code FRAME_STATES}, after {@code INLINE}, or both. */
  public static Graph graph(String method, Feature... features) {
    List<Feature> wanted = List.of(features);
    Graph graph =
        (wanted.contains(Feature.FRAME_STATES) ? program().withFrameStates() : program())
            .graph(method);
    return wanted.contains(Feature.INLINE) ? Inliner.run(graph) : graph;
  }

  /**
   * The graph of a function of a program, as in {@code graph(p, "main")} after {@code %%bril p}.
   */
  public static Graph graph(Program program, String function) {
    return program.graph(function);
  }

  /**
   * The graph of a method in Java source, as in {@code graph("int one() { return 1; }", "one")}.
   * The source holds classes, or bare methods as a cell does. It cannot use what cells have
   * declared.
   */
  public static Graph graph(String source, String method) {
    if (FileKind.of(source) != FileKind.OTHER && !source.contains("{")) {
      throw new PassbookException(
          "graph takes source text; for a file, pass dataset(NAME) or SourceText.read(Path.of(NAME))");
    }
    return graph(new SourceText("source", source), method);
  }

  /**
   * The graph of a method in a Java, Bril or graph file, as in {@code graph(dataset("Reads.java"),
   * name)}.
   */
  public static Graph graph(SourceText source, String method) {
    return Programs.parse(source).graph(method);
  }

  /** The one graph in a text, as in {@code graph(dataset("kills.graph"))}. */
  public static Graph graph(SourceText text) {
    return switch (FileKind.of(text.name())) {
      case JAVA, BRIL, JSON ->
          throw new InputException(text.name(), "name a method too, as in graph(file, \"main\")");
      case LLVM, C, LIR, JSCOP -> throw FileKind.unwanted(text.name(), ".graph");
      default -> GraphText.parse(text, program()).only();
    };
  }

  /** The graph of a method of a class, as in {@code graph(HashMap.class, "hash")}. */
  public static Graph graph(Class<?> owner, String method) {
    return graph(nameOf(owner) + "." + method);
  }

  /** A builder whose graph can name the notebook's classes and methods. */
  public static GraphBuilder builder(String name) {
    return new GraphBuilder(name, program());
  }

  static JavaProgram program() {
    return Session.find()
        .map(session -> JavaProgram.of(session.classes()))
        .orElseGet(JavaProgram::jdk);
  }

  /** A class's name as a cell would write it. */
  static String nameOf(Class<?> type) {
    return type.getName().replaceFirst("^REPL\\.\\$JShell\\$\\w+\\$", "");
  }
}
