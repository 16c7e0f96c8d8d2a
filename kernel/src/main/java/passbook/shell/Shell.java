package passbook.shell;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Collectors;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import org.jspecify.annotations.Nullable;
import passbook.frontend.jvm.ClassSource;
import passbook.frontend.jvm.JavaSyntax;
import passbook.shell.definitions.CellSnippet;
import passbook.shell.definitions.Definitions;
import passbook.shell.definitions.Finals;
import passbook.shell.definitions.ShadowWrappers;
import passbook.shell.definitions.WrapperNames;
import passbook.shell.runtime.Brake;
import passbook.shell.runtime.CellLoader;
import passbook.shell.runtime.Checkpoint;
import passbook.shell.runtime.Hooks;
import passbook.shell.runtime.Reserve;
import passbook.shell.runtime.SnippetEngine;
import passbook.shell.runtime.Variables;
import passbook.shell.runtime.Worker;
import passbook.shell.runtime.Worker.Outcome;
import passbook.shell.syntax.Insertions;
import passbook.shell.syntax.Splitter;
import passbook.source.InputException;
import passbook.source.PassbookException;
import passbook.source.SourceText;

/**
 * Runs cells of Java in this process.
 *
 * <p>One thread drives it. Any thread may call {@link #interrupt} and {@link #classes}.
 */
public final class Shell implements AutoCloseable {
  /** The name of the class that {@link #callWithClass} puts around a cell. */
  public static final String CELL_CLASS = "$Cell";

  private final Brake brake = new Brake();
  private final Reserve reserve = new Reserve();

  private final CellLoader loader;
  private final Worker worker;
  private final Variables variables;

  private final JShell jshell;
  private final Definitions definitions;
  private final Reports reports;
  private final JudgeCalls judgeCalls;
  private final Snippets snippets;
  private final AtomicBoolean threadFailedUnheard = new AtomicBoolean();

  /**
   * Starts a shell.
   *
   * @param session what {@link Session#current} gives to its cells
   * @param imports what every cell has imported, such as {@code java.util.*}
   */
  public Shell(Session session, List<String> imports) {
    loader = new CellLoader(session, new Checkpoint(brake, reserve));
    worker = new Worker(loader);
    variables = new Variables(loader);
    ShadowWrappers shadows = new ShadowWrappers();
    SnippetEngine engine = new SnippetEngine(loader, worker, variables, shadows);
    jshell =
        JShell.builder()
            .executionEngine(engine, Map.of())
            .fileManager(shadows::around)
            .compilerOptions("-g", "-parameters", "-proc:none")
            .build();
    definitions = new Definitions(jshell, loader, new Finals(shadows), imports);
    reports = new Reports(jshell, definitions, variables, new Advice(jshell, definitions, imports));
    jshell.addToClasspath(System.getProperty("java.class.path"));
    snippets = new Snippets(jshell, engine, definitions, variables, reports, this::valueOf);
    judgeCalls = new JudgeCalls(jshell, definitions, imports, importAll(imports));
  }

  /**
   * Runs a cell up to its first failure.
   *
   * @return the value of the expression that ends it, unless that is null or an assignment
   */
  public Optional<Object> run(SourceText cell) throws CellException {
    try {
      return new CellRun(cell, jshell, snippets, definitions, judgeCalls, loader).run(reports);
    } catch (StackOverflowError | IllegalStateException crash) {
      // The cell's code runs on another thread, so this stack was javac's. It wraps what stops it.
      if (crash instanceof StackOverflowError || crash.getCause() instanceof StackOverflowError) {
        throw new InputException(cell.name(), JavaSyntax.TOO_DEEP);
      }
      throw crash;
    }
  }

  /** Does work for a cell as its own code would: on its thread, and open to interruption. */
  public <T> T call(SourceText cell, Class<T> type, Callable<T> work) throws CellException {
    return Objects.requireNonNull(type.cast(valueOf(worker.run(work), cell)));
  }

  /**
   * Compiles a cell as the members of a class, and does work with that class as {@link #call} does.
   * Later cells see neither the class nor its imports.
   *
   * @param imports the full names of the types that it may use by their simple names, unless the
   *     notebook has its own
   */
  public <T> T callWithClass(
      SourceText members,
      Class<?> parent,
      List<String> imports,
      Class<T> type,
      Function<Class<?>, T> work)
      throws CellException {
    // JShell knows a line of imports by its first, so that must be none of the user's.
    List<String> names = new ArrayList<>(List.of(parent.getName()));
    imports.stream().filter(name -> !hasNamesake(name)).forEach(names::add);
    Snippet imported = importAll(names);
    String opening = "class " + CELL_CLASS + " extends " + parent.getName() + " {";
    SourceText whole = new SourceText(members.name(), opening + members.text() + "\n}");
    Insertions insertions = new Insertions();
    try {
      Splitter.split(whole, 0).pieces().forEach(piece -> judgeCalls.protect(piece, insertions));
    } catch (PassbookException hidden) {
      jshell.drop(imported);
      throw hidden;
    }
    List<SnippetEvent> events = jshell.eval(insertions.applyTo(whole.text()));
    Snippet declared = events.get(0).snippet();
    try {
      definitions.update(events, members, -opening.length(), insertions);
      if (jshell.status(declared) != Snippet.Status.VALID) {
        throw reports.rejected(new CellSnippet(declared, members, -opening.length(), insertions));
      }
      String name = definitions.wrapperName(declared) + "$" + CELL_CLASS;
      return call(members, type, () -> work.apply(loader.running(name)));
    } finally {
      definitions.update(jshell.drop(declared), members, 0);
      definitions.update(jshell.drop(imported), members, 0);
    }
  }

  /** Declares a variable of a public type, as if a cell had, and gives it a value. */
  public <T> void bind(SourceText cell, String name, Class<T> type, T value) throws CellException {
    snippets.declareVariable(type.getCanonicalName() + " " + name + ";", cell);
    variables.assign(name, value);
  }

  /** Words a failure for the user. */
  public CellException explain(Throwable failure, SourceText cell) {
    return reports.thrown(failure, cell);
  }

  /** A failure's message, and the lines of the cells that led to it. */
  public String explainBriefly(Throwable failure) {
    return reports.briefly(failure);
  }

  /** Prints the failure that ended one of the cells' threads, unless we stopped it. */
  public void reportUncaught(Thread thread, Throwable failure) {
    reserve.releaseIfNeeded();
    try {
      if (!brake.holdsThisThread()) {
        String report = explain(failure, new SourceText("thread", "")).report();
        System.err.println("In thread " + thread.getName() + ": " + report);
      }
    } catch (OutOfMemoryError noRoomToSayIt) {
      threadFailedUnheard.set(true);
    }
  }

  /** Warnings about what has run since they were last taken, such as lost values. */
  public List<String> takeWarnings() {
    List<String> warnings = new ArrayList<>(snippets.takeWarnings());
    if (threadFailedUnheard.getAndSet(false)) {
      warnings.add("a thread failed while the heap was full (OutOfMemoryError)");
    }
    return warnings;
  }

  /** Stops all of the cells' code, on whatever thread it runs, until {@link #resume}. */
  public void interrupt() {
    interrupt("interrupted");
  }

  /** The same, with what the stopped cell is to say. */
  public void interrupt(String reason) {
    brake.apply(reason);
  }

  /** Whether the running cell has been interrupted. */
  public boolean isInterrupted() {
    return brake.isApplied();
  }

  /** Lets cells run again after an interrupt. */
  public void resume() {
    // A thread in the background may have filled the heap since the last cell.
    reserve.releaseIfNeeded();
    brake.release();
  }

  /** What is defined now. */
  public ClassSource classes() {
    return definitions.classes();
  }

  /** The cell that declared a class, as it was then. */
  public Optional<SourceText> cellOf(Class<?> type) {
    return definitions.wrapperOf(type.getName()).map(wrapper -> wrapper.origins().get(0).cell());
  }

  /** Words the line of a cell that a call is at, if it is in a cell. */
  public Optional<String> placeOf(StackTraceElement call) {
    return Optional.of(call)
        .filter(definitions::isInCell)
        .map(reports::describe)
        .map(String::strip);
  }

  public Assistant assistant() {
    return new Assistant(jshell.sourceCodeAnalysis());
  }

  /** Lets later cells use a jar, or a folder of classes. */
  public void addLibrary(Path library) {
    jshell.addToClasspath(library.toAbsolutePath().toString());
  }

  /**
   * A value's {@code toString()}, with an array's elements, without JShell's made-up names, and cut
   * if it is very long.
   */
  public static String textOf(Object value) {
    String bracketed = Arrays.deepToString(new Object[] {value});
    return WrapperNames.cleanText(Reports.cut(bracketed.substring(1, bracketed.length() - 1)));
  }

  @Override
  public void close() {
    interrupt();
    worker.close();
    jshell.close();
  }

  private boolean hasNamesake(String fullName) {
    String name = fullName.substring(fullName.lastIndexOf('.') + 1);
    return jshell.types().anyMatch(type -> type.name().equals(name))
        || jshell.imports().anyMatch(other -> !other.isStatic() && other.name().equals(name));
  }

  /** JShell takes a line of imports as one snippet, so javac runs once for them all. */
  private Snippet importAll(List<String> imports) {
    String line =
        imports.stream().map(name -> "import " + name + ";").collect(Collectors.joining());
    SourceText text = new SourceText("imports", line);
    List<SnippetEvent> events = jshell.eval(line);
    Snippet snippet = events.get(0).snippet();
    if (events.get(0).status() != Snippet.Status.VALID) {
      throw new IllegalArgumentException(
          reports.rejected(new CellSnippet(snippet, text, 0)).report());
    }
    definitions.update(events, text, 0);
    return snippet;
  }

  private @Nullable Object valueOf(Outcome outcome, SourceText cell) throws CellException {
    Throwable thrown = outcome.thrown();
    if (brake.isApplied() && !(thrown instanceof Hooks.Stop stopped && !stopped.braked)) {
      // Code answers an interrupt with exceptions of all kinds, or by returning early.
      Hooks.Stop stop = new Hooks.Stop(brake.reason());
      if (thrown != null) {
        stop.setStackTrace(thrown.getStackTrace());
      }
      throw explain(stop, cell);
    }
    if (thrown == null) {
      return outcome.value();
    } else if (thrown instanceof PassbookException failure) {
      // The failure is told even if its picture fails.
      failure.exhibit().ifPresent(shown -> worker.run(() -> loader.session().display(shown)));
    }
    throw explain(thrown, cell);
  }
}
