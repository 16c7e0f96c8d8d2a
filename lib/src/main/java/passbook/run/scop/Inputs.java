package passbook.run.scop;

import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import passbook.ir.IrType;

/**
 * The seeded data that the runs of one trial share. Memory gets its first contents when some run
 * first looks at it, so that they suit the type that is read.
 */
final class Inputs {
  /** Objects lie so far apart that no subscript reaches from one into another. */
  private static final int OBJECT_BITS = 44;

  private final long seed;
  private final Map<String, Long> objects = new HashMap<>();
  private final Map<Long, Byte> bytes = new HashMap<>();

  Inputs(long seed) {
    this.seed = seed;
  }

  /** Which object an address lies in. */
  static long objectOf(long address) {
    return (address + (1L << (OBJECT_BITS - 1))) >> OBJECT_BITS;
  }

  /** The address of an object that overlaps no other. */
  long object(String name) {
    return objects.computeIfAbsent(name, unused -> (objects.size() + 1L) << OBJECT_BITS);
  }

  /** A value that depends only on the seed and a name. An integer is small, as befits a bound. */
  long small(String name, IrType type) {
    return type.isInteger() && IrArithmetic.bits(type) > 1
        ? IrArithmetic.signed(random(name).nextLong(seed < 4 ? 3 : -1, 8), IrArithmetic.bits(type))
        : any(name, type);
  }

  /** Likewise, but unlikely to equal another value by chance. */
  long any(String name, IrType type) {
    if (type.isPointer()) {
      return object(name);
    }
    return type.isReal()
        ? IrArithmetic.ofReal(random(name).nextDouble(-1, 2), type)
        : IrArithmetic.signed(random(name).nextLong(-300, 1000), IrArithmetic.bits(type));
  }

  private SplittableRandom random(String name) {
    return new SplittableRandom(new SplittableRandom(seed).nextLong() + name.hashCode());
  }

  /** Gives contents to those bytes of a value that have none yet. */
  void fill(long address, int size, long value) {
    for (int offset = 0; offset < size; offset++) {
      bytes.putIfAbsent(address + offset, (byte) (value >> (Byte.SIZE * offset)));
    }
  }

  boolean isFilled(long address) {
    return bytes.containsKey(address);
  }

  byte byteAt(long address) {
    return bytes.computeIfAbsent(address, unused -> (byte) any("byte " + address, IrType.I8));
  }
}
