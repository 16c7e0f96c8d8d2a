package passbook.shell;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.VariableTree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Collectors;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.JShell;
import jdk.jshell.MethodSnippet;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import jdk.jshell.TypeDeclSnippet;
import jdk.jshell.VarSnippet;
import org.jspecify.annotations.Nullable;
import passbook.frontend.jvm.ClassSource;
import passbook.loop.IllegalOrder;
import passbook.shell.Splitter.Piece;
import passbook.shell.Worker.Outcome;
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
  private final Overlay overlay = new Overlay();
  private final CellLoader loader;
  private final Worker worker;
  private final Variables variables;
  private final Engine engine;
  private final JShell jshell;
  private final Definitions definitions;
  private final Reports reports;
  private final JudgeCalls judgeCalls;
  private final Set<Snippet> touched = new LinkedHashSet<>();
  private final Set<Snippet> reset = new LinkedHashSet<>();
  private final AtomicBoolean threadFailedUnheard = new AtomicBoolean();
  private volatile String stopReason = "";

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
    engine = new Engine(loader, worker, variables, overlay);
    jshell =
        JShell.builder()
            .executionEngine(engine, Map.of())
            .fileManager(overlay::around)
            .compilerOptions("-g", "-parameters", "-proc:none")
            .build();
    definitions = new Definitions(jshell, loader, new Finals(overlay), imports);
    reports = new Reports(jshell, definitions, variables, new Advice(jshell, definitions, imports));
    jshell.addToClasspath(System.getProperty("java.class.path"));
    judgeCalls = new JudgeCalls(jshell, definitions, imports, importAll(imports));
  }

  /**
   * Runs a cell up to its first failure.
   *
   * @return the value of the expression that ends it, unless that is null or an assignment
   */
  public Optional<Object> run(SourceText cell) throws CellException {
    Object value = null;
    Optional<FileScope> file = FileScope.of(cell, loader);
    Splitter.Split split = Splitter.split(cell, file.map(FileScope::bodyStart).orElse(0));
    file.ifPresent(scope -> split.pieces().forEach(scope::declare));
    Amendments amendments = new Amendments(split.pieces());
    Function<Piece, Insertions> insertions =
        piece -> {
          Insertions made = new Insertions();
          judgeCalls.protect(piece, made);
          file.ifPresent(scope -> scope.qualify(piece, made, definitions::declares));
          amendments.amend(piece, made);
          return made;
        };
    List<Piece> classes = new ArrayList<>();
    Set<Piece> declaredEarly = new HashSet<>();
    for (Piece piece : split.pieces()) {
      if (file.isPresent() && piece.tree() instanceof ClassTree) {
        classes.add(piece);
      } else {
        requireComplete(classes, cell);
      }
      value = null;
      if (declaredEarly.contains(piece)) {
        continue;
      } else if (file.isPresent() && piece.tree() instanceof ClassTree) {
        loader.revisions().retire(piece.key());
      }
      try {
        value = evaluate(piece, cell, insertions.apply(piece));
      } catch (CellException rejected) {
        List<Piece> group = groupFrom(piece, split.pieces(), insertions);
        if (group.isEmpty()) {
          throw rejected;
        }
        declareTogether(group, cell, insertions);
        declaredEarly.addAll(group);
      }
    }
    if (split.error().isPresent()) {
      throw reports.unparsed(split.error().get(), cell);
    }
    requireComplete(classes, cell);
    return Optional.ofNullable(value);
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
        throw reports.rejected(new Origin(declared, members, -opening.length(), insertions));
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
    evaluate(type.getCanonicalName() + " " + name + ";", cell, 0, new Insertions(), false);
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
    List<String> warnings = new ArrayList<>();
    List<String> lost = new ArrayList<>();
    for (Origin origin : definitions.declarations()) {
      Snippet snippet = origin.snippet();
      if (touched.contains(snippet) && jshell.status(snippet) != Snippet.Status.VALID) {
        warnings.add(origin.error(origin.start(), reports.waitsFor(origin)).getMessage());
      } else if (reset.contains(snippet)) {
        lost.add(origin.name());
      }
    }
    if (!lost.isEmpty()) {
      warnings.add(
          "a type was redefined, so these variables are now null: " + String.join(", ", lost));
    }
    if (threadFailedUnheard.getAndSet(false)) {
      warnings.add("a thread failed while the heap was full (OutOfMemoryError)");
    }
    touched.clear();
    reset.clear();
    return warnings;
  }

  /** Stops all of the cells' code, on whatever thread it runs, until {@link #resume}. */
  public void interrupt() {
    interrupt("interrupted");
  }

  /** The same, with what the stopped cell is to say. */
  public void interrupt(String reason) {
    stopReason = reason;
    brake.apply();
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
    return definitions.placeOf(call).map(place -> reports.describe(call).strip());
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

  /**
   * A file's classes wait for no later cell, so a name that they lack is an error where it stands.
   */
  private void requireComplete(List<Piece> classes, SourceText cell) throws CellException {
    for (Piece piece : classes) {
      for (Origin origin : definitions.declarations()) {
        if (origin.cell().equals(cell) && origin.offset() == piece.offset()) {
          Optional<String> missing =
              jshell.unresolvedDependencies((DeclarationSnippet) origin.snippet()).findFirst();
          if (missing.isPresent()) {
            touched.remove(origin.snippet());
            int place = FileScope.firstUse(piece, missing.get().replaceAll("^\\w+ |\\(.*", ""));
            throw reports.unparsed(cell.error(place, "cannot find symbol: " + missing.get()), cell);
          }
        }
      }
    }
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
      throw new IllegalArgumentException(reports.rejected(new Origin(snippet, text, 0)).report());
    }
    definitions.update(events, text, 0);
    return snippet;
  }

  /**
   * A rejected declaration and those after it, if it only failed for want of them. In their absence
   * its names may have meant an import, or what an earlier run of the cell declared.
   */
  private List<Piece> groupFrom(
      Piece rejected, List<Piece> cell, Function<Piece, Insertions> insertions) {
    if (rejected.key().isEmpty()) {
      return List.of();
    }
    Set<String> keys = new HashSet<>();
    List<Piece> group =
        cell.stream()
            .filter(piece -> piece.offset() >= rejected.offset() && !piece.key().isEmpty())
            .takeWhile(piece -> keys.add(piece.key()))
            .toList();
    List<Piece> others = new ArrayList<>();
    for (Origin origin : definitions.declarations()) {
      Snippet known = origin.snippet();
      boolean isOverload =
          known instanceof MethodSnippet && rejected.key().startsWith(origin.name() + "[");
      if (isOverload || (known instanceof TypeDeclSnippet && !jshell.status(known).isDefined())) {
        others.addAll(Splitter.split(new SourceText(origin.name(), known.source()), 0).pieces());
      }
    }
    cell.stream()
        .filter(piece -> piece.offset() < rejected.offset() && !piece.key().isEmpty())
        .forEach(others::add);
    others.addAll(group);
    Function<Piece, String> sources =
        piece ->
            cell.contains(piece) ? insertions.apply(piece).applyTo(piece.source()) : piece.source();
    return Trial.accepts(jshell, rejected, others, sources) ? group : List.of();
  }

  /** Declares each that can be. An outline holds the place of any other until the rest are in. */
  private void declareTogether(
      List<Piece> group, SourceText cell, Function<Piece, Insertions> insertions)
      throws CellException {
    List<Piece> left = new ArrayList<>(group);
    List<Snippet> standIns = new ArrayList<>();
    try {
      for (int round = 0; !left.isEmpty(); round++) {
        int before = left.size();
        List<CellException> failures = new ArrayList<>();
        for (Piece piece : List.copyOf(left)) {
          try {
            if (piece.tree() instanceof ClassTree) {
              // JShell compiles a type together with those that use it only if it replaces another.
              standIns.add(declareQuietly("class " + piece.key() + " {}", cell, piece.offset()));
            }
            evaluate(piece, cell, insertions.apply(piece));
            left.remove(piece);
          } catch (CellException failure) {
            failures.add(failure);
            standIns.add(declareQuietly(StandIn.outlineOf(piece), cell, piece.offset()));
          }
        }
        if (round > 0 && left.size() == before) {
          throw failures.get(0);
        }
      }
    } finally {
      standIns.stream()
          .filter(standIn -> jshell.status(standIn).isActive())
          .forEach(standIn -> follow(jshell.drop(standIn), cell, 0));
    }
  }

  /** Declares something of our own, which runs no code. */
  private Snippet declareQuietly(String source, SourceText cell, int offset) {
    List<SnippetEvent> events = jshell.eval(source);
    follow(events, cell, offset);
    return events.get(0).snippet();
  }

  private void follow(List<SnippetEvent> events, SourceText cell, int offset) {
    engine.takeOutcome();
    definitions.update(events, cell, offset);
    events.stream().filter(event -> event.causeSnippet() != null).forEach(this::noteSideEffect);
  }

  /** Has JShell compile the users of a name again, as it does when a method of that name goes. */
  private void compileUsersOf(String name, SourceText cell) {
    follow(
        jshell.drop(declareQuietly("void " + name + "(Void a, Void b, Void c) {}", cell, 0)),
        cell,
        0);
  }

  private @Nullable Object evaluate(Piece piece, SourceText cell, Insertions insertions)
      throws CellException {
    boolean isFinal = piece.tree() instanceof VariableTree variable && Finals.isFinal(variable);
    return evaluate(piece.source(), cell, piece.offset(), insertions, isFinal);
  }

  private @Nullable Object evaluate(
      String source, SourceText cell, int offset, Insertions insertions, boolean isFinal)
      throws CellException {
    List<SnippetEvent> events = jshell.eval(insertions.applyTo(source));
    if (events.isEmpty()) {
      throw reports.unparsed(cell.error(offset, "JShell cannot read this"), cell);
    }
    Outcome outcome = engine.takeOutcome();
    definitions.update(events, cell, offset, insertions);
    events.stream().filter(event -> event.causeSnippet() != null).forEach(this::noteSideEffect);
    definitions.settleFinals(events, isFinal, touched, name -> compileUsersOf(name, cell));
    boolean shown = false;
    for (SnippetEvent event : events) {
      if (event.causeSnippet() == null) {
        accept(new Origin(event.snippet(), cell, offset, insertions));
        shown = isShown(event.snippet());
      }
    }
    Object value = valueOf(outcome, cell);
    return shown ? value : null;
  }

  private void accept(Origin origin) throws CellException {
    Snippet snippet = origin.snippet();
    Snippet.Status status = jshell.status(snippet);
    // A method may wait for a later cell, but a variable's initialiser would never run.
    if (status == Snippet.Status.REJECTED
        || (snippet instanceof VarSnippet && !status.isDefined())) {
      throw reports.rejected(origin);
    }
    touched.add(snippet);
    if (snippet instanceof VarSnippet variable && Definitions.isTemporary(variable)) {
      // Otherwise every chart that was ever shown would stay in the heap.
      variables.assign(variable.name(), null);
      jshell.drop(variable);
    }
  }

  private void noteSideEffect(SnippetEvent event) {
    touched.add(event.snippet());
    if (event.snippet() instanceof VarSnippet variable
        && event.isSignatureChange()
        && variables.hasLostValue(variable.name())) {
      reset.add(event.snippet());
    }
  }

  private static boolean isShown(Snippet snippet) {
    return Definitions.isTemporary(snippet)
        || (snippet.kind() == Snippet.Kind.EXPRESSION
            && snippet.subKind() != Snippet.SubKind.ASSIGNMENT_SUBKIND);
  }

  private @Nullable Object valueOf(Outcome outcome, SourceText cell) throws CellException {
    Throwable thrown = outcome.thrown();
    if (brake.isApplied() && !(thrown instanceof Guard.Stop stopped && !stopped.braked)) {
      // Code answers an interrupt with exceptions of all kinds, or by returning early.
      Guard.Stop stop = new Guard.Stop(stopReason);
      if (thrown != null) {
        stop.setStackTrace(thrown.getStackTrace());
      }
      throw explain(stop, cell);
    }
    if (thrown == null) {
      return outcome.value();
    } else if (thrown instanceof IllegalOrder refusal) {
      // The refusal is told even if its picture fails.
      worker.run(() -> loader.session().display(refusal.violation()));
    }
    throw explain(thrown, cell);
  }
}
