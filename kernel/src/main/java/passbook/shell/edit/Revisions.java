package passbook.shell.edit;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import jdk.jshell.Snippet;
import jdk.jshell.spi.ExecutionControl.ClassBytecodes;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import passbook.shell.Shell;
import passbook.shell.definitions.CellSnippet;
import passbook.shell.definitions.WrapperNames;
import passbook.shell.edit.Outline.Code;
import passbook.shell.edit.Outline.Member;
import passbook.shell.edit.Outline.Shape;
import passbook.shell.edit.Redirect.Fate;
import passbook.shell.runtime.CellLoader;

/**
 * Keeps all that JShell has compiled, and sees to it that no outdated code runs.
 *
 * <p>JShell first offers an edited declaration as new code for the running classes. We take it if
 * only methods' bodies differ. Otherwise JShell compiles it again into a new wrapper, and with it
 * the declarations that use it; but lambdas and objects still lead to the old one. So each method
 * asks its {@link Redirect} on entry, and one of three things happens: its successor runs; it runs
 * itself, as its code is unchanged; or the cell fails.
 *
 * <p>The JVM's own redefinition would need an agent, and refuses an edit that adds a lambda.
 */
public final class Revisions {
  private final CellLoader loader;
  private final InitialiserCalls initialisers = new InitialiserCalls();
  private final NavigableMap<String, byte[]> compiled = new TreeMap<>();
  private final Map<String, Revision> byName = new ConcurrentHashMap<>();
  private final Map<String, Revision> latest = new ConcurrentHashMap<>();

  /** By wrapper, what it declares or once did. */
  private final Map<String, Snippet> declared = new HashMap<>();

  private final Map<String, String> names = new HashMap<>();
  private final Set<String> retired = new HashSet<>();
  private Set<String> current = Set.of();
  private volatile int era;

  public Revisions(CellLoader loader) {
    this.loader = loader;
  }

  /** Takes classes whose names are new. */
  public synchronized void load(ClassBytecodes[] classes) {
    compiled.putAll(filesOf(classes));
    for (String name : filesOf(classes).keySet()) {
      if (WrapperNames.isWrapper(name)) {
        add(new Revision(name, nest(name, Map.of())));
      }
    }
  }

  /** Takes new code for some classes of one wrapper, and says whether they will run it. */
  public synchronized boolean revise(ClassBytecodes[] classes) {
    Map<String, byte[]> changes = filesOf(classes);
    String wrapper = WrapperNames.wrapperOf(changes.keySet().iterator().next()).orElseThrow();
    Snippet snippet = declared.get(wrapper);
    if (snippet == null
        || retired.contains(wrapper)
        || Shell.CELL_CLASS.equals(names.get(wrapper))) {
      return false;
    }
    // Overloads that share a wrapper each offer it.
    if (changes.keySet().stream()
        .allMatch(name -> Arrays.equals(changes.get(name), compiled.get(name)))) {
      return true;
    }
    Revision previous = latest(wrapper);
    Optional<Revision> next =
        previous
            .next(nest(wrapper, changes), snippet.kind() != Snippet.Kind.VAR)
            .filter(revision -> !hasFedStaticFields(revision.changedSince(previous)));
    if (next.isPresent()) {
      compiled.putAll(changes);
      add(next.get());
      era++;
    }
    return next.isPresent();
  }

  /** Takes the wrappers of what is declared now. */
  public synchronized void declare(Map<String, List<CellSnippet>> wrappers) {
    wrappers.forEach(
        (wrapper, origins) -> {
          declared.put(wrapper, origins.get(0).snippet());
          names.put(wrapper, origins.get(0).name());
        });
    current = Set.copyOf(wrappers.keySet());
    era++;
  }

  /**
   * Lets the objects of a class keep their code when it is next declared. A variant is a value, so
   * an edit of its pass must not change it.
   */
  public synchronized void retire(String className) {
    current.stream().filter(wrapper -> className.equals(names.get(wrapper))).forEach(retired::add);
  }

  /** Starts an era, so that each method that the initialiser calls asks for its fate. */
  synchronized void beginInitialiser(String wrapper) {
    initialisers.begin(wrapper);
    era++;
  }

  void endInitialiser(String wrapper) {
    initialisers.end(wrapper);
  }

  /** A number that changes whenever the fate of some method may have. */
  public int era() {
    return era;
  }

  public Revision latest(String wrapper) {
    return Objects.requireNonNull(latest.get(wrapper));
  }

  /** The revision that loads a class, if it is a cell's. */
  public Optional<Revision> of(String className) {
    return WrapperNames.wrapperOf(className).map(byName::get);
  }

  /**
   * What becomes of a call of a revision's method.
   *
   * @param fieldHomes the wrappers whose static fields it uses, which must not have been replaced
   */
  synchronized Fate fateOf(Revision revision, Member member, List<String> fieldHomes) {
    initialisers.noteCall(member);
    Optional<String> replaced =
        fieldHomes.stream()
            .filter(home -> declared.containsKey(home) && !current.contains(home))
            .findFirst();
    Fate goesOn = new Fate(era, null, replaced.map(names::get).orElse(null));
    String wrapper = WrapperNames.wrapperOf(member.owner()).orElseThrow();
    Snippet snippet = declared.get(wrapper);
    Fate fails = new Fate(era, null, names.get(wrapper));
    if (snippet == null
        || retired.contains(wrapper)
        || (current.contains(wrapper) && latest(wrapper).equals(revision))) {
      return goesOn;
    }
    Code code = Objects.requireNonNull(revision.outline().methods().get(member));
    boolean nameless = code.isMadeUp() || revision.outline().isLocal(member.owner());
    if (snippet.kind() == Snippet.Kind.VAR && (nameless || !current.contains(wrapper))) {
      // What an initialiser made is a value, which other variables may have been given.
      return goesOn;
    }
    List<Revision> heirs = heirsOf(wrapper);
    boolean unchanged = heirs.stream().anyMatch(heir -> hasSameCode(heir, member, code, nameless));
    if (code.movable() && !(code.isMadeUp() && unchanged)) {
      for (Revision heir : heirs) {
        Optional<Member> successor = successorIn(heir, revision, member, code);
        if (successor.isPresent()) {
          return new Fate(era, handle(heir, successor.get()), null);
        }
      }
    }
    // A class that is kept has its initialisers, whatever stand-ins JShell may have compiled.
    boolean stays = !code.movable() && current.contains(wrapper);
    return unchanged || stays ? goesOn : fails;
  }

  private void add(Revision revision) {
    byName.put(revision.name(), revision);
    latest.put(revision.wrapper(), revision);
  }

  private List<Revision> heirsOf(String wrapper) {
    return current.contains(wrapper)
        ? List.of(latest(wrapper))
        : current.stream()
            .filter(other -> Objects.equals(names.get(other), names.get(wrapper)))
            .map(this::latest)
            .toList();
  }

  private static boolean hasSameCode(Revision heir, Member member, Code code, boolean nameless) {
    String owner = Outline.withoutWrapper(member.owner());
    return heir.outline().methods().entrySet().stream()
        .filter(other -> nameless || Outline.withoutWrapper(other.getKey().owner()).equals(owner))
        .anyMatch(other -> other.getValue().loose().equals(code.loose()));
  }

  /** A top-level method may have moved to another wrapper; any other must be of the same class. */
  private static Optional<Member> successorIn(
      Revision heir, Revision old, Member member, Code code) {
    boolean topLevel = WrapperNames.isWrapper(member.owner());
    String owner = topLevel ? heir.wrapper() : member.owner();
    Member successor = new Member(owner, member.name(), member.descriptor());
    Shape before = old.outline().shapes().get(member.owner());
    Shape after = heir.outline().shapes().get(owner);
    boolean fits =
        before != null
            && after != null
            && heir.outline().declares(successor)
            && (topLevel || heir.running(owner).equals(old.running(owner)))
            && Mover.running(heir, member.descriptor())
                .equals(Mover.running(old, member.descriptor()))
            // Lambdas are known by their numbers.
            && (!code.isMadeUp() || before.lambdas().equals(after.lambdas()));
    return fits ? Optional.of(successor) : Optional.empty();
  }

  private MethodHandle handle(Revision revision, Member method) {
    Member held = revision.held(method);
    try {
      Class<?> holder = loader.running(held.owner());
      String descriptor = Mover.running(revision, held.descriptor());
      return MethodHandles.privateLookupIn(holder, MethodHandles.lookup())
          .findStatic(
              holder, held.name(), MethodType.fromMethodDescriptorString(descriptor, loader));
    } catch (ReflectiveOperationException unexpected) {
      throw new LinkageError("cannot reach the new " + method.name(), unexpected);
    }
  }

  private boolean hasFedStaticFields(List<Member> changed) {
    return changed.stream().anyMatch(method -> initialisers.called(method, current));
  }

  /** A wrapper's class files. Those of earlier compilations' local classes are left out. */
  private SortedMap<String, byte[]> nest(String wrapper, Map<String, byte[]> changes) {
    // '%' follows '$', and sorts before every letter and digit.
    SortedMap<String, byte[]> files = new TreeMap<>(compiled.subMap(wrapper, wrapper + '%'));
    files.putAll(changes);
    ClassNode host = new ClassNode();
    new ClassReader(files.get(wrapper)).accept(host, ClassReader.SKIP_CODE);
    List<String> members = Objects.requireNonNullElse(host.nestMembers, List.of());
    files.keySet().removeIf(name -> !name.equals(wrapper) && !members.contains(name));
    return files;
  }

  private static Map<String, byte[]> filesOf(ClassBytecodes[] classes) {
    Map<String, byte[]> files = new HashMap<>();
    Stream.of(classes).forEach(file -> files.put(file.name().replace('.', '/'), file.bytecodes()));
    return files;
  }
}
