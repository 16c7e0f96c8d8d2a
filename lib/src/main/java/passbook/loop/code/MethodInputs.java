package passbook.loop.code;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import passbook.graph.Field;
import passbook.graph.Method;
import passbook.graph.Types;
import passbook.ir.IrValue;
import passbook.isl.IslSet;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.UserNames;
import passbook.scop.bridge.JavaInput;
import passbook.scop.bridge.JavaMethod;

/**
 * What the generated methods start from. A Java method has its parameters and fields. Any other
 * SCoP gets a parameter for each array, and for each value from ahead of it.
 */
final class MethodInputs {
  private final Scop scop;
  private final UserNames names;
  private final Identifiers identifiers;
  private final @Nullable JavaMethod method;
  private final boolean passesFields;
  private final Map<IrValue, JavaInput> javaInputs = new HashMap<>();
  private final Map<JavaInput, Java> written = new HashMap<>();
  private final Map<Object, Java> parameters = new LinkedHashMap<>();
  private final Map<String, Java> madeHere = new HashMap<>();

  /** If {@code passesFields}, a Java method's fields become parameters too. */
  MethodInputs(Scop scop, UserNames names, Identifiers identifiers, boolean passesFields) {
    this.scop = scop;
    this.names = names;
    this.identifiers = identifiers;
    this.passesFields = passesFields;
    method = scop.guard().javaMethod().orElse(null);
    if (method == null) {
      scop.arrays().stream().filter(array -> !array.isScalar()).forEach(this::array);
      return;
    }
    method.inputs().forEach((input, argument) -> javaInputs.put(argument, input));
    for (JavaInput input : method.inputs().keySet()) {
      if (!(input instanceof JavaInput.Length || input instanceof JavaInput.NewArray)) {
        written.put(input, passesFields ? passed(input) : inPlace(input));
      }
    }
  }

  Optional<JavaMethod> javaMethod() {
    return Optional.ofNullable(method);
  }

  Optional<JavaInput> javaInput(IrValue value) {
    return Optional.ofNullable(javaInputs.get(value));
  }

  /** The type that a Java method returns. */
  String resultType() {
    String descriptor = requireNonNull(method).schedule().graph().method().resultType();
    return passesFields && descriptor.endsWith(";")
        ? "Object"
        : className(Types.javaName(descriptor));
  }

  /** The parameters that this has made up, each under what it stands for. */
  Map<Object, Java> parameters() {
    List<Object> order = new ArrayList<>(method == null ? scop.function().arguments() : List.of());
    order.retainAll(parameters.keySet());
    Map<Object, Java> sorted = new LinkedHashMap<>();
    order.forEach(key -> sorted.put(key, parameters.get(key)));
    sorted.putAll(parameters);
    return sorted;
  }

  /** An argument, or any other value that cannot be computed here. */
  Java value(IrValue value) {
    JavaInput input = javaInputs.get(value);
    if (input != null) {
      return of(input);
    } else if (value.type().isPointer()) {
      throw new Unwritable("Java cannot compute with the address " + names.expression(value));
    }
    return parameter(value, names.expression(value), JavaOperations.type(value.type()));
  }

  Java of(JavaInput input) {
    if (input instanceof JavaInput.Length length) {
      return length(of(length.array()), length.depth());
    }
    return written.computeIfAbsent(
        input,
        made -> {
          String name = ((JavaInput.NewArray) made).name();
          return Java.atom(identifiers.global(name.isEmpty() ? "array" : name), type(made));
        });
  }

  /** The length of the first row at some depth, which the guard has found all rows to share. */
  private static Java length(Java array, int depth) {
    Java zero = Java.number(0, "int");
    Java length = array.dot("length", "int");
    return depth == 0
        ? length
        : length.test("==", zero).choose(zero, length(array.at(zero), depth - 1), "int");
  }

  Java array(ScopArray array) {
    JavaInput input = javaInputs.get(array.base());
    if (input != null) {
      return of(input);
    }
    String type =
        JavaOperations.storedType(array.elementType()) + "[]".repeat(array.sizes().size());
    return array.isScratch()
        ? madeHere.computeIfAbsent(
            array.name(), unused -> Java.atom(identifiers.global(names.array(array)), type))
        : parameter(array.base(), names.array(array), type);
  }

  /** Whether an array of one element is really a field, and takes no subscript. */
  boolean isField(ScopArray array) {
    return !passesFields && javaInputs.get(array.base()) instanceof JavaInput.FieldCell;
  }

  /** How many subscripts an array takes in Java. The last may stand for several of the model's. */
  int depth(ScopArray array) {
    return javaInputs.containsKey(array.base()) ? array.rowLevels() + 1 : array.sizes().size();
  }

  private Java parameter(Object key, String hint, String type) {
    return parameters.computeIfAbsent(key, unused -> Java.atom(identifiers.global(hint), type));
  }

  private Java passed(JavaInput input) {
    return parameter(input, input.toString(), type(input));
  }

  private static String type(JavaInput input) {
    return input.type().endsWith(";") ? "Object" : Types.javaName(input.type());
  }

  private Java inPlace(JavaInput input) {
    if (input instanceof JavaInput.FieldCell cell) {
      return inPlace(cell.value());
    } else if (!(input instanceof JavaInput.FieldValue)) {
      identifiers.reserve(List.of(input.toString()));
      return Java.atom(input.toString(), type(input));
    }
    JavaInput.FieldValue value = (JavaInput.FieldValue) input;
    Field field = value.field();
    JavaInput owner = value.owner();
    if (field.name().contains("$")) {
      throw new Unwritable(
          "it uses " + field.name() + ", which belongs to the code around its class");
    } else if (owner != null) {
      boolean isInherited = !Types.internalName(owner.type()).equals(field.owner());
      return (isInherited ? of(owner).as(className(field.owner())) : of(owner))
          .dot(field.name(), type(input));
    }
    Method own = requireNonNull(method).schedule().graph().method();
    boolean isPlain = field.owner().equals(own.owner()) && !identifiers.isTaken(field.name());
    String text = isPlain ? field.name() : className(field.owner()) + "." + field.name();
    identifiers.reserve(List.of(text.replaceFirst("\\..*", "")));
    return Java.atom(text, type(input));
  }

  /** The values that one subscript of some elements takes. */
  static IslSet dimension(IslSet elements, int index) {
    return elements.projectOut(index + 1, elements.dimensions() - index - 1).projectOut(0, index);
  }

  static String className(String internalName) {
    return internalName.replace('/', '.').replace('$', '.');
  }
}
