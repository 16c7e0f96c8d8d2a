package passbook.shell.runtime;

import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import passbook.shell.edit.Outline;
import passbook.shell.edit.Redirect;
import passbook.shell.edit.Revision;
import passbook.shell.edit.Revisions;

/** What instrumented cells call. It is public only because they are in another package. */
public final class Hooks {
  private Hooks() {}

  /** Resolves the constant through which a cell's class reaches its own shell's checkpoint. */
  public static Runnable checkpoint(MethodHandles.Lookup caller, String name, Class<?> type) {
    return ((CellLoader) caller.lookupClass().getClassLoader()).checkpoint();
  }

  /**
   * Resolves a method's redirect, from its class, name and type, and the wrappers whose fields it
   * uses.
   */
  public static Redirect redirect(
      MethodHandles.Lookup caller, String name, Class<?> type, String... facts) {
    Revisions revisions = ((CellLoader) caller.lookupClass().getClassLoader()).revisions();
    Revision revision = revisions.of(Type.getInternalName(caller.lookupClass())).orElseThrow();
    Outline.Member method = new Outline.Member(facts[0], facts[1], facts[2]);
    return new Redirect(revisions, revision, method, List.of(facts).subList(3, facts.length));
  }

  /** Links an instruction that uses a member of {@code owner} as if it stood in {@code home}. */
  public static CallSite link(
      MethodHandles.Lookup caller,
      String name,
      MethodType type,
      int opcode,
      Class<?> home,
      Class<?> owner)
      throws ReflectiveOperationException {
    MethodHandles.Lookup rights = MethodHandles.privateLookupIn(home, caller);
    MethodHandle member =
        switch (opcode) {
          case Opcodes.GETSTATIC -> rights.findStaticGetter(owner, name, type.returnType());
          case Opcodes.PUTSTATIC -> rights.findStaticSetter(owner, name, type.lastParameterType());
          case Opcodes.GETFIELD -> rights.findGetter(owner, name, type.returnType());
          case Opcodes.PUTFIELD -> rights.findSetter(owner, name, type.lastParameterType());
          case Opcodes.INVOKESTATIC -> rights.findStatic(owner, name, type);
          case Opcodes.INVOKESPECIAL ->
              rights.findSpecial(owner, name, type.dropParameterTypes(0, 1), home);
          default -> rights.findVirtual(owner, name, type.dropParameterTypes(0, 1));
        };
    return new ConstantCallSite(member.asFixedArity().asType(type));
  }

  /** Stands in for {@link System#exit}. */
  @SuppressWarnings("DoNotCallSuggester")
  public static void exit(int status) {
    throw new Stop("exit(" + status + ") ended the cell; the kernel is still running");
  }

  /** Stands in for {@link Runtime#exit} and {@link Runtime#halt}. */
  public static void exit(Runtime runtime, int status) {
    exit(status);
  }

  /** Ends a cell. It is an error so that {@code catch (Exception e)} lets it through. */
  public static final class Stop extends Error {
    private static final long serialVersionUID = 1;

    /** Whether it only answers the brake, so that the cell is to say why that was applied. */
    public final boolean braked;

    public Stop(String reason) {
      this(reason, false);
    }

    private Stop(String message, boolean braked) {
      super(message);
      this.braked = braked;
    }

    static Stop byBrake() {
      return new Stop("interrupted", true);
    }
  }
}
