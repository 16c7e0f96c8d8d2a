package passbook.scop.bridge;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import passbook.graph.Detail;
import passbook.graph.Field;
import passbook.graph.Kind;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.Schedule;
import passbook.ir.IrArgument;
import passbook.ir.IrFunction;
import passbook.ir.IrValue;

/**
 * The arrays, objects and numbers that a method starts from, each made an argument when first met.
 */
final class Reachable {
  /** An input, or one of its rows at some depth. */
  record Reference(JavaInput root, int depth, IrValue pointer) {
    /** The descriptor of an array's elements. */
    String elementType() {
      return root.type().substring(depth + 1);
    }
  }

  private final FunctionWriter code;
  private final Schedule schedule;
  private final Map<JavaInput, IrArgument> inputs = new LinkedHashMap<>();
  private final Set<JavaInput> nonNull = new LinkedHashSet<>();
  private final Set<Field> written = new HashSet<>();

  Reachable(FunctionWriter code, Schedule schedule) {
    this.code = code;
    this.schedule = schedule;
    for (Node write : schedule.graph().nodes(Opcode.WRITE)) {
      if (((Detail.Access) write.op().detail()).place() instanceof Field field) {
        written.add(field);
      }
    }
  }

  boolean isWritten(Field field) {
    return written.contains(field);
  }

  IrArgument argument(JavaInput input) {
    return inputs.computeIfAbsent(
        input,
        unused ->
            code.argument(
                input.toString(), FunctionWriter.type(Kind.of(input.type())), facts(input)));
  }

  /** Only arrays of one element type can be the same, and only one field of two objects. */
  private static String[] facts(JavaInput input) {
    if (input instanceof JavaInput.Length) {
      return new String[] {"length"};
    } else if (input instanceof JavaInput.FieldCell cell) {
      Field field = cell.value().field();
      return new String[] {"holds(" + field.owner() + "." + field.name() + ")"};
    } else if (Kind.of(input.type()) != Kind.REF) {
      return new String[0];
    }
    String holds = "holds(" + input.type().replace("[", "") + ")";
    return input instanceof JavaInput.NewArray
        ? new String[] {holds, "noalias"}
        : new String[] {holds};
  }

  Reference reference(JavaInput input) {
    return new Reference(input, 0, argument(input));
  }

  /** Has the guard see to it that a reference is not null. For a row, it tests all the rows. */
  void requireNonNull(Reference reference) {
    if (!(reference.root() instanceof JavaInput.NewArray)) {
      nonNull.add(reference.root());
      if (reference.depth() > 0) {
        length(reference);
      }
    }
  }

  IrValue length(Reference array) {
    if (array.root() instanceof JavaInput.NewArray made) {
      return made.lengths().get(array.depth());
    }
    nonNull.add(array.root());
    return argument(new JavaInput.Length(array.root(), array.depth()));
  }

  JavaMethod method(IrFunction function) {
    return new JavaMethod(
        schedule,
        function,
        Collections.unmodifiableMap(inputs),
        Collections.unmodifiableSet(nonNull));
  }
}
