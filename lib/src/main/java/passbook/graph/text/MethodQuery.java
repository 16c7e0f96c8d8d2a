package passbook.graph.text;

import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import passbook.graph.Method;
import passbook.graph.Program;
import passbook.graph.Types;
import passbook.source.PassbookException;
import passbook.source.Typos;

/**
 * A method as a user names it: an optional class, a name, and optionally a descriptor or the
 * parameters' types as Java writes them.
 */
public final class MethodQuery {
  private static final List<String> IMPLIED_IMPORTS = List.of("java.lang.*", "java.util.*");
  private static final int MOST_LISTED = 12;

  private final String text;
  private final String className;
  private final String name;
  private final String descriptor;

  public MethodQuery(String text) {
    this.text = text.strip().replaceFirst("::", ".");
    int open = this.text.indexOf('(');
    descriptor = open < 0 ? "" : this.text.substring(open);
    String path = this.text.substring(0, this.text.length() - descriptor.length());
    className = path.substring(0, Math.max(path.lastIndexOf('.'), 0)).replace('.', '/');
    name = path.substring(path.lastIndexOf('.') + 1);
  }

  public List<Method> matches(Program program) {
    List<Method> candidates = candidates(program);
    List<Method> named = candidates.stream().filter(method -> method.name().equals(name)).toList();
    if (named.isEmpty()) {
      named = candidates.stream().filter(this::isConstructorSoNamed).toList();
    }
    List<Method> matches =
        named.stream().filter(method -> method.descriptor().startsWith(descriptor)).toList();
    if (matches.isEmpty()) {
      matches = named.stream().filter(this::hasJavaParameters).toList();
    }
    if (!matches.isEmpty()) {
      return matches;
    }
    String problem = "there is no method " + text;
    if (!named.isEmpty()) {
      throw new PassbookException(problem + "; the choices are " + choices(named));
    }
    Stream<String> others =
        candidates.stream().map(Method::name).filter(other -> other.matches("[^<$]+")).distinct();
    String choices = list(others.sorted(Typos.nearestTo(name)));
    throw new PassbookException(
        problem
            + (choices.isEmpty() ? "" : "; there are " + choices)
            + (className.isEmpty() ? "" : " (abstract, native and inherited ones have no graph)"));
  }

  private boolean isConstructorSoNamed(Method method) {
    return method.name().equals("<init>") && endsWithName(method.owner(), name);
  }

  /** Takes {@code (int[], String)}, and a pasted {@code (List<T> items, int... more)}. */
  private boolean hasJavaParameters(Method method) {
    String plain = withoutTypeArguments(descriptor);
    if (!plain.endsWith(")")) {
      return false;
    }
    String[] written = plain.substring(1, plain.length() - 1).replace("...", "[]").split(",", -1);
    List<String> declared = method.declaredTypes();
    return written.length == declared.size()
        && IntStream.range(0, written.length)
            .allMatch(
                index ->
                    endsWithName(
                        Types.javaName(declared.get(index)),
                        written[index].strip().replaceFirst("\\s+[\\w$]+$", "")));
  }

  private static String withoutTypeArguments(String types) {
    StringBuilder plain = new StringBuilder();
    int depth = 0;
    for (int index = 0; index < types.length(); index++) {
      char next = types.charAt(index);
      depth += next == '<' ? 1 : 0;
      if (depth == 0) {
        plain.append(next);
      }
      depth -= next == '>' ? 1 : 0;
    }
    return plain.toString();
  }

  /** Whether a class's name is another, but for a package or outer classes that are left out. */
  private static boolean endsWithName(String full, String partial) {
    return ("/" + full.replaceAll("[.$]", "/")).endsWith("/" + partial.replaceAll("[.$]", "/"));
  }

  public Method only(Program program) {
    List<Method> matches = matches(program);
    if (matches.size() == 1) {
      return matches.get(0);
    }
    return program
        .newest(matches)
        .orElseThrow(
            () ->
                new PassbookException(
                    text
                        + " names "
                        + matches.size()
                        + " methods; choose one of "
                        + choices(matches)));
  }

  private List<Method> candidates(Program program) {
    if (className.isEmpty()) {
      List<Method> own = program.methods();
      return own.stream().anyMatch(method -> method.name().equals(name))
          ? own
          : Stream.concat(own.stream(), importedStatically(program)).toList();
    }
    List<Method> methods = ofClass(program, className);
    if (methods.isEmpty()) {
      throw new PassbookException(
          "there is no method " + text + ": no class " + className.replace('/', '.') + " is known");
    }
    return methods;
  }

  /** The program's own classes come first, and may be named without their package. */
  public static List<Method> ofClass(Program program, String path) {
    String wanted = "/" + path.replace('$', '/');
    List<Method> own =
        program.methods().stream()
            .filter(method -> ("/" + method.owner().replace('$', '/')).endsWith(wanted))
            .toList();
    return own.isEmpty() ? imported(program, path) : own;
  }

  private Stream<Method> importedStatically(Program program) {
    return program.imports().stream()
        .filter(
            line ->
                line.startsWith("static ") && (line.endsWith("." + name) || line.endsWith(".*")))
        .map(line -> line.substring("static ".length(), line.lastIndexOf('.')).replace('.', '/'))
        .distinct()
        .flatMap(owner -> inLibraries(program, owner).stream())
        .filter(method -> method.isStatic() && method.name().equals(name));
  }

  /**
   * As in Java, an import by name comes first, then the name as it stands, then the package
   * imported last.
   */
  private static List<Method> imported(Program program, String path) {
    String first = path.split("[/$]", 2)[0];
    List<String> imports =
        Stream.concat(IMPLIED_IMPORTS.stream(), program.imports().stream())
            .map(line -> line.replace("static ", "").replace('.', '/'))
            .toList();
    for (String ending : List.of("/" + first, "", "/*")) {
      Stream<String> homes =
          ending.isEmpty()
              ? Stream.of("")
              : imports.stream()
                  .filter(line -> line.endsWith(ending))
                  .map(line -> line.substring(0, line.lastIndexOf('/') + 1));
      List<List<Method>> found =
          homes
              .distinct()
              .map(home -> inLibraries(program, home + path))
              .filter(methods -> !methods.isEmpty())
              .toList();
      if (!found.isEmpty()) {
        return found.get(found.size() - 1);
      }
    }
    return List.of();
  }

  /** Tries each dot from the right as the start of a nested class's name. */
  private static List<Method> inLibraries(Program program, String path) {
    StringBuilder binaryName = new StringBuilder(path);
    while (true) {
      List<Method> methods = program.methodsOf(binaryName.toString());
      if (!methods.isEmpty()) {
        return methods;
      }
      int slash = binaryName.lastIndexOf("/");
      if (slash < 0) {
        return List.of();
      }
      binaryName.setCharAt(slash, '$');
    }
  }

  /** Each in Java's types, or with its descriptor where those do not tell it from another. */
  private static String choices(List<Method> methods) {
    List<String> inJava = methods.stream().map(MethodQuery::inJava).toList();
    return list(
        methods.stream()
            .map(
                method ->
                    Collections.frequency(inJava, inJava(method)) == 1
                        ? inJava(method)
                        : method + method.descriptor()));
  }

  private static String inJava(Method method) {
    return method.declaredTypes().stream()
        .map(type -> Types.javaName(type).replaceAll(".*[./$]", ""))
        .collect(Collectors.joining(", ", method + "(", ")"));
  }

  private static String list(Stream<String> names) {
    List<String> first = names.limit(MOST_LISTED + 1).toList();
    return first.size() > MOST_LISTED
        ? String.join(", ", first.subList(0, MOST_LISTED)) + " and more"
        : String.join(", ", first);
  }
}
