package passbook.run;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.graph.Detail;
import passbook.graph.Field;
import passbook.graph.Method;
import passbook.graph.Program;
import passbook.graph.RunningClasses;
import passbook.graph.Types;
import passbook.source.PassbookException;

/** Finds the running classes, fields and methods that a program's names stand for. */
final class Linker {
  private final Program program;
  private final RunningClasses classes;
  private final BrilHeap heap = new BrilHeap();

  private final BrilPrint printer;

  Linker(Program program, BrilPrint printer) {
    this.printer = printer;
    this.program = program;
    this.classes = program.running();
  }

  BrilPrint printer() {
    return printer;
  }

  BrilHeap heap() {
    return heap;
  }

  Program program() {
    return program;
  }

  Class<?> type(String descriptor) throws ClassNotFoundException {
    return switch (descriptor.charAt(0)) {
      case '[' -> type(descriptor.substring(1)).arrayType();
      case 'L' -> classes.load(Types.internalName(descriptor));
      default -> MethodType.fromMethodDescriptorString("()" + descriptor, null).returnType();
    };
  }

  MethodType methodType(String descriptor) throws ClassNotFoundException {
    Method shape = new Method("", "", descriptor, true);
    List<Class<?>> parameters = new ArrayList<>();
    for (String parameter : shape.declaredTypes()) {
      parameters.add(type(parameter));
    }
    return MethodType.methodType(type(shape.resultType()), parameters);
  }

  private Class<?> owner(Method method) throws ClassNotFoundException {
    return method.owner().startsWith("[")
        ? type(method.owner())
        : classes.loadOwner(method.owner(), method.name(), method.descriptor());
  }

  /** The class of a method, or null for one that was built by hand and has none. */
  @Nullable Class<?> ownerIfAny(Method method) {
    try {
      return method.owner().isEmpty() ? null : owner(method);
    } catch (ClassNotFoundException absent) {
      return null;
    }
  }

  /** The name that the program has for a running class. */
  String nameOf(Class<?> type) throws ClassNotFoundException {
    for (String name : program.methods().stream().map(Method::owner).distinct().toList()) {
      if (type.getName().endsWith(Types.simpleName(name)) && classes.load(name) == type) {
        return name;
      }
    }
    return type.getName().replace('.', '/');
  }

  /** The rights of the class whose code is running. */
  Lookup lookup(Code caller) {
    return caller.owner == null ? MethodHandles.lookup() : Jvm.TRUSTED.in(caller.owner);
  }

  MethodHandle getter(Field field) throws ReflectiveOperationException {
    return field.isStatic()
        ? Jvm.TRUSTED.findStaticGetter(owner(field), name(field), type(field.descriptor()))
        : Jvm.TRUSTED.findGetter(owner(field), name(field), type(field.descriptor()));
  }

  MethodHandle setter(Field field) throws ReflectiveOperationException {
    return field.isStatic()
        ? Jvm.TRUSTED.findStaticSetter(owner(field), name(field), type(field.descriptor()))
        : Jvm.TRUSTED.findSetter(owner(field), name(field), type(field.descriptor()));
  }

  VarHandle variable(Field field) throws ReflectiveOperationException {
    return field.isStatic()
        ? Jvm.TRUSTED.findStaticVarHandle(owner(field), name(field), type(field.descriptor()))
        : Jvm.TRUSTED.findVarHandle(owner(field), name(field), type(field.descriptor()));
  }

  private Class<?> owner(Field field) throws ClassNotFoundException {
    return classes.loadOwner(field.owner(), field.name(), field.descriptor());
  }

  private String name(Field field) {
    return classes.runningName(field.owner(), field.name(), field.descriptor());
  }

  private String name(Method method) {
    return classes.runningName(method.owner(), method.name(), method.descriptor());
  }

  /** A handle that makes a call on the JVM. For a constructor, it makes the object too. */
  MethodHandle handle(Detail.Dispatch dispatch, Method method, Code caller)
      throws ReflectiveOperationException {
    if (method.name().equals("<init>")) {
      return Jvm.TRUSTED.findConstructor(owner(method), methodType(method.descriptor()));
    }
    java.lang.reflect.Method declared = declaration(owner(method), method);
    if (declared != null && Modifier.isPublic(declared.getModifiers())) {
      try {
        // A caller-sensitive method sees the class of the lookup that found it.
        return find(lookup(caller), dispatch, method);
      } catch (IllegalAccessException inlinedFromElsewhere) {
        return find(Jvm.TRUSTED, dispatch, method);
      }
    }
    return find(Jvm.TRUSTED, dispatch, method);
  }

  /** A handle on the very method that is named, whatever overrides it. */
  MethodHandle exactly(Method method) throws ReflectiveOperationException {
    return find(
        Jvm.TRUSTED, method.isStatic() ? Detail.Dispatch.STATIC : Detail.Dispatch.SPECIAL, method);
  }

  private MethodHandle find(Lookup lookup, Detail.Dispatch dispatch, Method method)
      throws ReflectiveOperationException {
    Class<?> owner = owner(method);
    MethodType type = methodType(method.descriptor());
    if (dispatch != Detail.Dispatch.STATIC && method.name().startsWith("lambda$")) {
      Class<?> receiver = classes.load(method.owner());
      if (receiver != owner) {
        // A notebook keeps an edited class's lambdas outside it.
        return lookup.findStatic(owner, name(method), type.insertParameterTypes(0, receiver));
      }
    }
    return switch (dispatch) {
      case STATIC -> lookup.findStatic(owner, name(method), type);
      case VIRTUAL -> lookup.findVirtual(owner, name(method), type);
      case SPECIAL -> Jvm.TRUSTED.findSpecial(owner, name(method), type, owner);
    };
  }

  /** The method that a class declares or inherits under a name and descriptor, if there is one. */
  java.lang.reflect.@Nullable Method declaration(Class<?> start, Method method) {
    try {
      String name = name(method);
      MethodType type = methodType(method.descriptor());
      for (Class<?> owner = start; owner != null; owner = owner.getSuperclass()) {
        java.lang.reflect.Method found = among(owner.getDeclaredMethods(), name, type);
        if (found != null) {
          return found;
        }
      }
      return among(start.getMethods(), name, type);
    } catch (ClassNotFoundException | NoClassDefFoundError incomplete) {
      // Reflection loads the types of all a class's methods, which the JVM does not need for a
      // call.
      return null;
    }
  }

  private static java.lang.reflect.@Nullable Method among(
      java.lang.reflect.Method[] methods, String name, MethodType type) {
    return Arrays.stream(methods)
        .filter(
            method -> method.getName().equals(name) && method.getReturnType() == type.returnType())
        .filter(method -> Arrays.equals(method.getParameterTypes(), type.parameterArray()))
        .min(Comparator.comparing(method -> Modifier.isAbstract(method.getModifiers())))
        .orElse(null);
  }

  /** The error for a name that stands for nothing. */
  static PassbookException missing(Code code, Step step, ReflectiveOperationException cause) {
    String reason =
        cause instanceof ClassNotFoundException
            ? "there is no class " + cause.getMessage()
            : "its class has no such member";
    return new PassbookException(
        "cannot run '" + step.op + "' in " + code.method + ": " + reason, cause);
  }
}
