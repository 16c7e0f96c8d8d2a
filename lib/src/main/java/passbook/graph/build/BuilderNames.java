package passbook.graph.build;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import passbook.graph.Field;
import passbook.graph.MemoryOrder;
import passbook.graph.Method;
import passbook.graph.Place;
import passbook.graph.Types;
import passbook.source.Internal;
import passbook.source.PassbookException;

/** Turns real classes and their members into the names that a graph uses, and remembers them. */
@Internal
public final class BuilderNames {
  private final Map<String, Class<?>> classes = new HashMap<>();
  private final Set<Field> volatiles = new HashSet<>();

  /** The classes that have been named, by internal name. */
  public Map<String, Class<?>> classes() {
    return Map.copyOf(classes);
  }

  public MemoryOrder orderOf(Place place) {
    return place instanceof Field field && volatiles.contains(field)
        ? MemoryOrder.VOLATILE
        : MemoryOrder.PLAIN;
  }

  public String descriptor(Class<?> type) {
    if (type.isArray()) {
      return "[" + descriptor(type.getComponentType());
    }
    return type.isPrimitive() ? type.descriptorString() : Types.descriptorOfClass(nameOf(type));
  }

  public static String descriptor(String javaName) {
    if (!javaName.matches("[\\p{javaJavaIdentifierPart}.]+(\\[])*+")
        || javaName.matches("void(\\[.*)?")) {
      throw new PassbookException(
          "'" + javaName + "' is not the type of a value, as int, Box and long[] are");
    }
    return Types.descriptor(javaName);
  }

  public static String identifier(String name) {
    if (!name.matches("\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*")) {
      throw new PassbookException("'" + name + "' is not a name that Java allows");
    }
    return name;
  }

  /** A class of a notebook goes by the name that its cell gave it, without JShell's wrapper. */
  private String nameOf(Class<?> type) {
    String name = type.getName().replaceFirst("^REPL\\.\\$JShell\\$\\w+\\$", "").replace('.', '/');
    classes.put(name, type);
    return name;
  }

  public Field field(Class<?> type, String name) {
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      for (java.lang.reflect.Field declared : owner.getDeclaredFields()) {
        if (declared.getName().equals(name)) {
          return field(declared);
        }
      }
    }
    throw new PassbookException(type.getSimpleName() + " has no field " + name);
  }

  public Method method(Class<?> owner, String name, Class<?>... parameters) {
    java.lang.reflect.Method declared;
    try {
      declared = owner.getDeclaredMethod(name, parameters);
    } catch (NoSuchMethodException e) {
      List<String> types = Arrays.stream(parameters).map(Class::getSimpleName).toList();
      throw new PassbookException(
          owner.getSimpleName()
              + " declares no method "
              + name
              + "("
              + String.join(", ", types)
              + ")");
    }
    List<String> types = Arrays.stream(parameters).map(this::descriptor).toList();
    String signature = "(" + String.join("", types) + ")" + descriptor(declared.getReturnType());
    return new Method(nameOf(owner), name, signature, Modifier.isStatic(declared.getModifiers()));
  }

  /** The instance fields of a class, inherited ones first. */
  List<Field> instanceFields(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      fields.addAll(
          0,
          Arrays.stream(owner.getDeclaredFields())
              .map(this::field)
              .filter(field -> !field.isStatic())
              .toList());
    }
    return fields;
  }

  private Field field(java.lang.reflect.Field declared) {
    int modifiers = declared.getModifiers();
    Field field =
        new Field(
            nameOf(declared.getDeclaringClass()),
            declared.getName(),
            descriptor(declared.getType()),
            Modifier.isStatic(modifiers));
    if (Modifier.isVolatile(modifiers)) {
      volatiles.add(field);
    }
    return field;
  }
}
