package passbook.experiment.search;

import static java.util.stream.Collectors.joining;

import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import passbook.experiment.programs.EdgeValues;
import passbook.graph.Graph;
import passbook.graph.Kind;
import passbook.graph.Opcode;
import passbook.graph.RunningClasses;
import passbook.source.PassbookException;

/** Arguments and statics for one run of any method: numbers, arrays, and plain objects. */
final class MadeUpInputs {
  private static final int DEEPEST = 3;
  private static final int LONGEST_ARRAY = 5;

  private final RunningClasses classes;
  private final Random random;
  private final boolean isSmall;
  private final Map<String, @Nullable Object> arguments = new LinkedHashMap<>();
  private final Map<Field, @Nullable Object> statics = new LinkedHashMap<>();
  private final Map<Class<?>, Object> lastMade = new HashMap<>();

  /**
   * Makes the inputs of a seed.
   *
   * @param isSmall whether integers are kept near 0, to serve as indices and bounds
   * @throws PassbookException if an object cannot be made
   */
  MadeUpInputs(Graph graph, Set<passbook.graph.Field> fields, int seed, boolean isSmall) {
    this.classes = graph.program().running();
    this.random = new Random(seed * 0x9E3779B97F4A7C15L);
    this.isSmall = isSmall;
    try {
      for (String type : graph.method().parameterTypes()) {
        arguments.put(nameOf(graph, arguments.size()), make(load(type), 0));
      }
      for (passbook.graph.Field named : fields) {
        Field field =
            classes
                .loadOwner(named.owner(), named.name(), named.descriptor())
                .getDeclaredField(named.name());
        if (!HeapText.isOpen(field.getDeclaringClass())) {
          throw new NoSuchFieldException(named + " belongs to the JDK");
        } else if (!Modifier.isFinal(field.getModifiers())) {
          statics.put(field, make(field.getType(), 0));
        }
      }
    } catch (ReflectiveOperationException e) {
      throw new PassbookException("cannot make arguments for " + graph.method(), e);
    }
  }

  private static String nameOf(Graph graph, int parameter) {
    return graph.nodes(Opcode.PARAMETER).stream()
        .filter(node -> node.op().index() == parameter)
        .map(node -> node.origin().variable())
        .filter(name -> !name.isEmpty())
        .findFirst()
        .orElse("argument " + (parameter + 1));
  }

  /** Runs some code on the arguments, with the statics set for as long as that takes. */
  Sample.Result run(Function<Object[], String> code) {
    Map<Field, @Nullable Object> saved = new HashMap<>();
    statics.keySet().forEach(field -> saved.put(field, SpecimenHeap.read(field, null)));
    try {
      statics.forEach((field, value) -> write(field, null, value));
      String ending = code.apply(arguments.values().toArray());
      return new Sample.Result(ending, contents(field -> SpecimenHeap.read(field, null)));
    } finally {
      saved.forEach((field, value) -> write(field, null, value));
    }
  }

  private Map<String, String> contents(Function<Field, @Nullable Object> valueOfStatic) {
    Map<String, String> contents = new LinkedHashMap<>();
    arguments.forEach((name, value) -> contents.put(name, textOrAlias(name, value)));
    for (Field field : statics.keySet()) {
      contents.merge(
          field.getName(), HeapText.of(valueOfStatic.apply(field)), (a, b) -> a + " and " + b);
    }
    return contents;
  }

  private String textOrAlias(String name, @Nullable Object value) {
    return arguments.entrySet().stream()
        .takeWhile(earlier -> !earlier.getKey().equals(name))
        .filter(earlier -> earlier.getValue() == value && lastMade.containsValue(value))
        .map(Map.Entry::getKey)
        .findFirst()
        .orElseGet(() -> HeapText.of(value));
  }

  private Class<?> load(String descriptor) throws ClassNotFoundException {
    if (descriptor.startsWith("[")) {
      return load(descriptor.substring(1)).arrayType();
    }
    return descriptor.startsWith("L")
        ? classes.load(descriptor.substring(1, descriptor.length() - 1))
        : MethodType.fromMethodDescriptorString("()" + descriptor, null).returnType();
  }

  /** Now and then an object is the last one of its class again, so that arguments alias. */
  private @Nullable Object make(Class<?> type, int depth) throws ReflectiveOperationException {
    if (type.isPrimitive()) {
      return primitive(type);
    } else if (depth == DEEPEST) {
      return null;
    } else if (lastMade.containsKey(type) && random.nextInt(3) == 0) {
      return lastMade.get(type);
    }
    Object made = type.isArray() ? array(type.componentType(), depth) : object(type, depth);
    lastMade.put(type, made);
    return made;
  }

  private Object primitive(Class<?> type) {
    Kind kind = Kind.of(type.descriptorString());
    Number value =
        isSmall ? EdgeValues.as(kind, random.nextInt(9) - 2) : EdgeValues.draw(kind, random);
    return switch (type.getName()) {
      case "boolean" -> random.nextBoolean();
      case "byte" -> value.byteValue();
      case "short" -> value.shortValue();
      case "char" -> (char) value.intValue();
      default -> kind.isFloatingPoint() ? EdgeValues.draw(kind, random) : value;
    };
  }

  private Object array(Class<?> element, int depth) throws ReflectiveOperationException {
    Object array = Array.newInstance(element, random.nextInt(LONGEST_ARRAY + 1));
    for (int index = 0; index < Array.getLength(array); index++) {
      Array.set(array, index, make(element, depth + 1));
    }
    return array;
  }

  private Object object(Class<?> type, int depth) throws ReflectiveOperationException {
    if (!HeapText.isOpen(type)) {
      throw new InstantiationException(type + " belongs to the JDK");
    }
    Constructor<?> constructor = type.getDeclaredConstructor();
    constructor.setAccessible(true);
    Object made = constructor.newInstance();
    for (Field field : HeapText.fieldsOf(type)) {
      if (!Modifier.isFinal(field.getModifiers())) {
        write(field, made, make(field.getType(), depth + 1));
      }
    }
    return made;
  }

  private static void write(Field field, @Nullable Object owner, @Nullable Object value) {
    field.setAccessible(true);
    try {
      field.set(owner, value);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public String toString() {
    return contents(statics::get).entrySet().stream()
        .map(place -> place.getKey() + " = " + place.getValue())
        .collect(joining(", "));
  }
}
