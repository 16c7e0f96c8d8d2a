package passbook.frontend.jvm.translate;

import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.DynamicCallSiteDesc;
import java.lang.constant.DynamicConstantDesc;
import java.lang.constant.MethodHandleDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import passbook.frontend.jvm.UnreadableCode;
import passbook.frontend.jvm.WellFormed;
import passbook.graph.Types;
import passbook.graph.text.Descriptors;
import passbook.source.Limits;

/** Converts ASM's constant-pool entries to the JDK's descriptions of them. */
public final class PoolEntries {
  /** A constant may name another many times, so that a few of them spell out a huge tree. */
  private static final int MOST_PARTS = 100_000;

  private int parts;

  private PoolEntries() {}

  public static ConstantDesc of(Object constant) {
    return new PoolEntries().convert(constant, 0);
  }

  /**
   * The call that an instruction is. A dynamic constant is one, since its bootstrap method may do
   * anything.
   */
  static Optional<DynamicCallSiteDesc> callSite(AbstractInsnNode instruction) {
    if (instruction instanceof InvokeDynamicInsnNode call) {
      return Optional.of(invoked(call));
    } else if (loadsDynamic(instruction)) {
      DynamicConstantDesc<?> constant =
          (DynamicConstantDesc<?>) of(((LdcInsnNode) instruction).cst);
      return Optional.of(
          DynamicCallSiteDesc.of(
              constant.bootstrapMethod(),
              constant.constantName(),
              MethodTypeDesc.of(constant.constantType()),
              constant.bootstrapArgs()));
    }
    return Optional.empty();
  }

  static boolean loadsDynamic(AbstractInsnNode instruction) {
    return instruction instanceof LdcInsnNode load && load.cst instanceof ConstantDynamic;
  }

  private static DynamicCallSiteDesc invoked(InvokeDynamicInsnNode call) {
    PoolEntries constants = new PoolEntries();
    ConstantDesc[] arguments =
        Stream.of(call.bsmArgs)
            .map(argument -> constants.convert(argument, 0))
            .toArray(ConstantDesc[]::new);
    return DynamicCallSiteDesc.of(
        (DirectMethodHandleDesc) of(call.bsm),
        call.name,
        MethodTypeDesc.ofDescriptor(call.desc),
        arguments);
  }

  private ConstantDesc convert(Object constant, int nesting) {
    if (nesting > Limits.NESTING) {
      throw UnreadableCode.pastLimit(Limits.NESTING, "constants nested in one another");
    } else if (++parts > MOST_PARTS) {
      throw UnreadableCode.pastLimit(MOST_PARTS, "parts in one constant");
    } else if (!isWellFormed(constant)) {
      throw UnreadableCode.invalid("a constant is damaged");
    } else if (constant instanceof Type type) {
      return type.getSort() == Type.METHOD
          ? MethodTypeDesc.ofDescriptor(type.getDescriptor())
          : ClassDesc.ofDescriptor(type.getDescriptor());
    } else if (constant instanceof Handle handle) {
      return handle(handle);
    } else if (constant instanceof ConstantDynamic dynamic) {
      ConstantDesc[] arguments = new ConstantDesc[dynamic.getBootstrapMethodArgumentCount()];
      Arrays.setAll(
          arguments, index -> convert(dynamic.getBootstrapMethodArgument(index), nesting + 1));
      return DynamicConstantDesc.ofNamed(
          (DirectMethodHandleDesc) of(dynamic.getBootstrapMethod()),
          dynamic.getName(),
          ClassDesc.ofDescriptor(dynamic.getDescriptor()),
          arguments);
    }
    return (ConstantDesc) constant;
  }

  private static DirectMethodHandleDesc handle(Handle handle) {
    return MethodHandleDesc.of(
        DirectMethodHandleDesc.Kind.valueOf(handle.getTag(), handle.isInterface()),
        ClassDesc.ofDescriptor(Types.descriptorOfClass(handle.getOwner())),
        handle.getName(),
        handle.getDesc());
  }

  private static boolean isWellFormed(@Nullable Object constant) {
    if (constant instanceof Type type) {
      return type.getSort() == Type.METHOD
          ? Descriptors.isMethodType(type.getDescriptor())
          : Descriptors.isValueType(type.getDescriptor());
    } else if (constant instanceof Handle handle) {
      return Descriptors.isClassOrArray(handle.getOwner())
          && (handle.getTag() <= Opcodes.H_PUTSTATIC
              ? WellFormed.isField(handle.getName(), handle.getDesc())
              : WellFormed.isMethod(handle.getName(), handle.getDesc()));
    } else if (constant instanceof ConstantDynamic dynamic) {
      return WellFormed.isField(dynamic.getName(), dynamic.getDescriptor());
    }
    return constant != null;
  }
}
