package passbook.frontend.jvm;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import passbook.frontend.jvm.translate.BytecodeParser;
import passbook.frontend.jvm.translate.Linkage;
import passbook.graph.CallTarget;
import passbook.graph.Detail;
import passbook.graph.FieldLayout;
import passbook.graph.Graph;
import passbook.graph.GraphEditor;
import passbook.graph.Method;
import passbook.graph.Program;
import passbook.graph.RefusedException;
import passbook.graph.RunningClasses;
import passbook.graph.ValueType;
import passbook.source.Internal;
import passbook.source.SourceText;

/**
 * Java classes whose methods can be turned into graphs. Reading a class never runs it. A program
 * may be used from several threads.
 */
public final class JavaProgram implements Program {
  private final ClassSource source;
  private final boolean frameStates;
  private final Classes classes;
  private final Hierarchy hierarchy;
  private final StaticValues staticValues;

  /** A twin with frame states, which shares the classes already read. */
  private JavaProgram(JavaProgram plain) {
    this.source = plain.source;
    this.frameStates = true;
    this.classes = plain.classes;
    this.hierarchy = plain.hierarchy;
    this.staticValues = plain.staticValues;
  }

  private JavaProgram(ClassSource source) {
    this.source = source;
    this.frameStates = false;
    this.classes = new Classes(source);
    this.hierarchy = new Hierarchy(classes);
    this.staticValues = new StaticValues(hierarchy, this::initializer);
  }

  /** The program of classes that are already compiled, such as a notebook's. */
  @Internal
  public static JavaProgram of(ClassSource source) {
    return new JavaProgram(source);
  }

  /** A program with no classes of its own, in which the JDK's can be named. */
  public static JavaProgram jdk() {
    return of(new ClassFiles(Map.of()));
  }

  /** Compiles Java source in memory: classes, or bare methods as a cell has them. */
  public static JavaProgram compile(SourceText text) {
    return of(SourceCompiler.compile(text));
  }

  /**
   * Reads a {@code .java}, {@code .class} or {@code .jar} file, or a {@code jrt:/} module or class.
   * A source file brings the files that it needs, as under {@code java Main.java}.
   */
  public static JavaProgram read(String file) {
    return of(ClassInputs.read(file));
  }

  /** The same program, whose graphs have a frame state on each side effect. */
  public JavaProgram withFrameStates() {
    return new JavaProgram(this);
  }

  /** The internal names of the program's own classes. */
  @Internal
  public List<String> classNames() {
    return source.classNames();
  }

  /** The classes in which {@code java} would look for {@code main}, in order, if that is known. */
  @Internal
  public List<String> launched() {
    return source.launched();
  }

  @Override
  public List<Method> methods() {
    return classNames().stream().flatMap(name -> methodsOf(name).stream()).toList();
  }

  @Override
  public List<Method> methodsOf(String className) {
    ClassNode type = classes.outline(className);
    if (type == null) {
      return List.of();
    }
    return type.methods.stream()
        .filter(method -> (method.access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_NATIVE)) == 0)
        .map(
            method ->
                new Method(
                    className, method.name, method.desc, (method.access & Opcodes.ACC_STATIC) != 0))
        .toList();
  }

  @Override
  @Internal
  public List<String> imports() {
    return source.imports();
  }

  @Override
  @Internal
  public List<Method> methodsOfPackage(String name) {
    return source.libraryClasses(name.replace('.', '/')).stream()
        .flatMap(type -> methodsOf(type).stream())
        .toList();
  }

  @Override
  @Internal
  public Optional<Method> newest(List<Method> overloads) {
    ToIntFunction<Method> rank =
        method -> source.ageRank(method.owner(), method.name(), method.descriptor());
    return overloads.stream().mapToInt(rank).allMatch(known -> known >= 0)
        ? overloads.stream().max(Comparator.comparingInt(rank))
        : Optional.empty();
  }

  @Override
  public Optional<Graph> graph(Method method) {
    return parse(method, new Linkage(method, hierarchy, staticValues::of));
  }

  private Optional<Graph> initializer(String className) {
    Method method = new Method(className, "<clinit>", "()V", true);
    try {
      return parse(method, new Linkage(method, hierarchy, field -> StaticValues.Known.NOTHING));
    } catch (RefusedException e) {
      return Optional.empty();
    }
  }

  private Optional<Graph> parse(Method method, Linkage linkage) {
    MethodNode code = classes.code(method);
    if (code == null) {
      return Optional.empty();
    } else if (!WellFormed.code(code)) {
      throw new RefusedException(method, "its bytecode has a damaged name or descriptor");
    }
    List<String> lines = source.sourceLines(method.owner(), method.name(), method.descriptor());
    try {
      return Optional.of(
          new BytecodeParser(code, new GraphEditor(method, lines, this), linkage, frameStates)
              .parse());
    } catch (UnreadableCode e) {
      throw new RefusedException(method, String.valueOf(e.getMessage()));
    } catch (IndexOutOfBoundsException | IllegalArgumentException e) {
      throw new RefusedException(method, "its bytecode has a damaged index, name or descriptor");
    }
  }

  @Override
  public FieldLayout layout() {
    return new FieldLayout(hierarchy::instanceFields);
  }

  @Override
  @Internal
  public Optional<CallTarget> inlineTarget(Method caller, Detail.Call call, ValueType receiver) {
    return new InlineTargets(classes, hierarchy).of(caller, call, receiver);
  }

  @Override
  @Internal
  public RunningClasses running() {
    return source;
  }
}
