package passbook.run.scop;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import passbook.ir.IrType;

/** The memory of one run: little-endian bytes, over the first contents that all runs share. */
final class Heap {
  private static final long LONGEST_BULK = 1 << 20;

  private final Inputs inputs;
  private final Map<Long, Byte> written = new HashMap<>();

  Heap(Inputs inputs) {
    this.inputs = inputs;
  }

  Heap copy() {
    Heap copy = new Heap(inputs);
    copy.written.putAll(written);
    return copy;
  }

  Set<Long> writtenAddresses() {
    return written.keySet();
  }

  byte byteAt(long address) {
    Byte own = written.get(address);
    return own == null ? inputs.byteAt(address) : own;
  }

  long load(long address, IrType type) {
    giveFirstContent(address, type);
    long value = 0;
    for (int offset = size(type) - 1; offset >= 0; offset--) {
      value = (value << Byte.SIZE) | Byte.toUnsignedLong(byteAt(address + offset));
    }
    return IrArithmetic.signed(value, IrArithmetic.bits(type));
  }

  /** Loads what may be a loop bound, so that fresh memory gives a small number. */
  long loadSmall(long address, IrType type) {
    inputs.fill(address, size(type), inputs.small("at " + address, type));
    return load(address, type);
  }

  void store(long address, IrType type, long value) {
    giveFirstContent(address, type); // A run that lacks this store ends with it.
    for (int offset = 0; offset < size(type); offset++) {
      written.put(address + offset, (byte) (value >> (Byte.SIZE * offset)));
    }
  }

  void set(long target, long value, long length) {
    for (int offset = affordable(length) - 1; offset >= 0; offset--) {
      written.put(target + offset, (byte) value);
    }
  }

  void move(long target, long source, long length) {
    byte[] moved = new byte[affordable(length)];
    for (int offset = 0; offset < moved.length; offset++) {
      moved[offset] = byteAt(source + offset);
    }
    for (int offset = 0; offset < moved.length; offset++) {
      written.put(target + offset, moved[offset]);
    }
  }

  private void giveFirstContent(long address, IrType type) {
    if (!inputs.isFilled(address)) {
      inputs.fill(address, size(type), inputs.any("at " + address, type));
    }
  }

  private static int affordable(long length) {
    if (length < 0 || length > LONGEST_BULK) {
      throw new NotExecutable("it sets or copies " + Long.toUnsignedString(length) + " bytes");
    }
    return (int) length;
  }

  private static int size(IrType type) {
    return (IrArithmetic.bits(type) + Byte.SIZE - 1) / Byte.SIZE;
  }
}
