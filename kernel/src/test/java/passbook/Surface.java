package passbook;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import passbook.source.Internal;

/** What notebooks and programs may use: all that is public and not {@link Internal}. */
final class Surface {
  private static final Set<String> OF_ANY_TYPE =
      Set.of("equals", "hashCode", "toString", "values", "valueOf");

  private Surface() {}

  /** A line for each type, each of its supertypes and each of its members. */
  static SortedSet<String> of(JavaClasses product) {
    SortedSet<String> lines = new TreeSet<>();
    for (JavaClass imported : product) {
      Class<?> type = imported.reflect();
      if (isSupported(type)) {
        describe(type).forEach(part -> lines.add(type.getName() + " " + part));
      }
    }
    return lines;
  }

  static boolean isSupported(Class<?> type) {
    Class<?> outer = type.getEnclosingClass();
    return Modifier.isPublic(type.getModifiers())
        && !type.isAnnotationPresent(Internal.class)
        && !type.getPackage().isAnnotationPresent(Internal.class)
        && (outer == null || isSupported(outer));
  }

  private static Stream<String> describe(Class<?> type) {
    Stream<String> supertypes =
        Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
            .filter(parent -> isSupported(parent) && parent != Object.class)
            .map(parent -> "is " + parent.getName());
    Stream<String> members =
        Stream.<AccessibleObject[]>of(type.getConstructors(), type.getFields(), type.getMethods())
            .flatMap(Stream::of)
            .filter(member -> !member.isAnnotationPresent(Internal.class))
            .map(Member.class::cast)
            .filter(member -> isListedUnder(type, member))
            .map(Surface::signature);
    return Stream.of(Stream.of("exists"), supertypes, members).flatMap(part -> part);
  }

  /** An inherited member is listed under its own type, unless that is hidden. */
  private static boolean isListedUnder(Class<?> type, Member member) {
    Class<?> owner = member.getDeclaringClass();
    boolean everyTypeHasIt =
        OF_ANY_TYPE.contains(member.getName())
            && (type.isEnum() || !member.getName().startsWith("value"));
    return (owner == type || !isSupported(owner)) && !member.isSynthetic() && !everyTypeHasIt;
  }

  private static String signature(Member member) {
    String prefix = Modifier.isStatic(member.getModifiers()) ? "static " : "";
    if (member instanceof Method method) {
      return prefix
          + method.getName()
          + parameters(method.getGenericParameterTypes(), method.isVarArgs())
          + ": "
          + method.getGenericReturnType().getTypeName();
    }
    if (member instanceof Constructor<?> constructor) {
      return "new" + parameters(constructor.getGenericParameterTypes(), constructor.isVarArgs());
    }
    return prefix + member.getName() + ": " + ((Field) member).getGenericType().getTypeName();
  }

  private static String parameters(Type[] types, boolean variable) {
    String list = Stream.of(types).map(Type::getTypeName).collect(Collectors.joining(", "));
    return "(" + (variable ? list.replaceFirst("\\[]$", "...") : list) + ")";
  }
}
