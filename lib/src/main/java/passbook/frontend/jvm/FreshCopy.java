package passbook.frontend.jvm;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import passbook.graph.Graph;
import passbook.graph.Program;
import passbook.source.Internal;
import passbook.source.PassbookException;

/**
 * A method's classes, loaded anew as javac wrote them. In a notebook the running ones test for an
 * interrupt at each turn of a loop, which would spoil a timing.
 */
@Internal
public final class FreshCopy {
  private final Map<String, byte[]> files = new LinkedHashMap<>();
  private final Map<String, ClassNode> classes = new LinkedHashMap<>();
  private final Set<MethodNode> reached = new HashSet<>();
  private final Deque<MethodNode> pending = new ArrayDeque<>();

  private FreshCopy(ClassSource source) {
    for (String name : source.classNames()) {
      files.put(name, source.bytes(name).orElseThrow());
      ClassNode type = new ClassNode();
      new ClassReader(files.get(name)).accept(type, ClassReader.SKIP_DEBUG);
      classes.put(name, type);
    }
  }

  /** Fails if the method or a helper uses a static variable, whose value the copy would lack. */
  public static Program of(Graph graph) {
    String name = graph.method().name();
    if (!(graph.program().running() instanceof ClassSource source)) {
      throw new PassbookException(name + " is not Java, so the JVM cannot run it");
    }
    FreshCopy copy = new FreshCopy(source);
    copy.reach(graph.method().owner(), name, graph.method().descriptor());
    while (!copy.pending.isEmpty()) {
      MethodNode method = copy.pending.remove();
      for (AbstractInsnNode instruction : method.instructions) {
        if (instruction instanceof FieldInsnNode field && copy.isVariable(field, method)) {
          throw new PassbookException(
              "%s uses the variable %s from outside it; make that a parameter or a local"
                  .formatted(name, field.name));
        }
        copy.follow(instruction);
      }
    }
    return JavaProgram.of(new ClassFiles(copy.files, source::bytes));
  }

  private void follow(AbstractInsnNode instruction) {
    if (instruction instanceof FieldInsnNode field) {
      reach(field.owner, "<clinit>", "()V");
    } else if (instruction instanceof MethodInsnNode call) {
      boolean isExact =
          call.getOpcode() == Opcodes.INVOKESPECIAL || call.getOpcode() == Opcodes.INVOKESTATIC;
      (isExact ? List.of(call.owner) : classes.keySet())
          .forEach(owner -> reach(owner, call.name, call.desc));
    } else if (instruction instanceof InvokeDynamicInsnNode site) {
      for (Object argument : site.bsmArgs) {
        if (argument instanceof Handle lambda) {
          reach(lambda.getOwner(), lambda.getName(), lambda.getDesc());
        }
      }
    }
  }

  private void reach(String owner, String name, String descriptor) {
    lineage(owner)
        .flatMap(type -> type.methods.stream())
        .filter(method -> method.name.equals(name) && method.desc.equals(descriptor))
        .filter(reached::add)
        .forEach(pending::add);
  }

  /** A class and its superclasses, as far as they are the program's own. */
  private Stream<ClassNode> lineage(String name) {
    return Stream.iterate(
            classes.get(name), type -> type != null, type -> classes.get(type.superName))
        .limit(classes.size());
  }

  /** A final field is no variable if its class sets it. A notebook's are set by cells. */
  private boolean isVariable(FieldInsnNode use, MethodNode user) {
    for (ClassNode type : lineage(use.owner).toList()) {
      List<MethodNode> initializer =
          type.methods.stream().filter(method -> method.name.equals("<clinit>")).toList();
      int constant =
          initializer.isEmpty() ? Opcodes.ACC_SYNTHETIC : Opcodes.ACC_SYNTHETIC | Opcodes.ACC_FINAL;
      if (!initializer.contains(user)
          && type.fields.stream()
              .anyMatch(
                  field ->
                      field.name.equals(use.name)
                          && (field.access & (Opcodes.ACC_STATIC | constant))
                              == Opcodes.ACC_STATIC)) {
        return true;
      }
    }
    return false;
  }
}
