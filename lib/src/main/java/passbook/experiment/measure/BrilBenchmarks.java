package passbook.experiment.measure;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import passbook.frontend.bril.BrilProgram;
import passbook.graph.Graph;
import passbook.run.MainArguments;
import passbook.source.InputException;
import passbook.source.InputFiles;
import passbook.source.PassbookException;
import passbook.source.SourceText;

/** Reads benchmarks as Bril's own suite keeps them: arguments in a comment, output in a file. */
public final class BrilBenchmarks {
  private static final Pattern ARGS = Pattern.compile("(?m)^\\h*#\\h*ARGS:(.*)$");
  private static final String EXTENSION = "bril";

  private BrilBenchmarks() {}

  public static List<Benchmark> read(Path root) {
    if (!Files.isDirectory(root)) {
      return List.of(
          readFile(root, String.valueOf(root.getFileName()))
              .orElseThrow(() -> new InputException(root.toString(), "it has no @main")));
    }
    try (Stream<Path> files = Files.walk(root)) {
      List<Benchmark> found =
          files
              .filter(file -> InputFiles.extension(file.toString()).equals(EXTENSION))
              .filter(file -> !String.valueOf(file.getFileName()).startsWith("."))
              .filter(file -> !root.relativize(file).toString().contains(".ipynb_checkpoints"))
              .sorted()
              .flatMap(file -> readFile(file, root.relativize(file).toString()).stream())
              .toList();
      if (found.isEmpty()) {
        throw new InputException(root.toString(), "the folder has no .bril file with a @main");
      }
      return found;
    } catch (IOException failure) {
      throw InputFiles.unreadable(root.toString(), failure);
    } catch (UncheckedIOException failure) {
      throw InputFiles.unreadable(root.toString(), new IOException(failure.getMessage(), failure));
    }
  }

  /** Empty for a file without {@code @main}, which is there to be imported. */
  private static Optional<Benchmark> readFile(Path file, String name) {
    SourceText source = SourceText.read(file);
    BrilProgram program = BrilProgram.parse(source);
    if (program.methods().stream().noneMatch(method -> method.name().equals("main"))) {
      return Optional.empty();
    }

    Path output = file.resolveSibling(stem(String.valueOf(file.getFileName())) + ".out");
    Optional<String> known = Files.exists(output) ? Optional.of(printed(output)) : Optional.empty();
    Matcher comment = ARGS.matcher(source.text());
    boolean hasArguments = comment.find();
    Graph main = program.graph("main");
    try {
      return Optional.of(of(stem(name), main, hasArguments ? comment.group(1) : "", known));
    } catch (PassbookException misfit) {
      throw source.error(
          hasArguments ? comment.start(1) : 0,
          misfit.getMessage() + "; a benchmark's arguments go in a comment, as in # ARGS: 8 true");
    }
  }

  /** It is empty for a program that prints nothing. */
  private static String printed(Path output) {
    return output.toFile().length() == 0 ? "" : SourceText.read(output).text();
  }

  /** A program whose arguments are given as words. */
  public static Benchmark of(String name, Graph entry, String words, Optional<String> known) {
    Object[] arguments =
        MainArguments.of(
            entry.method(), words.isBlank() ? List.of() : List.of(words.strip().split("\\s+")));
    return new Benchmark(name, entry, arguments::clone, known);
  }

  private static String stem(String fileName) {
    return fileName.replaceFirst("\\.\\w+$", "");
  }
}
