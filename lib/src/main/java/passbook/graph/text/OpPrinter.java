package passbook.graph.text;

import static java.util.stream.Collectors.joining;

import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.DynamicCallSiteDesc;
import java.lang.constant.DynamicConstantDesc;
import java.lang.constant.MethodHandleDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.graph.Cell;
import passbook.graph.Detail;
import passbook.graph.Field;
import passbook.graph.Location;
import passbook.graph.MemoryOrder;
import passbook.graph.Method;
import passbook.graph.Op;
import passbook.graph.Place;
import passbook.graph.Types;
import passbook.source.Lexer;
import passbook.source.Spelling;

/** Writes operations in full, as the graph and LIR text forms hold them. See {@link OpParser}. */
public final class OpPrinter {
  private OpPrinter() {}

  /** As in {@code add.int}, {@code if lt int} or {@code read Box.a: int}. */
  public static String print(Op op) {
    String head =
        OpParser.spellsKind(op.code()) ? op.code() + "." + op.kind() : op.code().toString();
    String detail = detail(op.detail());
    return detail.isEmpty() ? head : head + " " + detail;
  }

  private static String detail(Detail detail) {
    if (detail instanceof Detail.Index index) {
      return Integer.toString(index.value());
    } else if (detail instanceof Detail.Constant constant) {
      return constant(constant.value());
    } else if (detail instanceof Detail.StaticFinal value) {
      return place(value.field())
          + (value.nonNull() ? " non-null" : "")
          + (value.offsetOf() == null ? "" : " offset-of " + place(value.offsetOf()));
    } else if (detail instanceof Detail.Type type) {
      return type(type.descriptor());
    } else if (detail instanceof Detail.Operands operands) {
      return operands.kind().toString();
    } else if (detail instanceof Detail.Comparison comparison) {
      return comparison.condition() + " " + comparison.operands();
    } else if (detail instanceof Detail.Cases cases) {
      return cases.keys().stream().mapToObj(Integer::toString).collect(joining(", ", "{", "}"));
    } else if (detail instanceof Detail.Memory memory) {
      return location(memory.location());
    } else if (detail instanceof Detail.Access access) {
      return access(access);
    } else if (detail instanceof Detail.Swap swap) {
      return swap(swap);
    } else if (detail instanceof Detail.Call call) {
      return call(call);
    } else if (detail instanceof Detail.DynamicCall call) {
      DynamicCallSiteDesc site = call.site();
      return "dynamic "
          + signature(call.signature())
          + bootstrap(site.bootstrapMethod(), site.bootstrapArgs());
    }
    return "";
  }

  private static String access(Detail.Access access) {
    boolean ownLocation = access.location().equals(access.place().location());
    return place(access.place())
        + (access.order() == MemoryOrder.PLAIN ? "" : " " + access.order())
        + (ownLocation ? "" : " location " + location(access.location()));
  }

  private static String swap(Detail.Swap swap) {
    return swap.values()
        + (" " + swap.order())
        + (swap.displacement() == 0 ? "" : " displacement " + swap.displacement())
        + (swap.location() == Location.ANY ? "" : " location " + location(swap.location()))
        + (swap.fence() || swap.order() == MemoryOrder.PLAIN ? "" : " unfenced")
        + (swap.statedLayout() ? "" : " jvm-layout");
  }

  private static String call(Detail.Call call) {
    String text = Spelling.of(call.dispatch()) + " " + signature(call.method());
    return call.kills().equals(List.of(Location.ANY))
        ? text
        : text
            + call.kills().stream()
                .map(OpPrinter::location)
                .collect(joining(", ", " kills {", "}"));
  }

  /** As in {@code static java.lang.Math.max(int, int): int}. */
  public static String method(Method method) {
    return (method.isStatic() ? "static " : "") + signature(method);
  }

  private static String signature(Method method) {
    return member(method.owner(), method.name())
        + method.declaredTypes().stream().map(OpPrinter::type).collect(joining(", ", "(", "): "))
        + type(method.resultType());
  }

  private static String member(String owner, String name) {
    if (owner.isEmpty()) {
      // A Bril name may hold dots. One more in front says that none of them ends a class's name.
      return Lexer.quoteIfNeeded(name.contains(".") ? "." + name : name);
    }
    return Lexer.quoteIfNeeded(typeName(Types.descriptorOfClass(owner)) + "." + name);
  }

  private static String type(String descriptor) {
    return Lexer.quoteIfNeeded(typeName(descriptor));
  }

  /** The JVM allows a class to be named {@code int}. A dot after it tells it from the primitive. */
  private static String typeName(String descriptor) {
    String name = Types.javaName(descriptor);
    boolean looksPrimitive = descriptor.endsWith(";") && !Types.descriptor(name).endsWith(";");
    return looksPrimitive ? Types.javaName(descriptor.replace(";", "/;")) : name;
  }

  private static String location(Location location) {
    return location instanceof Place place ? place(place) : location.toString();
  }

  private static String place(Place place) {
    if (place instanceof Cell cell) {
      return "cell " + Lexer.quoteIfNeeded(cell.type());
    }
    return place instanceof Field field
        ? (field.isStatic() ? "static " : "")
            + member(field.owner(), field.name())
            + (": " + type(field.descriptor()))
        : place.toString();
  }

  /** As in {@code 7}, {@code 7L}, {@code 0.5f}, {@code 0.5}, {@code "text"} or {@code null}. */
  static String constant(@Nullable ConstantDesc value) {
    if (value instanceof Long) {
      return value + "L";
    } else if (value instanceof Float) {
      return value + "f";
    } else if (value instanceof String text) {
      return Lexer.quote(text);
    } else if (value instanceof ClassDesc type) {
      return "class " + type(type.descriptorString());
    } else if (value instanceof MethodTypeDesc type) {
      return "method-type " + Lexer.quote(type.descriptorString());
    } else if (value instanceof DirectMethodHandleDesc handle) {
      return String.join(
          " ",
          "handle",
          Spelling.of(handle.kind()),
          type(handle.owner().descriptorString()),
          Lexer.quoteIfNeeded(handle.methodName()),
          Lexer.quote(handle.lookupDescriptor()));
    } else if (value instanceof DynamicConstantDesc<?> dynamic) {
      return ("dynamic " + Lexer.quoteIfNeeded(dynamic.constantName()))
          + (": " + type(dynamic.constantType().descriptorString()))
          + bootstrap(dynamic.bootstrapMethod(), dynamic.bootstrapArgs());
    }
    return String.valueOf(value);
  }

  private static String bootstrap(MethodHandleDesc method, ConstantDesc[] arguments) {
    return " via "
        + constant(method)
        + Stream.of(arguments).map(OpPrinter::constant).collect(joining(", ", " {", "}"));
  }
}
