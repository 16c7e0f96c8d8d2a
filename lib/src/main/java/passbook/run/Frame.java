package passbook.run;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import passbook.graph.Kind;
import passbook.graph.analysis.Arithmetic;

/** One activation of a method. A number lives in a long slot, as {@link Arithmetic} encodes it. */
final class Frame {
  final Code code;
  final long[] numbers;
  final @Nullable Object[] objects;

  /** For allocated code, the {@link Tag} of each slot. */
  final byte[] tags;

  final @Nullable Frame caller;
  final int depth;

  /** How many monitors had been entered when it began. */
  final int monitors;

  /** The index of the step to take next. */
  int next;

  Frame(Code code, @Nullable Frame caller, int monitors) {
    this.code = code;
    long[] initial = code.initialNumbers;
    this.numbers = initial == null ? new long[code.numberSlots] : initial.clone();
    this.tags = initial == null ? code.initialTags : code.initialTags.clone();
    this.objects = new Object[code.objectSlots];
    this.caller = caller;
    this.depth = caller == null ? 0 : caller.depth + 1;
    this.monitors = monitors;
  }

  /** The step that is being taken. */
  Step current() {
    return code.steps[next - 1];
  }

  /** The object in a slot. If there is none, the program gets a NullPointerException. */
  Object object(int slot) {
    return Objects.requireNonNull(objects[slot]);
  }

  void copy(Kind kind, int slot, Frame source, int sourceSlot) {
    if (kind == Kind.REF) {
      objects[slot] = source.objects[sourceSlot];
    } else {
      numbers[slot] = source.numbers[sourceSlot];
    }
  }

  /** A slot's value, boxed as the type whose descriptor starts with a letter. */
  @Nullable Object get(int slot, char type) {
    return switch (type) {
      case 'Z' -> (numbers[slot] & 1) != 0;
      case 'B' -> (byte) numbers[slot];
      case 'C' -> (char) numbers[slot];
      case 'S' -> (short) numbers[slot];
      case 'I' -> (int) numbers[slot];
      case 'J' -> numbers[slot];
      case 'F' -> Arithmetic.box(Kind.FLOAT, numbers[slot]);
      case 'D' -> Arithmetic.box(Kind.DOUBLE, numbers[slot]);
      case 'V' -> null;
      default -> objects[slot];
    };
  }

  /** The inverse of {@link #get}. */
  void set(int slot, Kind kind, @Nullable Object value) {
    if (kind == Kind.REF) {
      objects[slot] = value;
    } else if (value instanceof Number number) {
      numbers[slot] = Arithmetic.unbox(number);
    } else if (value instanceof Boolean truth) {
      numbers[slot] = truth ? 1 : 0;
    } else if (value instanceof Character character) {
      numbers[slot] = character;
    }
  }
}
