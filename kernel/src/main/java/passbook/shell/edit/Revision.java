package passbook.shell.edit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import passbook.shell.definitions.WrapperNames;
import passbook.shell.edit.Outline.Code;
import passbook.shell.edit.Outline.Member;
import passbook.shell.edit.Outline.Shape;

/**
 * One compilation of a wrapper's classes.
 *
 * <p>The first is loaded as it is. A later one keeps the running classes, with their objects and
 * static fields, and puts the methods of each into a new class, its holder. Local classes that have
 * changed shape are loaded anew, as their own holders.
 */
public final class Revision {
  private final String wrapper;
  private final int number;
  private final SortedMap<String, byte[]> classFiles;
  private final Revision first;
  private final Map<String, String> kept = new HashMap<>();
  private @Nullable Outline outline;

  public Revision(String wrapper, SortedMap<String, byte[]> classFiles) {
    this(wrapper, classFiles, null);
  }

  private Revision(
      String wrapper, SortedMap<String, byte[]> classFiles, @Nullable Revision previous) {
    this.wrapper = wrapper;
    this.classFiles = classFiles;
    this.number = previous == null ? 0 : previous.number + 1;
    this.first = previous == null ? this : previous.first;
  }

  /**
   * The revision that follows this one, if the running classes can take its code.
   *
   * @param followed whether objects of local classes are to run the new code too
   */
  Optional<Revision> next(SortedMap<String, byte[]> newFiles, boolean followed) {
    Revision next = new Revision(wrapper, newFiles, this);
    Outline after = next.outline();
    // A typing mistake makes stand-ins of all that depends on it, and should cost no variable.
    if (!agree(first.outline(), after, false, !after.isStandIn())) {
      return Optional.empty();
    }
    // Local classes are known by their numbers, so two changes might be two that swapped places.
    boolean keepsLocals =
        followed
            && agree(outline(), after, true, true)
            && next.changedSince(this).stream()
                    .map(Member::owner)
                    .filter(after::isLocal)
                    .distinct()
                    .count()
                <= 1;
    newFiles.keySet().stream()
        .filter(name -> keepsLocals || !after.isLocal(name))
        .forEach(name -> next.kept.put(name, running(name)));
    return Optional.of(next);
  }

  /** The name that JShell knows it by. */
  public String wrapper() {
    return wrapper;
  }

  /** The name that tells it from other revisions, and that starts its holders' names. */
  public String name() {
    return number == 0 ? wrapper : WrapperNames.revised(wrapper, number);
  }

  public SortedMap<String, byte[]> classFiles() {
    return classFiles;
  }

  public synchronized Outline outline() {
    if (outline == null) {
      outline = new Outline(classFiles);
    }
    return outline;
  }

  /** Whether a class's objects belong to a class that an earlier revision loaded. */
  boolean keeps(String className) {
    return kept.containsKey(className);
  }

  /** The class whose objects and static fields a compiled class stands for. */
  public String running(String className) {
    return kept.getOrDefault(className, holder(className));
  }

  /** The class that has this revision's code for a compiled class. */
  public String holder(String className) {
    return classFiles.containsKey(className)
        ? name() + className.substring(wrapper.length())
        : className;
  }

  /** A method as its holder has it. One that was moved is static, and takes its receiver first. */
  Member held(Member method) {
    if (!keeps(method.owner()) || outline().hasFlag(method, Opcodes.ACC_STATIC)) {
      return new Member(holder(method.owner()), method.name(), method.descriptor());
    }
    String descriptor = "(L" + method.owner() + ";" + method.descriptor().substring(1);
    boolean taken = outline().declares(new Member(method.owner(), method.name(), descriptor));
    return new Member(holder(method.owner()), method.name() + (taken ? "$" : ""), descriptor);
  }

  /** The class file of one of its holders, ready for a later edit. */
  public Optional<byte[]> toDefine(String holder) {
    byte[] classFile = classFiles.get(wrapper + holder.substring(name().length()));
    if (classFile == null) {
      return Optional.empty();
    }
    ClassNode type = new ClassNode();
    new ClassReader(classFile).accept(type, 0);
    Detours.add(type);
    if (number > 0) {
      return Optional.of(Mover.holder(this, type));
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.accept(writer);
    return Optional.of(writer.toByteArray());
  }

  /** The methods whose code is not what it was. */
  List<Member> changedSince(Revision earlier) {
    Map<Member, Code> before = earlier.outline().methods();
    return outline().methods().entrySet().stream()
        .filter(
            method -> {
              Code old = before.get(method.getKey());
              return old == null || !old.exact().equals(method.getValue().exact());
            })
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Whether two outlines have the same local classes, or the same other classes. */
  private static boolean agree(Outline before, Outline after, boolean local, boolean inFull) {
    Predicate<String> same =
        name -> {
          Shape old = Objects.requireNonNull(before.shapes().get(name));
          Shape now = Objects.requireNonNull(after.shapes().get(name));
          return old.declarations().equals(now.declarations())
              && (!inFull || old.initialisers().equals(now.initialisers()));
        };
    List<String> names = classesOf(before, local);
    return names.equals(classesOf(after, local)) && names.stream().allMatch(same);
  }

  private static List<String> classesOf(Outline outline, boolean local) {
    return outline.shapes().keySet().stream()
        .filter(name -> outline.isLocal(name) == local)
        .toList();
  }
}
