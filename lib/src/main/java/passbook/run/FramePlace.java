package passbook.run;

import org.jspecify.annotations.Nullable;
import passbook.graph.Kind;
import passbook.lir.Slot;

/**
 * Where a frame keeps a register or a stack slot: one cell of 8 bytes, or two of 4 bytes each.
 * Slots that overlap share cells.
 */
record FramePlace(int low, int high) {
  static FramePlace whole(int cell) {
    return new FramePlace(cell, Step.NONE);
  }

  boolean isWhole() {
    return high == Step.NONE;
  }

  /**
   * Copies as many bytes as a kind has, whatever they hold and however wide the slots claim to be.
   */
  Action copyTo(FramePlace to, Kind kind) {
    int target = to.low;
    if (kind.bytes() == Slot.ALIGNMENT) {
      return frame -> {
        byte tag = frame.tags[low];
        frame.tags[target] = tag == Tag.REFERENCE ? Tag.FRAGMENT : tag;
        frame.numbers[target] = (int) frame.numbers[low];
        if (tag != Tag.NUMBER) {
          frame.objects[target] = null;
        }
      };
    } else if (isWhole() && to.isWhole()) {
      return frame -> put(frame, target, frame.tags[low], frame.numbers[low], frame.objects[low]);
    }
    return frame -> to.write(frame, tag(frame), bits(frame), frame.objects[low]);
  }

  private byte tag(Frame frame) {
    byte first = frame.tags[low];
    if (isWhole()) {
      return first;
    }
    byte second = frame.tags[high];
    if (first == Tag.REFERENCE) {
      boolean isIntact = second == Tag.FRAGMENT && frame.objects[low] == frame.objects[high];
      return isIntact ? Tag.REFERENCE : Tag.FRAGMENT;
    } else if (first == Tag.NUMBER) {
      return second == Tag.REFERENCE ? Tag.FRAGMENT : second;
    }
    return first;
  }

  private long bits(Frame frame) {
    return isWhole()
        ? frame.numbers[low]
        : (frame.numbers[high] << Integer.SIZE) | Integer.toUnsignedLong((int) frame.numbers[low]);
  }

  private void write(Frame frame, byte tag, long bits, @Nullable Object object) {
    put(frame, low, tag, bits, object);
    if (!isWhole()) {
      put(frame, high, tag == Tag.REFERENCE ? Tag.FRAGMENT : tag, bits >> Integer.SIZE, object);
    }
  }

  private static void put(Frame frame, int cell, byte tag, long bits, @Nullable Object object) {
    frame.tags[cell] = tag;
    if (tag == Tag.NUMBER) {
      frame.numbers[cell] = bits;
    } else {
      frame.objects[cell] = object;
    }
  }
}
