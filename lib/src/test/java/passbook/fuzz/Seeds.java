package passbook.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;
import passbook.alloc.LinearScan;
import passbook.experiment.Options;
import passbook.experiment.Pipeline;
import passbook.experiment.Programs;
import passbook.graph.Graph;
import passbook.lir.Allocation;
import passbook.source.InputFiles;
import passbook.source.SourceText;

/** The datasets and the test resources, as they are and as they print at each later stage. */
final class Seeds {
  private static final Pattern CASE_START = Pattern.compile("(?m)^(?=// ----|graph )");
  private static final int LONGEST_PRINTED = 3000;

  private Seeds() {}

  static List<byte[]> files(String extension) {
    return paths(extension).map(InputFiles::read).toList();
  }

  static List<byte[]> javaSources() {
    return printed(cases("java"));
  }

  static List<byte[]> graphs() {
    return printed(Stream.concat(cases("graph"), Compiled.GRAPHS.stream()));
  }

  static List<byte[]> lirs() {
    return printed(Stream.concat(cases("lir"), Compiled.ALLOCATIONS.stream().map(Allocation::lir)));
  }

  static List<byte[]> allocations() {
    return printed(
        Stream.of(cases("lir"), cases("allocation"), Compiled.ALLOCATIONS.stream())
            .flatMap(texts -> texts));
  }

  static List<byte[]> classFiles() {
    try {
      Path folder = Files.createDirectories(Path.of("target/fuzz-classes"));
      String[] arguments =
          Stream.concat(
                  Stream.of("-g", "-proc:none", "-XDignore.symbol.file", "-d", folder.toString()),
                  javaFiles().map(Path::toString))
              .toArray(String[]::new);
      assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments)).isZero();
      return under(folder, "class").map(InputFiles::read).flatMap(Seeds::byMethod).toList();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** A copy of a class for each of its methods, since small inputs run faster. */
  private static Stream<byte[]> byMethod(byte[] classFile) {
    ClassNode type = new ClassNode();
    new ClassReader(classFile).accept(type, 0);
    return List.copyOf(type.methods).stream()
        .map(
            method -> {
              type.methods = List.of(method);
              ClassWriter writer = new ClassWriter(0);
              type.accept(writer);
              return writer.toByteArray();
            });
  }

  /** Short texts only: a long one slows every run that starts from it. */
  static List<byte[]> printed(Stream<?> values) {
    return values
        .map(Object::toString)
        .filter(text -> text.length() <= LONGEST_PRINTED)
        .distinct()
        .map(text -> text.getBytes(UTF_8))
        .toList();
  }

  private static Stream<String> cases(String extension) {
    return paths(extension).flatMap(file -> CASE_START.splitAsStream(SourceText.read(file).text()));
  }

  private static Stream<Path> javaFiles() {
    return under(Path.of("src/test/resources/run"), "java");
  }

  private static Stream<Path> paths(String extension) {
    return Stream.of("../datasets", "src/test/resources")
        .flatMap(folder -> under(Path.of(folder), extension));
  }

  private static Stream<Path> under(Path folder, String extension) {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(file -> file.toString().endsWith("." + extension))
          .sorted()
          .toList()
          .stream();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** Compiled once, and only for the targets that need it. */
  private static final class Compiled {
    static final List<Graph> GRAPHS =
        Stream.concat(javaFiles(), paths("bril"))
            .map(file -> Programs.read(file.toString()))
            .flatMap(
                program ->
                    program.methods().stream()
                        .flatMap(method -> Readers.graphOf(program, method).stream()))
            .flatMap(graph -> Stream.of(graph, Pipeline.prepare(graph, Options.DEFAULT)))
            .toList();

    static final List<Allocation> ALLOCATIONS =
        GRAPHS.stream()
            .map(graph -> LinearScan.allocate(Pipeline.schedule(graph), Readers.MACHINE))
            .toList();
  }
}
