package passbook.experiment.code;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import passbook.experiment.JavaScops;
import passbook.experiment.ZonePipeline;
import passbook.frontend.jvm.JavaProgram;
import passbook.frontend.jvm.MethodSource;
import passbook.graph.Graph;
import passbook.graph.Method;
import passbook.loop.Optimization;
import passbook.option.Option;
import passbook.source.InputException;
import passbook.source.Internal;
import passbook.source.Interruption;
import passbook.source.PassbookException;
import passbook.source.SourceText;

/**
 * A file of Java in which each method that is a SCoP is generated anew, and all else is as it was.
 */
@Internal
public record OptimizedFile(String text, List<Report> methods) {
  /**
   * What became of one method.
   *
   * @param rewritten whether it was generated from its SCoP, even in the original order
   * @param reasons what was done and why; or why it was left as it was
   */
  public record Report(
      Method method, int line, boolean rewritten, boolean reordered, List<String> reasons) {
    Report left(String reason) {
      return new Report(method, line, false, false, List.of(reason));
    }
  }

  /** The new text of a method, if it has one. */
  private record Change(Report report, @Nullable MethodSource source, String text) {
    Change undone(String reason) {
      return new Change(report.left(reason), null, "");
    }
  }

  public static OptimizedFile of(SourceText file, boolean onAllCores, Option... choices) {
    JavaProgram program = JavaProgram.compile(file);
    List<Change> changes = new ArrayList<>();
    for (Method method : program.methods()) {
      if (!method.name().matches("<.*|.*\\$.*")) {
        changes.add(change(program, method, file.text(), onAllCores, choices));
      }
    }
    if (fault(file, changes).isPresent()) {
      // An inlined getter may have brought in a field that is private to another class.
      changes.replaceAll(
          change ->
              change.source() == null
                  ? change
                  : fault(file, List.of(change))
                      .map(reason -> change.undone("its new code would not compile: " + reason))
                      .orElse(change));
    }
    return new OptimizedFile(
        spliced(file.text(), changes), changes.stream().map(Change::report).toList());
  }

  private static Change change(
      JavaProgram program, Method method, String text, boolean onAllCores, Option[] choices) {
    Change unchanged = new Change(new Report(method, 0, false, false, List.of()), null, "");
    try {
      Graph graph = program.graph(method).orElseThrow();
      int line = graph.start().origin().line();
      unchanged = new Change(new Report(method, line, false, false, List.of()), null, "");
      if (isGenerated(program, method)) {
        return unchanged.undone("it has a guard and an original already, or is one");
      }
      Optimization result = ZonePipeline.optimize(JavaScops.of(graph), choices);
      MethodSource source =
          MethodSource.find(graph, text)
              .orElseThrow(
                  () -> new PassbookException("another method of its name shares its line"));
      return new Change(
          new Report(method, line, true, result.isReordered(), result.steps()),
          source,
          MethodTexts.inPlace(result.after(), source, onAllCores));
    } catch (Interruption stopped) {
      throw stopped;
    } catch (PassbookException refused) {
      return unchanged.undone(
          String.valueOf(refused.getMessage()).replaceFirst("^\\S+ is no SCoP", "it is no SCoP"));
    }
  }

  private static boolean isGenerated(JavaProgram program, Method method) {
    String stem = method.name().replaceFirst("(Guard|Original)$", "");
    return program.methodsOf(method.owner()).stream()
        .map(Method::name)
        .toList()
        .containsAll(List.of(stem, stem + "Guard", stem + "Original"));
  }

  private static Optional<String> fault(SourceText file, List<Change> changes) {
    try {
      JavaProgram.compile(new SourceText(file.name(), spliced(file.text(), changes)));
      return Optional.empty();
    } catch (InputException error) {
      return Optional.of(error.reason());
    }
  }

  /** From the end backwards, so that the offsets of the others stay right. */
  private static String spliced(String text, List<Change> changes) {
    StringBuilder result = new StringBuilder(text);
    changes.stream()
        .filter(change -> change.source() != null)
        .sorted(Comparator.comparingInt(change -> -requireNonNull(change.source()).start()))
        .forEach(
            change -> {
              MethodSource source = requireNonNull(change.source());
              result.replace(source.start(), source.end(), change.text());
            });
    return result.toString();
  }
}
