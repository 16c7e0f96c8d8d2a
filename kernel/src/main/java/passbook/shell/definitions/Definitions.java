package passbook.shell.definitions;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.Diag;
import jdk.jshell.JShell;
import jdk.jshell.PersistentSnippet;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import jdk.jshell.VarSnippet;
import org.jspecify.annotations.Nullable;
import passbook.frontend.jvm.ClassSource;
import passbook.shell.edit.Revision;
import passbook.shell.runtime.CellLoader;
import passbook.shell.syntax.Insertions;
import passbook.source.SourceText;

/** Follows JShell's events, to know what is declared now and which cell each class came from. */
public final class Definitions {
  private final JShell jshell;
  private final CellLoader loader;
  private final Finals finals;
  private final List<String> standardImports;
  private final Map<Snippet, CellSnippet> declarations = new LinkedHashMap<>();

  /** By revision. Replaced ones stay: their objects may live on, and appear in a stack trace. */
  private final Map<String, Wrapper> wrappers = new ConcurrentHashMap<>();

  private Map<CellSnippet, Wrapper> usable = Map.of();
  private @Nullable ClassSource snapshot;
  private List<String> imports = List.of();
  private int era;

  public Definitions(
      JShell jshell, CellLoader loader, Finals finals, List<String> standardImports) {
    this.finals = finals;
    this.standardImports = standardImports;
    this.jshell = jshell;
    this.loader = loader;
  }

  /** Takes in what came of evaluating the text at an offset of a cell. */
  public void update(List<SnippetEvent> events, SourceText cell, int offset) {
    update(events, cell, offset, new Insertions());
  }

  /** The same for a text that was not compiled as it was typed. */
  public synchronized void update(
      List<SnippetEvent> events, SourceText cell, int offset, Insertions insertions) {
    for (SnippetEvent event : events) {
      Snippet snippet = event.snippet();
      if (event.causeSnippet() == null && snippet.kind() != Snippet.Kind.IMPORT) {
        CellSnippet origin = new CellSnippet(snippet, cell, offset, insertions);
        if (snippet instanceof DeclarationSnippet && !isTemporary(snippet)) {
          declarations.put(snippet, origin);
        } else if (event.status().isDefined()) {
          register(List.of(origin));
        }
      }
    }
    if (events.stream().anyMatch(event -> event.snippet().kind() == Snippet.Kind.IMPORT)) {
      imports = NotebookClasses.importsOf(jshell, standardImports);
      snapshot = null;
    }
    // No event tells of a declaration that was compiled again, if it kept its wrapper.
    if (era != loader.revisions().era()
        || events.stream().anyMatch(event -> declarations.containsKey(event.snippet()))) {
      declarations.keySet().removeIf(snippet -> !jshell.status(snippet).isActive());
      refresh(events);
    }
  }

  /**
   * Takes in whether the variables that an evaluation declared are final, and has what uses a final
   * compiled again where javac did not see it as it is now. That also happens when JShell compiles
   * a variable together with its users.
   *
   * @param touched the declarations that the cell has had compiled
   */
  public void settleFinals(
      List<SnippetEvent> events,
      boolean isFinal,
      Set<Snippet> touched,
      Consumer<String> compileUsers) {
    Set<String> changed = new LinkedHashSet<>();
    boolean declares = false;
    for (SnippetEvent event : events) {
      Snippet snippet = event.snippet();
      declares |= snippet instanceof PersistentSnippet && !isTemporary(snippet);
      if (event.causeSnippet() == null
          && snippet instanceof VarSnippet variable
          && !variable.name().isEmpty()
          && !isTemporary(variable)
          && event.status().isDefined()
          && finals.declare(
              variable.name(), isFinal, loader.revisions().latest(wrapperName(variable)))) {
        changed.add(variable.name());
      }
    }
    if (!changed.isEmpty()) {
      showFinals();
      changed.stream().filter(name -> usersOf(name).findAny().isPresent()).forEach(compileUsers);
    }
    for (Finals.Final variable : declares ? finals.all() : List.<Finals.Final>of()) {
      String name = variable.name();
      if (variable.value().isPresent()
          && usersOf(name).anyMatch(user -> missesConstant(user, name, touched))) {
        compileUsers.accept(name);
      }
    }
  }

  private Stream<CellSnippet> usersOf(String name) {
    Pattern word = Pattern.compile("(?<![\\w$])" + Pattern.quote(name) + "(?![\\w$])");
    return declarations().stream()
        .filter(origin -> !(origin.snippet() instanceof VarSnippet))
        .filter(origin -> word.matcher(origin.snippet().source()).find());
  }

  private synchronized boolean missesConstant(CellSnippet user, String name, Set<Snippet> touched) {
    Wrapper wrapper = usable.get(user);
    return wrapper == null
        ? touched.contains(user.snippet())
            && jshell.diagnostics(user.snippet()).anyMatch(Diag::isError)
        : wrapper.revision().outline().readsVariable(name);
  }

  private synchronized void showFinals() {
    Map<String, Revision> variables = new HashMap<>();
    usable.forEach(
        (origin, wrapper) -> {
          if (origin.snippet() instanceof VarSnippet) {
            variables.put(origin.name(), wrapper.revision());
          }
        });
    finals.showToJavac(variables);
    snapshot = null;
  }

  /** JShell makes a variable such as {@code $3} for the value of an expression. */
  public static boolean isTemporary(Snippet snippet) {
    return snippet.subKind() == Snippet.SubKind.TEMP_VAR_EXPRESSION_SUBKIND;
  }

  /** The methods, types and variables that have not been replaced, oldest first. */
  public synchronized List<CellSnippet> declarations() {
    return List.copyOf(declarations.values());
  }

  public synchronized boolean declares(String name) {
    return declarations.values().stream().anyMatch(origin -> origin.name().equals(name));
  }

  public synchronized ClassSource classes() {
    if (snapshot == null) {
      Map<CellSnippet, Wrapper> oldestFirst = new LinkedHashMap<>();
      declarations.values().stream()
          .filter(usable::containsKey)
          .forEach(origin -> oldestFirst.put(origin, usable.get(origin)));
      Set<String> finalNames =
          finals.all().stream().map(Finals.Final::name).collect(Collectors.toSet());
      snapshot = new NotebookClasses(oldestFirst, finalNames, imports, loader);
    }
    return snapshot;
  }

  public boolean isInCell(StackTraceElement frame) {
    return wrapperOf(frame.getClassName()).isPresent();
  }

  /** The line of a cell that a stack frame is at, if it is in a cell's code. */
  public Optional<Wrapper.Place> placeOf(StackTraceElement frame) {
    return wrapperOf(frame.getClassName()).map(wrapper -> wrapper.placeOf(frame.getLineNumber()));
  }

  /** The wrapper of a running class, if it is a cell's. */
  public Optional<Wrapper> wrapperOf(String className) {
    return WrapperNames.wrapperOf(className.replace('.', '/')).map(wrappers::get);
  }

  public String wrapperName(Snippet snippet) {
    return jshell.sourceCodeAnalysis().wrapper(snippet).fullClassName().replace('.', '/');
  }

  private void refresh(List<SnippetEvent> events) {
    List<Snippet> changed = events.stream().map(SnippetEvent::snippet).toList();
    Map<String, List<CellSnippet>> byWrapper = new LinkedHashMap<>();
    for (CellSnippet origin : declarations.values()) {
      if (jshell.status(origin.snippet()).isDefined()) {
        byWrapper
            .computeIfAbsent(wrapperName(origin.snippet()), name -> new ArrayList<>())
            .add(origin);
      }
    }
    loader.revisions().declare(byWrapper);
    era = loader.revisions().era();
    usable = new LinkedHashMap<>();
    byWrapper.forEach(
        (name, origins) -> {
          Wrapper known = wrappers.get(loader.revisions().latest(name).name());
          boolean isCurrent =
              known != null
                  && origins.stream().map(CellSnippet::snippet).noneMatch(changed::contains);
          Wrapper wrapper = known != null && isCurrent ? known : register(origins);
          // What waits for a missing name has been compiled with a stand-in for its code.
          origins.stream()
              .filter(origin -> jshell.status(origin.snippet()) == Snippet.Status.VALID)
              .forEach(origin -> usable.put(origin, wrapper));
        });
    showFinals();
  }

  private Wrapper register(List<CellSnippet> origins) {
    Snippet snippet = origins.get(0).snippet();
    Revision revision = loader.revisions().latest(wrapperName(snippet));
    Wrapper wrapper = Wrapper.of(revision, origins, jshell.sourceCodeAnalysis().wrapper(snippet));
    wrappers.put(revision.name(), wrapper);
    return wrapper;
  }
}
