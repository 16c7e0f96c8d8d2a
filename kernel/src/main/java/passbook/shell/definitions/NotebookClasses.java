package passbook.shell.definitions;

import static passbook.shell.Session.TOP_LEVEL_CLASS;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;
import passbook.frontend.jvm.ClassSource;
import passbook.shell.edit.Outline;
import passbook.shell.edit.Outline.Member;
import passbook.source.InputException;
import passbook.source.InputFiles;

/**
 * What a notebook defines at one moment, as if it had been written as ordinary classes. The same
 * source gives the same bytes, in whatever order and however often the cells were run.
 */
final class NotebookClasses implements ClassSource {
  private static final Comparator<CellSnippet> BY_SOURCE =
      Comparator.comparing(CellSnippet::name)
          .thenComparing(origin -> origin.snippet().source().strip());

  private static final Pattern IMPORT =
      Pattern.compile("\\bimport\\s+((?:static|module)\\s)?([^;]+);");

  private final ClassLoader loader;
  private final List<CellSnippet> oldestFirst;
  private final List<String> imports;
  private final SortedMap<String, byte[]> classFiles = new TreeMap<>();
  private final Map<String, String> runningNames = new HashMap<>();
  private final Map<Member, String> runningOwners = new HashMap<>();
  private final Map<Member, String> runningMembers = new HashMap<>();
  private final Map<Member, CellSnippet> origins = new HashMap<>();

  /** Takes the declarations oldest first, and the names of the variables that are final. */
  NotebookClasses(
      Map<CellSnippet, Wrapper> declarations,
      Set<String> finals,
      List<String> imports,
      ClassLoader loader) {
    this.oldestFirst = List.copyOf(declarations.keySet());
    this.imports = imports;
    this.loader = loader;
    List<Wrapper> wrappers =
        declarations.keySet().stream().sorted(BY_SOURCE).map(declarations::get).distinct().toList();
    CleanNames names = new CleanNames(wrappers);
    ClassNode topLevel = new ClassNode();
    topLevel.visit(
        Opcodes.V17,
        Opcodes.ACC_PUBLIC | Opcodes.ACC_FINAL | Opcodes.ACC_SUPER,
        TOP_LEVEL_CLASS,
        null,
        "java/lang/Object",
        null);
    for (Wrapper wrapper : wrappers) {
      Set<CellSnippet> current =
          Set.copyOf(
              wrapper.origins().stream()
                  .filter(origin -> wrapper.equals(declarations.get(origin)))
                  .toList());
      wrapper
          .classFiles()
          .forEach(
              (runningName, classFile) -> {
                ClassNode clean = read(classFile, names);
                noteRunningMembers(classFile, clean);
                if (runningName.equals(wrapper.name())) {
                  addTopLevel(clean, wrapper, current, topLevel);
                } else {
                  addClass(clean, wrapper, runningName);
                }
              });
    }
    topLevel.fields.stream()
        .filter(field -> finals.contains(field.name))
        .forEach(field -> field.access |= Opcodes.ACC_FINAL);
    classFiles.put(TOP_LEVEL_CLASS, write(topLevel));
  }

  /** What the cells have imported, but for the static members that all notebooks have. */
  static List<String> importsOf(JShell jshell, List<String> standard) {
    return jshell
        .imports()
        .flatMap(
            snippet ->
                IMPORT.matcher(snippet.source().replaceAll("//.*|(?s:/\\*.*?\\*/)", " ")).results())
        .flatMap(
            line -> {
              String kind = Objects.requireNonNullElse(line.group(1), "").strip();
              String name = line.group(2).replaceAll("\\s", "");
              return kind.equals("module")
                  ? ModuleLayer.boot().findModule(name).stream()
                      .flatMap(module -> module.getPackages().stream().filter(module::isExported))
                      .sorted()
                      .map(exported -> exported + ".*")
                  : Stream.of((kind + " " + name).strip());
            })
        .filter(name -> !(name.startsWith("static ") && standard.contains(name)))
        .toList();
  }

  @Override
  public List<String> imports() {
    return imports;
  }

  @Override
  public int ageRank(String className, String methodName, String descriptor) {
    CellSnippet origin = origins.get(new Member(className, methodName, descriptor));
    return origin != null && className.equals(TOP_LEVEL_CLASS) ? oldestFirst.indexOf(origin) : -1;
  }

  @Override
  public List<String> libraryClasses(String packagePath) {
    SortedSet<String> names = new TreeSet<>();
    for (URL url : loader instanceof URLClassLoader libraries ? libraries.getURLs() : new URL[0]) {
      Path library = Path.of(URI.create(url.toString()));
      try (FileSystem jar =
          Files.isRegularFile(library) ? FileSystems.newFileSystem(library) : null) {
        Path folder = jar == null ? library.resolve(packagePath) : jar.getPath(packagePath);
        if (Files.isDirectory(folder)) {
          try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.class")) {
            files.forEach(
                file ->
                    names.add(
                        packagePath
                            + "/"
                            + String.valueOf(file.getFileName()).replaceFirst("\\.class$", "")));
          }
        }
      } catch (IOException unreadable) {
        throw new InputException(library.toString(), "cannot be read: " + unreadable.getMessage());
      }
    }
    return List.copyOf(names);
  }

  @Override
  public List<String> classNames() {
    return List.copyOf(classFiles.keySet());
  }

  @Override
  public Optional<byte[]> bytes(String className) {
    byte[] own = classFiles.get(className);
    if (own != null) {
      return Optional.of(own.clone());
    }
    String file = className + ".class";
    try (InputStream library = loader.getResourceAsStream(file)) {
      return library == null ? Optional.empty() : Optional.of(InputFiles.read(file, library));
    } catch (IOException unreadable) {
      throw new InputException(file, "cannot be read: " + unreadable.getMessage());
    }
  }

  @Override
  public List<String> sourceLines(String className, String methodName, String descriptor) {
    CellSnippet origin = origins.get(new Member(className, methodName, descriptor));
    return origin == null ? List.of() : origin.cell().text().lines().toList();
  }

  @Override
  public Class<?> load(String className) throws ClassNotFoundException {
    return running(runningNames.getOrDefault(className, className));
  }

  @Override
  public Class<?> loadOwner(String className, String memberName, String descriptor)
      throws ClassNotFoundException {
    String owner = runningOwners.get(new Member(className, memberName, descriptor));
    return owner == null ? load(className) : running(owner);
  }

  @Override
  public String runningName(String className, String memberName, String descriptor) {
    return runningMembers.getOrDefault(new Member(className, memberName, descriptor), memberName);
  }

  /** Cleaning keeps the order of methods, so they pair off. Fields run under their clean names. */
  private void noteRunningMembers(byte[] classFile, ClassNode clean) {
    ClassNode running = new ClassNode();
    new ClassReader(classFile).accept(running, ClassReader.SKIP_CODE);
    for (int index = 0; index < clean.methods.size(); index++) {
      MethodNode method = clean.methods.get(index);
      runningMembers.putIfAbsent(
          new Member(clean.name, method.name, method.desc), running.methods.get(index).name);
    }
  }

  private void addClass(ClassNode clean, Wrapper wrapper, String runningName) {
    for (MethodNode method : clean.methods) {
      origins.put(new Member(clean.name, method.name, method.desc), mapLines(method, wrapper));
      if (method.name.matches("(lambda|access)\\$.*")) {
        runningOwners.put(
            new Member(clean.name, method.name, method.desc),
            wrapper.revision().holder(runningName));
      }
    }
    runningOwners.put(
        new Member(clean.name, Outline.ASSERTIONS_OFF, "Z"),
        wrapper.revision().holder(runningName));
    runningNames.put(clean.name, wrapper.revision().running(runningName));
    classFiles.put(clean.name, write(clean));
  }

  /** Moves a wrapper's members over, but for JShell's own and for overloads since replaced. */
  private void addTopLevel(
      ClassNode clean, Wrapper wrapper, Set<CellSnippet> current, ClassNode into) {
    for (FieldNode field : clean.fields) {
      Member member = new Member(TOP_LEVEL_CLASS, field.name, field.desc);
      String home =
          field.name.equals(Outline.ASSERTIONS_OFF) ? wrapper.revision().name() : wrapper.name();
      if (runningOwners.putIfAbsent(member, home) == null) {
        into.fields.add(field);
      }
    }
    for (MethodNode method : clean.methods) {
      CellSnippet origin = mapLines(method, wrapper);
      Member member = new Member(TOP_LEVEL_CLASS, method.name, method.desc);
      boolean declared =
          origin.snippet().kind() == Snippet.Kind.METHOD && method.name.equals(origin.name());
      if ((declared || method.name.startsWith("lambda$"))
          && current.contains(origin)
          && runningOwners.putIfAbsent(member, wrapper.revision().name()) == null) {
        origins.put(member, origin);
        into.methods.add(method);
      }
    }
  }

  /** Turns a method's line numbers into its cell's, and returns the snippet that it is part of. */
  private static CellSnippet mapLines(MethodNode method, Wrapper wrapper) {
    CellSnippet origin = wrapper.origins().get(0);
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof LineNumberNode number) {
        Wrapper.Place place = wrapper.placeOf(number.line);
        number.line = place.line();
        origin = place.origin();
      }
    }
    return origin;
  }

  /** Reads a class under its clean names, without the attributes that tie it to its wrapper. */
  private static ClassNode read(byte[] classFile, CleanNames names) {
    ClassNode clean = new ClassNode();
    new ClassReader(classFile).accept(new ClassRemapper(clean, names), 0);
    clean.sourceFile = null;
    clean.nestHostClass = null;
    clean.innerClasses.removeIf(inner -> TOP_LEVEL_CLASS.equals(inner.outerName));
    if (WrapperNames.BODY.equals(clean.outerMethod)) {
      clean.outerMethod = null;
      clean.outerMethodDesc = null;
    }
    return clean;
  }

  private static byte[] write(ClassNode node) {
    ClassWriter writer = new ClassWriter(0);
    node.accept(writer);
    return writer.toByteArray();
  }

  private Class<?> running(String internalName) throws ClassNotFoundException {
    return Class.forName(internalName.replace('/', '.'), false, loader);
  }
}
