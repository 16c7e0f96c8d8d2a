package passbook.run;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import passbook.graph.Detail;
import passbook.graph.Method;
import passbook.source.PassbookException;

/** One call in the code. It finds a method to interpret, or else makes the call on the JVM. */
final class CallSite {
  /** Calls that would end the process, and the notebook's kernel with it. */
  private static final Set<String> EXITS =
      Set.of("java/lang/System.exit", "java/lang/Runtime.exit", "java/lang/Runtime.halt");

  private final Linker linker;
  private final Methods methods;
  private final Code caller;
  private final Step step;
  private final Method callee;
  private final boolean isConstructor;
  private final boolean isVirtual;
  private final boolean isExit;
  private final boolean mayBeOwn;
  private final String types;
  private final IdentityHashMap<Class<?>, Optional<Code>> targets = new IdentityHashMap<>();
  private @Nullable Code onlyTarget;
  private @Nullable MethodHandle handle;

  CallSite(Linker linker, Methods methods, Code caller, Step step) {
    this.linker = linker;
    this.methods = methods;
    this.caller = caller;
    this.step = step;
    this.callee = step.op.callee();
    this.isConstructor = callee.name().equals("<init>");
    this.isVirtual =
        step.op.detail() instanceof Detail.Call call && call.dispatch() == Detail.Dispatch.VIRTUAL;
    this.isExit = EXITS.contains(callee.owner() + "." + callee.name());
    this.mayBeOwn =
        step.op.detail() instanceof Detail.Call && !methods.candidates(callee).isEmpty();
    this.types =
        callee.parameterTypes().stream()
            .map(type -> type.substring(0, 1))
            .collect(Collectors.joining());
  }

  boolean isExit() {
    return isExit;
  }

  /** The code to interpret, or null if the call is for {@link #callOnJvm}. */
  @Nullable Code target(Frame frame) throws ClassNotFoundException {
    if (onlyTarget != null) {
      return onlyTarget;
    } else if (!mayBeOwn && !isConstructor) {
      return null;
    }
    Class<?> receiver = callee.isStatic() ? void.class : frame.object(step.inputs[0]).getClass();
    Optional<Code> target = targets.get(receiver);
    if (target == null) {
      Method method =
          isConstructor
              ? chainedConstructor(receiver)
              : methods.select(callee, isVirtual ? receiver : null);
      target = method == null ? Optional.empty() : Optional.of(methods.code(method));
      targets.put(receiver, target);
      onlyTarget = callee.isStatic() ? target.orElse(null) : null;
    }
    return target.orElse(null);
  }

  /**
   * The JVM runs a constructor only on an object of its own making. So {@code super(...)} and
   * {@code this(...)}, which carry on with an object, are interpreted.
   */
  private @Nullable Method chainedConstructor(Class<?> receiver) {
    Class<?> owner = linker.ownerIfAny(callee);
    boolean isChained =
        owner != receiver || (caller.owner == owner && caller.method.name().equals("<init>"));
    return isChained && owner != Object.class ? callee : null;
  }

  void callOnJvm(Frame frame) throws Throwable {
    if (isConstructor && callee.owner().equals("java/lang/Object")) {
      return;
    }
    if (handle == null) {
      MethodHandle exact = link().asFixedArity();
      int count = exact.type().parameterCount();
      MethodHandle spread =
          exact.asType(MethodType.genericMethodType(count)).asSpreader(Object[].class, count);
      handle = Nestmate.relayed(spread, caller.owner);
    }
    int skipped = isConstructor ? 1 : 0;
    @Nullable Object[] arguments = new Object[types.length() - skipped];
    for (int index = skipped; index < types.length(); index++) {
      arguments[index - skipped] = frame.get(step.inputs[index], types.charAt(index));
    }
    Object result = (Object) handle.invokeExact(arguments);
    if (isConstructor) {
      replace(frame, frame.object(step.inputs[0]), result);
    } else {
      frame.set(step.result, step.op.kind(), result);
    }
  }

  /**
   * The blank object from {@code new} cannot have left its frame, so the real one can take over.
   */
  private static void replace(Frame frame, Object blank, Object constructed) {
    for (int slot = 0; slot < frame.objects.length; slot++) {
      if (frame.objects[slot] == blank) {
        frame.objects[slot] = constructed;
      }
    }
  }

  private MethodHandle link() throws Throwable {
    try {
      if (step.op.detail() instanceof Detail.DynamicCall dynamic) {
        return new ConstantPool(linker, caller).link(dynamic.site());
      } else if (callee.owner().isEmpty()) {
        throw new PassbookException(
            "cannot run " + caller.method + ": it calls " + callee + ", which is not defined");
      } else if (callee.owner().equals("java/lang/invoke/MethodHandles")
          && callee.name().equals("lookup")) {
        return MethodHandles.constant(MethodHandles.Lookup.class, linker.lookup(caller));
      } else if (callee.owner().equals(BrilPrint.OWNER)) {
        return linker.printer().link(callee.name(), linker.methodType(callee.descriptor()));
      } else if (Nestmate.isNeededFor(callee)) {
        return Nestmate.calling(callee, linker.lookup(caller));
      }
      return linker.handle(((Detail.Call) step.op.detail()).dispatch(), callee, caller);
    } catch (ReflectiveOperationException absent) {
      throw Linker.missing(caller, step, absent);
    }
  }
}
