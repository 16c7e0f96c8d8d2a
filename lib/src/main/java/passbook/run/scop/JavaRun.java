package passbook.run.scop;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.graph.Kind;
import passbook.graph.Method;
import passbook.ir.IrArgument;
import passbook.ir.IrInstruction;
import passbook.ir.IrType;
import passbook.ir.IrValue;
import passbook.run.Interpreter;
import passbook.run.Outcome;
import passbook.run.RealObjects;
import passbook.scop.Scop;
import passbook.scop.bridge.JavaInput;
import passbook.scop.bridge.JavaMethod;
import passbook.source.Internal;
import passbook.source.PassbookException;

/**
 * Runs a Java method's SCoP on real arguments. They are copied into the interpreter's memory, where
 * an array that is shared is still one array, and what the statements change is copied back.
 */
@Internal
public final class JavaRun {
  private static final int MOST_ELEMENTS = 200_000;

  private final Scop scop;
  private final JavaMethod method;
  private final RealObjects objects;
  private final List<@Nullable Object> arguments;
  private final Inputs inputs = new Inputs(0);
  private final Map<JavaInput, @Nullable Object> found = new HashMap<>();
  private final IdentityHashMap<Object, Long> addresses = new IdentityHashMap<>();
  private final List<Consumer<Heap>> copiesBack = new ArrayList<>();
  private long elements;

  private JavaRun(Scop scop, JavaMethod method, @Nullable Object[] given) {
    this.scop = scop;
    this.method = method;
    objects = new RealObjects(method.schedule().graph().program());
    arguments = objects.arguments(method.schedule().graph().method(), given);
  }

  /** Runs the statements if the guard holds, and otherwise has an interpreter run the original. */
  public static ScopOutcome run(
      Scop scop, JavaMethod method, Interpreter original, @Nullable Object[] arguments) {
    try {
      Optional<ScopOutcome> outcome = new JavaRun(scop, method, arguments).runIfGuardHolds();
      if (outcome.isPresent()) {
        return outcome.get();
      }
    } catch (NotExecutable obstacle) {
      throw new PassbookException(
          "cannot interpret " + scop.function().name() + ": " + obstacle.getMessage(), obstacle);
    }
    Outcome outcome = original.run(method.schedule(), arguments);
    return new ScopOutcome(
        false,
        outcome.value(),
        outcome.thrown(),
        outcome.method() + " " + outcome.ending() + " (the guard failed, so the original ran)");
  }

  private Optional<ScopOutcome> runIfGuardHolds() {
    Map<IrValue, Long> chosen = new HashMap<>();
    for (Map.Entry<JavaInput, IrArgument> entry : method.inputs().entrySet()) {
      Optional<Long> bits = bitsOf(entry.getKey());
      if (bits.isEmpty()) {
        return Optional.empty();
      }
      chosen.put(entry.getValue(), bits.get());
    }
    FunctionRun entry = new FunctionRun(scop.region(), inputs, chosen);
    entry.approach(0);
    Trial trial = new Trial(scop, entry, Optional.empty());
    if (!trial.passesGuardOf(scop)) {
      return Optional.empty();
    }
    method.inputs().forEach((input, argument) -> allocate(input, argument, entry));
    Trace trace = trial.run(new Stage("it", scop));
    copiesBack.forEach(copy -> copy.accept(trace.heap));
    Object value = result(trace, entry);
    Method called = method.schedule().graph().method();
    return Optional.of(
        new ScopOutcome(
            true,
            value,
            null,
            called + " " + Outcome.returned(called, value) + " (the guard held)"));
  }

  /** Empty if something is null, or rows differ in a length that the method reads. */
  private Optional<Long> bitsOf(JavaInput input) {
    if (input instanceof JavaInput.Length length) {
      return length(length);
    } else if (input instanceof JavaInput.NewArray made) {
      return Optional.of(inputs.object("new " + made.node()));
    } else if (input instanceof JavaInput.FieldCell cell) {
      return Optional.of(cell(cell.value()));
    }
    Object value =
        input instanceof JavaInput.FieldValue field
            ? objects.get(field.field(), found.get(field.owner()))
            : arguments.get(((JavaInput.Parameter) input).index());
    found.put(input, value);
    if (value == null) {
      return method.nonNull().contains(input) ? Optional.empty() : Optional.of(0L);
    }
    return Optional.of(Kind.of(input.type()) == Kind.REF ? place(value) : JavaValues.bits(value));
  }

  private Optional<Long> length(JavaInput.Length length) {
    List<@Nullable Object> rows = Stream.of(found.get(length.array())).toList();
    for (int depth = 0; depth < length.depth() && !rows.contains(null); depth++) {
      rows = rows.stream().flatMap(row -> Stream.of((Object[]) requireNonNull(row))).toList();
    }
    if (rows.contains(null)) {
      return Optional.empty();
    }
    IntSummaryStatistics lengths = rows.stream().mapToInt(Array::getLength).summaryStatistics();
    return lengths.getMin() < lengths.getMax() && method.reads(length)
        ? Optional.empty()
        : Optional.of(rows.isEmpty() ? 0L : lengths.getMin());
  }

  private long cell(JavaInput.FieldValue field) {
    Object owner = found.get(field.owner());
    long address = inputs.object(field.field() + " of " + addresses.get(owner));
    lay(
        address,
        field.type(),
        requireNonNull(objects.get(field.field(), owner)),
        value -> objects.set(field.field(), owner, value));
    return address;
  }

  private long place(Object object) {
    Long known = addresses.get(object);
    return known == null ? placeAt(object, inputs.object("object " + addresses.size())) : known;
  }

  /** The recursion is as deep as an array has dimensions. */
  private long placeAt(Object object, long address) {
    addresses.put(object, address);
    String type = object.getClass().descriptorString();
    if (!type.matches("\\[+[ZBCSIJFD]")) {
      return address;
    } else if ((elements += Array.getLength(object)) > MOST_ELEMENTS) {
      throw new NotExecutable("its arrays have more than " + MOST_ELEMENTS + " elements");
    }
    for (int index = 0; index < Array.getLength(object); index++) {
      int position = index;
      Object element = Array.get(object, index);
      long at = address + (long) index * size(type.substring(1));
      if (!(object instanceof Object[])) {
        lay(at, type.substring(1), element, value -> Array.set(object, position, value));
      } else if (inputs.isFilled(at)) {
        // The guard has looked up this row of a new array already.
        placeAt(element, new Heap(inputs).load(at, IrType.POINTER));
      } else {
        inputs.fill(at, Placement.POINTER_SIZE, element == null ? 0 : place(element));
      }
    }
    return address;
  }

  private void lay(long address, String type, Object value, Consumer<Object> copyBack) {
    inputs.fill(address, size(type), JavaValues.bits(value));
    IrType bytes = new IrType.Int(Byte.SIZE * size(type));
    copiesBack.add(
        heap -> {
          if (heap.writtenAddresses().contains(address)) {
            copyBack.accept(JavaValues.boxed(heap.load(address, bytes), type));
          }
        });
  }

  private static int size(String descriptor) {
    return switch (descriptor) {
      case "Z", "B" -> 1;
      case "C", "S" -> 2;
      default -> Kind.of(descriptor).bytes();
    };
  }

  private void allocate(JavaInput input, IrArgument argument, FunctionRun entry) {
    if (input instanceof JavaInput.NewArray made) {
      int[] lengths =
          made.lengths().stream().mapToInt(length -> (int) entry.evaluator.value(length)).toArray();
      Object array =
          Array.newInstance(objects.type(made.type().substring(lengths.length)), lengths);
      placeAt(array, entry.evaluator.value(argument));
    }
  }

  private @Nullable Object result(Trace trace, FunctionRun entry) {
    IrInstruction exit = method.exit().terminator();
    if (exit.operands().isEmpty()) {
      return null;
    }
    IrValue value = exit.operand(0);
    Long bits =
        scop.contains(value) ? trace.escaping.get(value) : (Long) entry.evaluator.value(value);
    if (bits == null) {
      throw new NotExecutable("no statement gives its result");
    } else if (!value.type().isPointer()) {
      return JavaValues.boxed(bits, method.schedule().graph().method().resultType());
    }
    return addresses.keySet().stream()
        .filter(object -> bits.equals(addresses.get(object)))
        .findFirst()
        .orElse(null);
  }
}
