package passbook.ir;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import passbook.source.Internal;

/** The sizes and alignments of a target's types, in bytes, from its {@code target datalayout}. */
@Internal
public final class IrLayout {
  /** LLVM's rules for a module that names none. */
  public static final IrLayout DEFAULT = new IrLayout("");

  private final Map<Integer, Integer> pointerBits = new HashMap<>(Map.of(0, 64));
  private final Map<Integer, Integer> pointerAlignments = new HashMap<>(Map.of(0, 8));
  private final TreeMap<Integer, Integer> integerAlignments =
      new TreeMap<>(Map.of(1, 1, 8, 1, 16, 2, 32, 4, 64, 4));
  private final Map<Integer, Integer> realAlignments = new HashMap<>();

  /**
   * Reads a description such as {@code e-p:32:32-i64:64}.
   *
   * @throws IllegalArgumentException if a rule for pointers, integers or reals is malformed
   */
  public IrLayout(String description) {
    for (String rule : description.split("-", -1)) {
      if (rule.matches("[pif][0-9:].*")) {
        apply(rule);
      }
    }
  }

  private void apply(String rule) {
    if (!rule.matches("(p\\d{0,8}:[1-9]\\d{0,3}|[if]\\d{1,8})(:\\d{1,5}){1,3}")) {
      throw new IllegalArgumentException("'" + rule + "' is not a rule of a data layout");
    }
    String[] parts = rule.substring(1).split(":", -1);
    int subject = parts[0].isEmpty() ? 0 : Integer.parseInt(parts[0]);
    if (rule.startsWith("p")) {
      pointerBits.put(subject, Integer.parseInt(parts[1]));
      pointerAlignments.put(subject, Math.max(1, Integer.parseInt(parts[2]) / 8));
    } else {
      int alignment = Math.max(1, Integer.parseInt(parts[1]) / 8);
      (rule.startsWith("i") ? integerAlignments : realAlignments).put(subject, alignment);
    }
  }

  /** The width of an integer, real or pointer. */
  public int bitsOf(IrType type) {
    if (type instanceof IrType.Int integer) {
      return integer.bits();
    } else if (type instanceof IrType.Real real) {
      return real.bits();
    } else if (type instanceof IrType.Pointer pointer) {
      return ofAddressSpace(pointerBits, pointer);
    }
    throw new IllegalArgumentException(type + " is not an integer, a real or a pointer");
  }

  /** The distance between neighbours in an array of a type; 0 for a type that has no size. */
  public long sizeOf(IrType type) {
    return shape(type, new HashMap<>()).size();
  }

  /** Where a field starts in its structure. */
  public long offsetOf(IrType.Struct struct, int field) {
    Map<IrType, Shape> known = new HashMap<>();
    long start = fields(struct, field, known).size();
    return struct.packed()
        ? start
        : roundUp(start, shape(struct.fields().get(field), known).alignment());
  }

  private record Shape(long size, long alignment) {
    static Shape padded(long size, long alignment) {
      return new Shape(roundUp(size, alignment), alignment);
    }
  }

  /** Structures are remembered, since each may hold the one before it several times. */
  private Shape shape(IrType type, Map<IrType, Shape> known) {
    if (type instanceof IrType.Array array) {
      Shape element = shape(array.element(), known);
      return new Shape(array.length() * element.size(), element.alignment());
    } else if (type instanceof IrType.Struct struct) {
      if (!known.containsKey(struct)) {
        Shape all = fields(struct, struct.fields().size(), known);
        known.put(struct, Shape.padded(all.size(), all.alignment()));
      }
      return Objects.requireNonNull(known.get(struct));
    } else if (type instanceof IrType.Vector vector) {
      long bytes = (vector.length() * bitsOf(vector.element()) + 7) / 8;
      return Shape.padded(bytes, powerOfTwoAbove(bytes));
    } else if (type.isInteger() || type.isReal() || type.isPointer()) {
      return Shape.padded((bitsOf(type) + 7) / 8, scalarAlignment(type));
    }
    return new Shape(0, 1);
  }

  /** The first fields of a structure, without padding after the last. */
  private Shape fields(IrType.Struct struct, int count, Map<IrType, Shape> known) {
    long end = 0;
    long strictest = 1;
    for (IrType field : struct.fields().subList(0, count)) {
      Shape shape = shape(field, known);
      long alignment = struct.packed() ? 1 : shape.alignment();
      end = roundUp(end, alignment) + shape.size();
      strictest = Math.max(strictest, alignment);
    }
    return new Shape(end, strictest);
  }

  private long scalarAlignment(IrType type) {
    int bits = bitsOf(type);
    if (type instanceof IrType.Pointer pointer) {
      return ofAddressSpace(pointerAlignments, pointer);
    } else if (type.isReal()) {
      return realAlignments.getOrDefault(bits, (int) powerOfTwoAbove(bits / 8));
    }
    Map.Entry<Integer, Integer> rule = integerAlignments.ceilingEntry(bits);
    return (rule == null ? integerAlignments.lastEntry() : rule).getValue();
  }

  private static int ofAddressSpace(Map<Integer, Integer> rules, IrType.Pointer pointer) {
    return rules.getOrDefault(pointer.addressSpace(), Objects.requireNonNull(rules.get(0)));
  }

  private static long powerOfTwoAbove(long number) {
    return number <= 1 ? 1 : Long.highestOneBit(number - 1) << 1;
  }

  private static long roundUp(long size, long alignment) {
    return (size + alignment - 1) / alignment * alignment;
  }
}
