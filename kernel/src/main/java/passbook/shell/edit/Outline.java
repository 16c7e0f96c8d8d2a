package passbook.shell.edit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;
import passbook.shell.Session;
import passbook.shell.definitions.WrapperNames;

/** What must be known of a wrapper's classes to compare one compilation of them with another. */
public final class Outline {
  public static final String ASSERTIONS_OFF = "$assertionsDisabled";

  /** A method or a field, under the names that javac gave it. */
  public record Member(String owner, String name, String descriptor) {}

  /**
   * A method's code. Its digests cover its lambdas and local classes, but no line numbers.
   *
   * @param exact equal if the code is the same and uses the very same classes
   * @param loose equal if the code is the same but for JShell's names
   */
  record Code(int access, boolean movable, UUID exact, UUID loose) {
    /** Whether javac made it up, as it does for a lambda. */
    boolean isMadeUp() {
      return Outline.isMadeUp(access);
    }
  }

  /**
   * What the objects of a class, and the code compiled against it, rely on.
   *
   * @param declarations its supertypes, fields and methods' headers
   * @param initialisers the code that cannot be replaced: constructors and field initialisers
   * @param lambdas its lambdas' names and the variables that they take, in order
   */
  record Shape(boolean local, UUID declarations, List<UUID> initialisers, List<String> lambdas) {}

  private final Map<String, Shape> shapes = new TreeMap<>();
  private final Map<Member, Code> methods = new LinkedHashMap<>();
  private final Map<Member, Integer> access = new HashMap<>();

  private final Set<String> variablesUsed = new HashSet<>();
  private boolean isStandIn;

  Outline(Map<String, byte[]> classFiles) {
    Map<String, ClassNode> classes = new TreeMap<>();
    classFiles.forEach((name, file) -> classes.put(name, read(file, ClassReader.SKIP_DEBUG)));
    Set<String> locals = new HashSet<>();
    for (ClassNode type : classes.values()) {
      // An enum constant's body is as good as named.
      boolean isConstant =
          (type.access & Opcodes.ACC_ENUM) != 0 && !"java/lang/Enum".equals(type.superName);
      if ((type.outerClass != null && !isConstant)
          || locals.stream().anyMatch(local -> type.name.startsWith(local + "$"))) {
        locals.add(type.name);
      }
      type.fields.forEach(f -> access.put(new Member(type.name, f.name, f.desc), f.access));
      type.methods.forEach(m -> access.put(new Member(type.name, m.name, m.desc), m.access));
    }
    for (ClassNode type : classes.values()) {
      List<UUID> initialisers = new ArrayList<>();
      for (MethodNode method : type.methods) {
        Member member = new Member(type.name, method.name, method.desc);
        Digest exact = new Digest(member, classes, locals, name -> name);
        Digest loose = new Digest(member, classes, locals, Outline::withoutWrapper);
        Code code = new Code(method.access, isMovable(method), exact.id(), loose.id());
        methods.put(member, code);
        if (!code.movable() && method.instructions.size() > 0) {
          initialisers.add(code.exact());
        }
      }
      ClassNode named = read(Objects.requireNonNull(classFiles.get(type.name)), 0);
      List<String> lambdas = lambdasOf(named);
      shapes.put(
          type.name,
          new Shape(locals.contains(type.name), declarationsOf(named), initialisers, lambdas));
    }
  }

  Map<String, Shape> shapes() {
    return shapes;
  }

  Map<Member, Code> methods() {
    return methods;
  }

  boolean declares(Member member) {
    return access.containsKey(member);
  }

  boolean hasFlag(Member member, int flag) {
    return (access.getOrDefault(member, 0) & flag) != 0;
  }

  /** Whether its code goes to the field of a top-level variable. */
  public boolean readsVariable(String name) {
    return variablesUsed.contains(name);
  }

  boolean isLocal(String className) {
    Shape shape = shapes.get(className);
    return shape != null && shape.local();
  }

  /** Whether this is what JShell compiles in place of code that waits for a missing name. */
  boolean isStandIn() {
    return isStandIn;
  }

  static String withoutWrapper(String name) {
    return WrapperNames.isWrapper(name) ? Session.TOP_LEVEL_CLASS : WrapperNames.cleanText(name);
  }

  /** Assertions are always on, so a first {@code assert} need not change a class's shape. */
  private static ClassNode read(byte[] classFile, int options) {
    ClassNode type = new ClassNode();
    new ClassReader(classFile).accept(type, options | ClassReader.SKIP_FRAMES);
    type.fields.removeIf(field -> field.name.equals(ASSERTIONS_OFF));
    type.methods.removeIf(Outline::onlyAsksAboutAssertions);
    return type;
  }

  private static boolean onlyAsksAboutAssertions(MethodNode method) {
    List<AbstractInsnNode> code =
        Stream.of(method.instructions.toArray()).filter(step -> step.getOpcode() >= 0).toList();
    return method.name.equals("<clinit>")
        && code.size() > 1
        && code.get(code.size() - 2) instanceof FieldInsnNode field
        && field.name.equals(ASSERTIONS_OFF);
  }

  /** A record's own {@code equals} and its like hold handles that only the record may make. */
  private static boolean isMovable(MethodNode method) {
    return method.instructions.size() > 0
        && !method.name.startsWith("<")
        && Stream.of(method.instructions.toArray())
            .noneMatch(
                step ->
                    step instanceof InvokeDynamicInsnNode dynamic
                        && dynamic.bsm.getOwner().equals("java/lang/runtime/ObjectMethods"));
  }

  private static boolean isMadeUp(int access) {
    return (access & (Opcodes.ACC_SYNTHETIC | Opcodes.ACC_BRIDGE)) == Opcodes.ACC_SYNTHETIC;
  }

  private static List<String> lambdasOf(ClassNode type) {
    List<String> lambdas = new ArrayList<>();
    for (MethodNode method : type.methods) {
      if (isMadeUp(method.access)) {
        lambdas.add(method.name + method.desc);
        if (method.localVariables != null) {
          method.localVariables.stream()
              .filter(variable -> variable.start.equals(method.instructions.getFirst()))
              .forEach(variable -> lambdas.add(variable.name));
        }
      }
    }
    return lambdas;
  }

  private static UUID declarationsOf(ClassNode type) {
    type.sourceFile = null;
    type.nestMembers = null;
    type.innerClasses.removeIf(inner -> !inner.name.equals(type.name));
    type.methods.removeIf(method -> isMadeUp(method.access));
    type.methods.sort((one, other) -> (one.name + one.desc).compareTo(other.name + other.desc));
    for (MethodNode method : type.methods) {
      method.instructions.clear();
      method.parameters = null;
    }
    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);
    return UUID.nameUUIDFromBytes(writer.toByteArray());
  }

  /** Follows a method into its lambdas and local classes, which it knows by order, not by name. */
  private final class Digest extends Remapper {
    private final Map<String, ClassNode> classes;
    private final Set<String> locals;
    private final UnaryOperator<String> names;
    private final List<Member> parts = new ArrayList<>();
    private final List<String> localsMet = new ArrayList<>();

    Digest(
        Member start,
        Map<String, ClassNode> classes,
        Set<String> locals,
        UnaryOperator<String> names) {
      super(Opcodes.ASM9);
      this.classes = classes;
      this.locals = locals;
      this.names = names;
      parts.add(start);
    }

    UUID id() {
      StringBuilder text = new StringBuilder();
      for (int index = 0; index < parts.size(); index++) {
        Member part = parts.get(index);
        ClassWriter writer = new ClassWriter(0);
        writer.visit(Opcodes.V17, 0, "Part", null, null, null);
        methodsOf(part.owner()).stream()
            .filter(method -> part.equals(new Member(part.owner(), method.name, method.desc)))
            .forEach(method -> method.accept(new Renamer(writer, part.owner())));
        text.append(new String(writer.toByteArray(), ISO_8859_1));
      }
      return UUID.nameUUIDFromBytes(text.toString().getBytes(UTF_8));
    }

    @Override
    public String map(String name) {
      if (!locals.contains(name)) {
        return names.apply(name);
      }
      if (!localsMet.contains(name)) {
        localsMet.add(name);
        if (!name.equals(parts.get(0).owner())) {
          methodsOf(name).forEach(method -> include(new Member(name, method.name, method.desc)));
        }
      }
      return "Local" + localsMet.indexOf(name);
    }

    @Override
    public String mapMethodName(String owner, String name, String descriptor) {
      Member member = new Member(owner, name, descriptor);
      isStandIn |= owner.equals("jdk/jshell/spi/SPIResolutionException");
      return isMadeUp(access.getOrDefault(member, 0)) ? "part" + include(member) : name;
    }

    @Override
    public String mapFieldName(String owner, String name, String descriptor) {
      if (WrapperNames.isWrapper(owner)) {
        variablesUsed.add(name);
      }
      return WrapperNames.cleanField(name);
    }

    private int include(Member part) {
      if (!parts.contains(part)) {
        parts.add(part);
      }
      return parts.indexOf(part);
    }

    private List<MethodNode> methodsOf(String className) {
      ClassNode type = classes.get(className);
      return type == null ? List.of() : type.methods;
    }

    private final class Renamer extends ClassRemapper {
      Renamer(ClassWriter writer, String owner) {
        super(Opcodes.ASM9, writer, Digest.this);
        className = owner;
      }
    }
  }
}
