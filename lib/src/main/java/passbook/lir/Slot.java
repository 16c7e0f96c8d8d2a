package passbook.lir;

import passbook.source.Internal;
import passbook.source.PassbookException;
import passbook.source.Spelling;

/** Some bytes of the stack frame, written as in {@code spill[16]:8}. Slots can overlap. */
public record Slot(Area area, int offset, int bytes) implements Storage {
  /** Every offset is a multiple of this. */
  @Internal public static final int ALIGNMENT = 4;

  private static final int AREA_BYTES = 1 << 22;

  /** The parts of a frame. Each counts its offsets from 0. */
  public enum Area {
    /** The allocator's own. */
    SPILL,
    /** This method's arguments that did not fit in registers. */
    IN,
    /** The same for a method that this one calls. A call destroys them. */
    OUT
  }

  public Slot {
    if (bytes != 4 && bytes != 8) {
      throw new PassbookException("a slot is 4 or 8 bytes wide, not " + bytes);
    } else if (offset < 0 || offset >= AREA_BYTES || offset % ALIGNMENT != 0) {
      throw new PassbookException(
          "a slot's offset is a multiple of 4, from 0 and below " + AREA_BYTES + ", not " + offset);
    }
  }

  /** A slot in the allocator's own area. */
  public static Slot spill(int offset, int bytes) {
    return new Slot(Area.SPILL, offset, bytes);
  }

  @Override
  public String toString() {
    return Spelling.of(area) + "[" + offset + "]:" + bytes;
  }
}
