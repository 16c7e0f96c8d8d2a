package passbook.run;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.graph.Method;

/** The methods that one run interprets. Each is compiled when it is first called. */
final class Methods {
  private final Linker linker;
  private final Method entry;
  private final Function<Method, Code> compiler;
  private final Map<String, List<Method>> bySignature = new HashMap<>();
  private final Map<Method, Code> compiled = new LinkedHashMap<>();

  Methods(Linker linker, Method entry, Function<Method, Code> compiler) {
    this.linker = linker;
    this.compiler = compiler;
    this.entry = entry;
  }

  /** Listing a large program's methods takes far longer than a short run that calls none. */
  private Map<String, List<Method>> bySignature() {
    if (bySignature.isEmpty()) {
      Stream.concat(Stream.of(entry), linker.program().methods().stream())
          .forEach(
              method ->
                  bySignature
                      .computeIfAbsent(signature(method), unused -> new ArrayList<>())
                      .add(method));
    }
    return bySignature;
  }

  private static String signature(Method method) {
    return method.name() + method.descriptor();
  }

  /** The program's own methods that a call could reach, to judge by its name and descriptor. */
  List<Method> candidates(Method callee) {
    List<Method> listed = bySignature().getOrDefault(signature(callee), List.of());
    // A builder makes up the methods that its graph calls, and does not list them.
    boolean isMadeUp =
        callee.owner().isEmpty()
            && !listed.contains(callee)
            && linker.program().graph(callee).isPresent();
    return isMadeUp ? List.of(callee) : listed;
  }

  /** The program's own method that a call reaches, or null if it is left to the JVM. */
  @Nullable Method select(Method callee, @Nullable Class<?> receiver) {
    Class<?> named = linker.ownerIfAny(callee);
    java.lang.reflect.Method target = named == null ? null : linker.declaration(named, callee);
    if (target == null) {
      return candidates(callee).contains(callee)
              && (receiver == null || named == null || named == receiver)
          ? callee
          : null;
    }
    if (receiver != null && !Modifier.isPrivate(target.getModifiers())) {
      java.lang.reflect.Method override = linker.declaration(receiver, callee);
      if (override == null || !overrides(override, target)) {
        return null;
      }
      target = override;
    }
    Class<?> declaring = target.getDeclaringClass();
    return candidates(callee).stream()
        .filter(method -> linker.ownerIfAny(method) == declaring)
        .findFirst()
        .orElse(null);
  }

  private static boolean overrides(java.lang.reflect.Method lower, java.lang.reflect.Method upper) {
    boolean isVisible =
        (upper.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0
            || lower
                .getDeclaringClass()
                .getPackageName()
                .equals(upper.getDeclaringClass().getPackageName());
    return isVisible && (lower.getModifiers() & (Modifier.PRIVATE | Modifier.STATIC)) == 0;
  }

  /** In the order in which the methods were first called. */
  List<Profile> profiles() {
    return compiled.values().stream().map(Code::profile).toList();
  }

  /** A method's code. As on the JVM, calling a static method initialises its class. */
  Code code(Method method) throws ClassNotFoundException {
    Code code = compiled.get(method);
    if (code == null) {
      code = compiler.apply(method);
      code.owner = linker.ownerIfAny(method);
      if (code.owner != null) {
        java.lang.reflect.Method declared = linker.declaration(code.owner, method);
        code.isSynchronized = declared != null && Modifier.isSynchronized(declared.getModifiers());
        if (method.isStatic()) {
          Jvm.initialize(code.owner);
        }
      }
      compiled.put(method, code);
    }
    return code;
  }
}
