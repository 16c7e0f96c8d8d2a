package passbook.run;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import passbook.graph.Kind;
import passbook.graph.Method;
import passbook.lir.Register;
import passbook.lir.Slot;
import passbook.lir.Storage;

/**
 * Numbers the cells of an allocated method's frame: the registers and stack words that it mentions,
 * its constants, and latches, which hold an operand on its way between a location and an operation.
 */
final class Cells {
  private record Word(Slot.Area area, int offset) {}

  private final Map<Register, Integer> registers = new HashMap<>();
  private final Map<Word, Integer> words = new LinkedHashMap<>();
  private final Map<Long, Integer> constants = new HashMap<>();
  private final Map<Integer, Integer> latches = new HashMap<>();
  private int count;

  int fresh() {
    return count++;
  }

  FramePlace place(Storage storage) {
    if (storage instanceof Slot slot) {
      return new FramePlace(word(slot, 0), word(slot, Slot.ALIGNMENT));
    }
    return FramePlace.whole(registers.computeIfAbsent((Register) storage, unused -> fresh()));
  }

  private int word(Slot slot, int offset) {
    return words.computeIfAbsent(new Word(slot.area(), slot.offset() + offset), unused -> fresh());
  }

  int constant(long bits) {
    return constants.computeIfAbsent(bits, unused -> fresh());
  }

  /** The latch for an instruction's operand. All instructions share them. */
  int latch(int operand) {
    return latches.computeIfAbsent(operand, unused -> fresh());
  }

  /** The cells of those of some registers that have one so far. */
  IntStream existing(List<Register> wanted) {
    return wanted.stream().filter(registers::containsKey).mapToInt(registers::get);
  }

  /** The cells so far of the area for outgoing arguments. */
  IntStream outgoing() {
    return words.entrySet().stream()
        .filter(word -> word.getKey().area() == Slot.Area.OUT)
        .mapToInt(Map.Entry::getValue);
  }

  /** The code, whose frames start with nothing but their constants and parameters. */
  Code code(Method method, int[] parameters, List<Step> steps) {
    long[] numbers = new long[count];
    byte[] tags = new byte[count];
    constants.forEach(
        (bits, cell) -> {
          numbers[cell] = bits;
          tags[cell] = Tag.NUMBER;
        });
    List<Kind> kinds = method.parameterKinds();
    for (int index = 0; index < parameters.length; index++) {
      tags[parameters[index]] = Tag.of(kinds.get(index));
    }
    Code code = new Code(method, parameters, steps, count, count);
    code.initialNumbers = numbers;
    code.initialTags = tags;
    return code;
  }
}
