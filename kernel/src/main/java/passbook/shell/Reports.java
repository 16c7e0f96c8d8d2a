package passbook.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.Diag;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.VarSnippet;
import jdk.jshell.spi.SPIResolutionException;
import passbook.shell.definitions.CellSnippet;
import passbook.shell.definitions.Definitions;
import passbook.shell.definitions.Wrapper;
import passbook.shell.definitions.WrapperNames;
import passbook.shell.runtime.Hooks;
import passbook.shell.runtime.Variables;
import passbook.source.InputException;
import passbook.source.PassbookException;
import passbook.source.SourceText;

/** Words a failure in terms of the cells' own lines. */
final class Reports {
  private static final int MAX_FRAMES = 12;
  private static final int MAX_CAUSES = 5;
  private static final int MAX_CHARACTERS = 1_000_000;
  private static final String COMPILE_ERROR = "CompileError";
  private static final String HIDDEN = "(a hidden test)";

  private final JShell jshell;
  private final Definitions definitions;
  private final Variables variables;
  private final Advice advice;

  Reports(JShell jshell, Definitions definitions, Variables variables, Advice advice) {
    this.jshell = jshell;
    this.definitions = definitions;
    this.variables = variables;
    this.advice = advice;
  }

  /** Why a snippet did not compile. */
  CellException rejected(CellSnippet origin) {
    List<InputException> errors = new ArrayList<>();
    Optional<String> hint = Optional.empty();
    for (Diag diagnostic : jshell.diagnostics(origin.snippet()).filter(Diag::isError).toList()) {
      int position = diagnostic.getPosition() < 0 ? origin.start() : (int) diagnostic.getPosition();
      String reason = reason(diagnostic);
      errors.add(origin.error(position, Advice.shortened(reason)));
      hint = hint.or(() -> advice.on(reason, lineOf(origin.cell(), origin.lineAt(position))));
      if (hint.isEmpty() && errors.size() == 1 && reason.startsWith("cannot find symbol")) {
        hint =
            Advice.declaredBelow(reason, origin)
                .or(() -> advice.nearest(reason, origin.snippet().source(), position));
      }
    }
    if (errors.isEmpty()) {
      errors.add(origin.error(origin.start(), waitsFor(origin)));
    }
    List<String> report = new ArrayList<>();
    errors.forEach(error -> report.addAll(pointAt(error, origin.cell())));
    hint.ifPresent(text -> report.add("Hint: " + text));
    return new CellException(COMPILE_ERROR, message(errors.get(0)), report);
  }

  /** Why the rest of a cell is not Java. */
  CellException unparsed(InputException error, SourceText cell) {
    List<String> report = new ArrayList<>(pointAt(error, cell));
    advice
        .on(error.reason(), lineOf(cell, error.line()))
        .ifPresent(hint -> report.add("Hint: " + hint));
    return new CellException(COMPILE_ERROR, message(error), report);
  }

  /** What a declaration lacks. JShell accepts it, in the hope that a later cell supplies that. */
  String waitsFor(CellSnippet origin) {
    String missing =
        origin.snippet() instanceof DeclarationSnippet declaration
            ? jshell.unresolvedDependencies(declaration).collect(Collectors.joining(", "))
            : "";
    String name = origin.name().equals(Shell.CELL_CLASS) ? "this cell" : origin.name();
    if (!missing.isEmpty()) {
      return (name + " cannot be used until this is declared: " + missing)
          + advice
              .nearest(missing, origin.snippet().source(), 0)
              .map(hint -> "; " + hint)
              .orElse("");
    }
    // javac would say that the old Box is not the new Box.
    return origin.snippet() instanceof VarSnippet
        ? name + " must be declared again, since something that it was made from has changed"
        : name + " cannot be used: " + firstError(origin);
  }

  /** Why a running cell ended. */
  CellException thrown(Throwable thrown, SourceText cell) {
    if (isCopyFromPool(thrown)) {
      return thrown(Objects.requireNonNull(thrown.getCause()), cell);
    }
    String kind = thrown.getClass().getSimpleName();
    if (thrown instanceof InputException error && isIn(cell, error)) {
      return new CellException(kind, message(error), pointAt(error, cell));
    }
    if (thrown instanceof PassbookException) {
      // A cause may be the cell's own code, such as an answer to an exercise.
      Throwable cause = thrown.getCause();
      return cause == null && !isInCallback(thrown)
          ? new CellException(kind, message(thrown), withWaiting(message(thrown)))
          : withFrames(kind, message(thrown), Objects.requireNonNullElse(cause, thrown));
    }
    if (thrown instanceof NullPointerException) {
      Optional<String> cause = nullArgument(thrown);
      if (cause.isPresent()) {
        return withFrames(kind, cause.get(), thrown);
      }
    }
    List<Throwable> chain = chainOf(thrown);
    // Reflection, futures and class initialisers wrap what stopped them.
    for (Throwable cause : chain) {
      if (cause instanceof Hooks.Stop) {
        return withFrames("Stopped", message(cause), cause);
      }
    }
    if (thrown instanceof SPIResolutionException unresolved) {
      for (CellSnippet origin : definitions.declarations()) {
        if (origin.snippet().id().equals(Integer.toString(unresolved.id()))) {
          return withFrames(COMPILE_ERROR, waitsFor(origin), thrown);
        }
      }
    }
    List<String> report = new ArrayList<>();
    for (Throwable cause : chain) {
      report.add((report.isEmpty() ? "" : "Caused by ") + headline(cause));
      // Between a loaded pass and its kit, or its caller, lie frames enough to bury its line.
      boolean brief = isInCallback(cause);
      report.addAll(
          frames(
              cause,
              frame ->
                  brief
                      ? definitions.isInCell(frame)
                      : !frame.getClassName().startsWith("passbook.shell.")));
    }
    if (thrown instanceof OutOfMemoryError) {
      report.add("If a variable holds the memory, set it to null.");
    }
    return new CellException(kind, message(thrown), report);
  }

  /**
   * Whether it came out of a cell's code that the compiler had called: a loaded pass, or a hook.
   */
  private boolean isInCallback(Throwable thrown) {
    return Stream.of(thrown.getStackTrace())
        .dropWhile(frame -> !definitions.isInCell(frame))
        .anyMatch(frame -> frame.getClassName().matches("passbook\\.(?!shell|jupyter).*"));
  }

  /** A parallel stream, as in a sweep, throws a copy of what one of its threads threw. */
  private static boolean isCopyFromPool(Throwable thrown) {
    return thrown.getCause() != null
        && thrown.getCause().getClass() == thrown.getClass()
        && Stream.of(thrown.getStackTrace())
            .filter(frame -> !frame.getClassName().matches(".*\\.reflect\\..*"))
            .limit(1)
            .anyMatch(frame -> frame.getClassName().equals(ForkJoinTask.class.getName()));
  }

  /** A failure without the frames of libraries. An assertion's message speaks for itself. */
  String briefly(Throwable thrown) {
    List<String> report = new ArrayList<>();
    for (Throwable cause : chainOf(thrown)) {
      boolean worded = cause instanceof AssertionError || cause instanceof PassbookException;
      String text = worded && !message(cause).isEmpty() ? message(cause) : headline(cause);
      report.add((report.isEmpty() ? "" : "Caused by ") + text);
      report.addAll(frames(cause, definitions::isInCell));
    }
    return String.join("\n", report);
  }

  /** A text that a notebook can bear to show. */
  static String cut(String text) {
    return text.length() <= MAX_CHARACTERS
        ? text
        : text.substring(0, text.offsetByCodePoints(MAX_CHARACTERS + 1, -1))
            + String.format(
                Locale.ROOT,
                "\nNote: output is cut here: a value may show %,d characters",
                MAX_CHARACTERS);
  }

  /** A declaration that waits for a name has no code yet, so a lookup denies that it exists. */
  private List<String> withWaiting(String message) {
    List<String> report = new ArrayList<>(List.of(message));
    if (message.matches("(?s)there is no (method|class) .*")) {
      List<String> names = wordsOf(message.split(";", 2)[0]);
      for (CellSnippet origin : definitions.declarations()) {
        if (names.contains(origin.name())
            && jshell.status(origin.snippet()) != Snippet.Status.VALID) {
          report.add(origin.error(origin.start(), waitsFor(origin)).getMessage());
        }
      }
    }
    return report;
  }

  /**
   * Words a null that Passbook met in a call from a cell. Most often the cell that was to give a
   * variable its value has failed.
   */
  private Optional<String> nullArgument(Throwable thrown) {
    StackTraceElement called = null;
    for (StackTraceElement frame : thrown.getStackTrace()) {
      Optional<Wrapper.Place> place = definitions.placeOf(frame);
      if (place.isPresent()) {
        if (called == null || !called.getClassName().startsWith("passbook.")) {
          break;
        }
        String call = called.getMethodName().replace("<init>", "a constructor");
        String detail = message(thrown).isEmpty() ? "" : "\n  " + message(thrown);
        return nullVariableAt(place.get())
            .map(
                variable ->
                    (call + " needs a value, but " + variable.name() + " is null: ")
                        + ("see whether " + variable.cell().name() + " gave it one"))
            .or(() -> Optional.of(call + " met a null: is one of its arguments null?" + detail));
      }
      called = frame;
    }
    return Optional.empty();
  }

  private Optional<CellSnippet> nullVariableAt(Wrapper.Place place) {
    List<String> names = wordsOf(lineOf(place.origin().cell(), place.line()));
    return definitions.declarations().stream()
        .filter(origin -> origin.snippet() instanceof VarSnippet && !origin.equals(place.origin()))
        .filter(origin -> names.contains(origin.name()) && variables.isNull(origin.name()))
        .findFirst();
  }

  private static List<String> wordsOf(String text) {
    return List.of(text.split("\\P{javaJavaIdentifierPart}+"));
  }

  private static List<Throwable> chainOf(Throwable thrown) {
    return Stream.iterate(thrown, Objects::nonNull, Throwable::getCause).limit(MAX_CAUSES).toList();
  }

  private CellException withFrames(String kind, String message, Throwable thrown) {
    List<String> report = new ArrayList<>(List.of(message));
    report.addAll(frames(thrown, definitions::isInCell));
    return new CellException(kind, message, report);
  }

  /** The frames down to the cell's own, with repeats folded and the middle of a long run cut. */
  private List<String> frames(Throwable thrown, Predicate<StackTraceElement> shown) {
    StackTraceElement[] trace =
        Stream.of(thrown.getStackTrace())
            .filter(shown)
            .filter(frame -> !isDetour(frame))
            .toArray(StackTraceElement[]::new);
    int end = trace.length;
    while (end > 0 && !definitions.isInCell(trace[end - 1])) {
      end--;
    }
    end = end == 0 ? trace.length : end;
    List<String> lines = new ArrayList<>();
    int index = 0;
    while (index < end) {
      int first = index;
      while (index < end && trace[index].equals(trace[first])) {
        index++;
      }
      String line = describe(trace[first]);
      // A lambda and the call that it was given to often share a line.
      if (lines.isEmpty() || !lines.get(lines.size() - 1).equals(line)) {
        lines.add(line);
      }
      if (index - first > 1) {
        lines.add("  ... the same call " + (index - first - 1) + " more times");
      }
    }
    if (lines.size() > MAX_FRAMES) {
      lines.subList(MAX_FRAMES / 2, lines.size() - MAX_FRAMES / 2).clear();
      lines.add(MAX_FRAMES / 2, "  ...");
    }
    return lines;
  }

  /** An edited method's old self calls the new one from before its first line. */
  private boolean isDetour(StackTraceElement frame) {
    return frame.getLineNumber() < 0 && definitions.isInCell(frame);
  }

  String describe(StackTraceElement frame) {
    Optional<Wrapper.Place> found = definitions.placeOf(frame);
    if (found.isEmpty()) {
      return "  at " + WrapperNames.cleanText(frame.toString());
    }
    SourceText cell = found.get().origin().cell();
    int line = found.get().line();
    String method = WrapperNames.cleanText(frame.getClassName() + "." + frame.getMethodName());
    String within = method.contains(WrapperNames.BODY) ? "" : ", in " + method;
    return "  at " + cell.name() + ":" + line + within + ": " + lineOf(cell, line).strip();
  }

  private String firstError(CellSnippet origin) {
    return jshell
        .diagnostics(origin.snippet())
        .filter(Diag::isError)
        .map(Reports::reason)
        .findFirst()
        .orElse("it does not compile");
  }

  private static String reason(Diag diagnostic) {
    return WrapperNames.cleanText(diagnostic.getMessage(Locale.ROOT))
        .replace(" in class  cannot", " cannot")
        .replaceAll("@org\\.jspecify\\.annotations\\.\\w+ ", "") // JDK 25 prints them in types.
        .lines()
        .filter(line -> !line.strip().equals("location: class"))
        .filter(line -> !line.strip().equals("location: class " + Shell.CELL_CLASS))
        .collect(Collectors.joining("\n"));
  }

  private static boolean isIn(SourceText cell, InputException error) {
    return error.line() > 0 && message(error).startsWith(cell.name() + ":");
  }

  private static List<String> pointAt(InputException error, SourceText cell) {
    String line = lineOf(cell, error.line());
    if (line.equals(HIDDEN)) {
      return List.of(message(error), "    " + line);
    }
    String before = line.substring(0, Math.max(0, Math.min(error.column() - 1, line.length())));
    return List.of(message(error), "    " + line, "    " + before.replaceAll("[^\t]", " ") + "^");
  }

  /** A line to quote. Those that nbgrader keeps from students must not reach them in feedback. */
  private static String lineOf(SourceText cell, int line) {
    String before = cell.text().lines().limit(line - 1L).collect(Collectors.joining("\n"));
    return before.lastIndexOf("BEGIN HIDDEN TESTS") > before.lastIndexOf("END HIDDEN TESTS")
        ? HIDDEN
        : cell.text().lines().skip(line - 1L).findFirst().orElse("");
  }

  private static String headline(Throwable thrown) {
    String name = WrapperNames.cleanText(thrown.getClass().getName());
    String message = message(thrown);
    return message.isEmpty() ? name : name + ": " + message;
  }

  private static String message(Throwable thrown) {
    try {
      String message = thrown.getMessage();
      return message == null ? "" : WrapperNames.cleanText(cut(message));
    } catch (RuntimeException | Error broken) {
      return "(its getMessage() failed)";
    }
  }
}
