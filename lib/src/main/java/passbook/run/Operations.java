package passbook.run;

import java.lang.invoke.MethodHandle;
import java.lang.reflect.Array;
import java.util.Arrays;
import passbook.graph.Cell;
import passbook.graph.Condition;
import passbook.graph.Detail;
import passbook.graph.Kind;
import passbook.graph.Op;
import passbook.graph.analysis.Arithmetic;

/**
 * What each operation means, apart from those that change the frame or the monitors held, which are
 * the {@link Engine}'s. It sees slots alone, and does not know how they were chosen.
 */
final class Operations {
  private final Linker linker;
  private final Code code;
  private final Step step;
  private final Op op;

  private Operations(Linker linker, Code code, Step step) {
    this.linker = linker;
    this.code = code;
    this.step = step;
    this.op = step.op;
  }

  static Action link(Linker linker, Code code, Step step) throws Throwable {
    try {
      int[] inputs = step.inputs;
      int first = inputs.length == 0 ? Step.NONE : inputs[0];
      int second = inputs.length < 2 ? first : inputs[1];
      return new Operations(linker, code, step).action(first, second, step.result);
    } catch (ReflectiveOperationException absent) {
      throw Linker.missing(code, step, absent);
    }
  }

  private Action action(int first, int second, int result) throws Throwable {
    return switch (op.code()) {
      case MERGE -> jump(step.targets[0]);
      case IF -> branch(first, second, step.targets[0], step.targets[1]);
      case SWITCH -> select(first, step.targets);
      case PHI -> move(op.kind(), first, result);
      case CONSTANT -> constant(result);
      case LOAD, READ -> Memory.read(linker, step);
      case WRITE -> Memory.write(linker, step);
      case CAS -> new CompareAndSwap(linker, code, step);
      case NEW -> allocate(linker.type(op.type()), result);
      case NEW_ARRAY -> allocateArray(step.inputs, result);
      case INITIALIZE -> initialize(linker.type(op.type()));
      case INSTANCE_OF -> instanceOf(linker.type(op.type()), first, result);
      case CAST -> Checks.cast(linker.type(op.type()), first, result);
      case NULL_CHECK -> frame -> frame.object(first);
      case BOUNDS_CHECK -> frame -> Checks.bounds(frame.numbers[first], frame.numbers[second]);
      case ZERO_CHECK -> frame -> Checks.divisor(frame.numbers[first]);
      case STORE_CHECK -> frame -> Checks.store(frame.object(first), frame.objects[second]);
      case ALLOC ->
          linker.heap().allocate((Cell) ((Detail.Memory) op.detail()).location(), first, result);
      case FREE -> frame -> linker.heap().free(frame.object(first));
      case POINTER_ADD -> BrilHeap.add(first, second, result);
      case WRITABLE_CHECK -> frame -> BrilHeap.checkWritable(frame.object(first));
      case READABLE_CHECK -> frame -> BrilHeap.checkReadable(frame.object(first));
      case DEFINED_CHECK ->
          frame ->
              BrilError.unless(
                  frame.numbers[first] != 0, "undefined variable or missing return value");
      case CHAR_CHECK -> frame -> Checks.character(frame.numbers[first]);
      case THROW ->
          frame -> {
            throw (Throwable) frame.object(first);
          };
      default ->
          Arithmetic.covers(op)
              ? arithmetic(op, first, second, result)
              : compareObjects(first, second, result);
    };
  }

  private static Action arithmetic(Op op, int left, int right, int result) {
    return frame ->
        frame.numbers[result] = Arithmetic.apply(op, frame.numbers[left], frame.numbers[right]);
  }

  private Action compareObjects(int left, int right, int result) {
    boolean wantsSame = ((Detail.Comparison) op.detail()).condition() == Condition.EQ;
    return frame ->
        frame.numbers[result] = (frame.objects[left] == frame.objects[right]) == wantsSame ? 1 : 0;
  }

  private static Action jump(int target) {
    return frame -> frame.next = target;
  }

  private Action branch(int left, int right, int ifTrue, int ifFalse) {
    Detail.Comparison comparison = (Detail.Comparison) op.detail();
    if (comparison.operands() == Kind.REF) {
      boolean wantsSame = comparison.condition() == Condition.EQ;
      return frame ->
          frame.next =
              (frame.objects[left] == frame.objects[right]) == wantsSame ? ifTrue : ifFalse;
    }
    return frame ->
        frame.next =
            Arithmetic.holds(comparison, frame.numbers[left], frame.numbers[right])
                ? ifTrue
                : ifFalse;
  }

  private Action select(int key, int[] targets) {
    Detail.Cases cases = (Detail.Cases) op.detail();
    return frame -> frame.next = targets[cases.armOf((int) frame.numbers[key])];
  }

  private static Action move(Kind kind, int from, int to) {
    return kind == Kind.REF
        ? frame -> frame.objects[to] = frame.objects[from]
        : frame -> frame.numbers[to] = frame.numbers[from];
  }

  private Action constant(int result) throws Throwable {
    if (op.detail() instanceof Detail.StaticFinal constant) {
      // Not kept: a method that runs during its class's initialisation sees the field change.
      return Memory.readField(linker, constant.field(), step);
    }
    Object value = new ConstantPool(linker, code).resolve(((Detail.Constant) op.detail()).value());
    Kind kind = op.kind();
    if (kind != Kind.REF && value instanceof Number number) {
      long bits = Arithmetic.unbox(number);
      return frame -> frame.numbers[result] = bits;
    }
    return frame -> frame.set(result, kind, value);
  }

  private static Action allocate(Class<?> type, int result) throws Throwable {
    MethodHandle allocator = Jvm.unsafe("allocateInstance", Object.class, Class.class);
    return frame -> frame.objects[result] = (Object) allocator.invokeExact(type);
  }

  private Action allocateArray(int[] lengthSlots, int result) throws ClassNotFoundException {
    Class<?> element = linker.type(op.type().substring(lengthSlots.length));
    return frame -> {
      int[] lengths = new int[lengthSlots.length];
      Arrays.setAll(lengths, index -> (int) frame.numbers[lengthSlots[index]]);
      frame.objects[result] = Array.newInstance(element, lengths);
    };
  }

  private Action initialize(Class<?> type) {
    return frame -> {
      Jvm.initialize(type);
      step.action = initialized -> {};
    };
  }

  private static Action instanceOf(Class<?> type, int object, int result) {
    return frame -> frame.numbers[result] = type.isInstance(frame.objects[object]) ? 1 : 0;
  }
}
