package passbook.graph.text;

import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.DynamicConstantDesc;
import passbook.graph.Detail;
import passbook.graph.MemoryOrder;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.Types;
import passbook.source.Lexer;

/** The short form of an operation: no packages, no types that a reader can guess. */
public final class OpLabels {
  private static final int LONGEST_STRING = 24;

  private OpLabels() {}

  public static String of(Op op) {
    if (op.code() == Opcode.CONSTANT) {
      return constant(op.detail());
    }
    String subject = subject(op.detail());
    return subject.isEmpty() ? op.code().toString() : op.code() + " " + subject;
  }

  private static String subject(Detail detail) {
    if (detail instanceof Detail.Index index) {
      return Integer.toString(index.value());
    } else if (detail instanceof Detail.Type type) {
      return type(type.descriptor());
    } else if (detail instanceof Detail.Comparison comparison) {
      return comparison.condition().sign();
    } else if (detail instanceof Detail.Memory memory) {
      return memory.location().toString();
    } else if (detail instanceof Detail.Access access) {
      return (access.order() == MemoryOrder.PLAIN ? "" : access.order() + " ")
          + access.place()
          + (access.location().equals(access.place().location()) ? "" : " in " + access.location());
    } else if (detail instanceof Detail.Swap swap) {
      return swap.location() + (swap.fence() ? " with fence" : "");
    } else if (detail instanceof Detail.Call call) {
      return call.method().toString();
    } else if (detail instanceof Detail.DynamicCall call) {
      return "dynamic " + call.site().invocationName();
    }
    return "";
  }

  static String type(String descriptor) {
    return Types.simpleName(Types.javaName(descriptor));
  }

  private static String constant(Detail detail) {
    if (detail instanceof Detail.StaticFinal staticFinal) {
      return staticFinal.field().name();
    }
    ConstantDesc value = ((Detail.Constant) detail).value();
    if (value instanceof String text && text.length() > LONGEST_STRING) {
      return Lexer.quote(text.substring(0, LONGEST_STRING) + "...");
    } else if (value instanceof ClassDesc type) {
      return type(type.descriptorString()) + ".class";
    } else if (value instanceof DirectMethodHandleDesc handle) {
      return "handle " + handle.methodName();
    } else if (value instanceof DynamicConstantDesc<?> dynamic) {
      return "dynamic " + dynamic.constantName();
    }
    return OpPrinter.constant(value);
  }
}
