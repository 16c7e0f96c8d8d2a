package passbook.course;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import passbook.frontend.jvm.JavaProgram;
import passbook.source.SourceText;

/** Versions of the lessons' answer cells, compiled together: a shell would take minutes. */
final class Answers implements AutoCloseable {
  private static final String IMPORTS =
      "import static passbook.notebook.Passbook.*; import static passbook.graph.Opcode.*;"
          + Stream.of(
                  "java.lang.invoke",
                  "java.util",
                  "java.util.function",
                  "passbook.alloc",
                  "passbook.alloc.homes",
                  "passbook.cfg",
                  "passbook.course",
                  "passbook.dataflow",
                  "passbook.graph",
                  "passbook.graph.rewrite",
                  "passbook.isl",
                  "passbook.lir",
                  "passbook.opt",
                  "passbook.schedule",
                  "passbook.scop")
              .map(name -> "import " + name + ".*;")
              .collect(joining());

  /** Ends an endless loop at once, where the judge would give it ten seconds. */
  private static final String TURN =
      "static int turns; static boolean turn() { if (++turns > 10_000) throw new IllegalStateException(); return true; }";

  /** A cell in place of that of a solution. */
  record Version(Solution solution, String cell) {}

  private final Map<Version, String> classNames = new HashMap<>();
  private final URLClassLoader loader;

  Answers(List<Version> versions, Path folder) throws IOException {
    Map<JavaFileObject, Version> files = new LinkedHashMap<>();
    for (Version version : versions.stream().distinct().toList()) {
      String name = "Answer" + files.size();
      classNames.put(version, name);
      files.put(Mutator.file(name, source(name, version)), version);
    }
    boolean failed = true;
    while (failed) {
      DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
      List<String> options =
          List.of(
              "-d",
              folder.toString(),
              "-proc:none",
              "-g",
              "-Xmaxerrs",
              "9999",
              "-XDshould-stop.ifError=FLOW");
      failed =
          !ToolProvider.getSystemJavaCompiler()
              .getTask(null, null, diagnostics, options, null, files.keySet())
              .call();
      diagnostics.getDiagnostics().stream()
          .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
          .map(diagnostic -> Objects.requireNonNull(diagnostic.getSource(), diagnostic::toString))
          .forEach(file -> classNames.remove(files.remove(file)));
    }
    loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader());
  }

  private static String source(String name, Version version) {
    Solution solution = version.solution();
    String context =
        solution.context().replaceAll("import .*", "").replace("class ", "static class ");
    String members =
        solution.isMethod()
            ? "static " + version.cell()
            : version
                    .cell()
                    .replace("// BEGIN", "turns = 0; //")
                    .replace("while (", "while (turn() && ")
                + (TURN + "public Object answer = " + solution.answer() + ";");
    String imports =
        solution.context().lines().filter(line -> line.startsWith("import ")).collect(joining());
    return IMPORTS + imports + "public class " + name + " {" + context + "\n" + members + "}";
  }

  boolean compiles(Version version) {
    return classNames.containsKey(version);
  }

  @SuppressWarnings("unchecked") // The lesson's own call of grade has the same types.
  Grade grade(Version version) throws ReflectiveOperationException {
    Solution solution = version.solution();
    String name = Objects.requireNonNull(classNames.get(version));
    Object answer;
    if (solution.isMethod()) {
      answer =
          JavaProgram.compile(new SourceText(name + ".java", source(name, version)))
              .graph(solution.answer().replaceAll(".*[\".](\\w+)\".*", "$1"));
    } else {
      Class<?> type = loader.loadClass(name);
      answer = type.getField("answer").get(type.getConstructor().newInstance());
    }
    return ((Exercise<Object>) Exercises.class.getField(solution.exercise()).get(null))
        .judge(answer);
  }

  @Override
  public void close() throws IOException {
    loader.close();
  }
}
