package passbook.graph;

import java.util.List;
import java.util.stream.Stream;
import passbook.source.PassbookException;

/** A method as a user names it: an optional class, a name, and an optional descriptor. */
final class MethodQuery {
  private static final List<String> IMPLIED_PACKAGES = List.of("", "java/lang/", "java/util/");
  private static final int MOST_LISTED = 12;

  private final String text;
  private final String className;
  private final String name;
  private final String descriptor;

  MethodQuery(String text) {
    this.text = text.strip();
    int open = this.text.indexOf('(');
    String path = open < 0 ? this.text : this.text.substring(0, open);
    descriptor = this.text.substring(path.length());
    className = path.substring(0, Math.max(path.lastIndexOf('.'), 0)).replace('.', '/');
    name = path.substring(path.lastIndexOf('.') + 1);
  }

  List<Method> matches(Program program) {
    List<Method> candidates = candidates(program);
    List<Method> named = candidates.stream().filter(method -> method.name().equals(name)).toList();
    List<Method> matches =
        named.stream().filter(method -> method.descriptor().startsWith(descriptor)).toList();
    if (!matches.isEmpty()) {
      return matches;
    }
    String problem = "there is no method " + text;
    if (!named.isEmpty()) {
      throw new PassbookException(
          problem + "; the choices are " + list(named.stream().map(MethodQuery::exactName)));
    }
    Stream<String> others =
        candidates.stream().map(Method::name).filter(other -> other.matches("[^<$]+"));
    String choices = list(others.distinct());
    throw new PassbookException(choices.isEmpty() ? problem : problem + "; there are " + choices);
  }

  Method only(Program program) {
    List<Method> matches = matches(program);
    if (matches.size() > 1) {
      throw new PassbookException(
          text
              + " names "
              + matches.size()
              + " methods; choose one of "
              + list(matches.stream().map(MethodQuery::exactName)));
    }
    return matches.get(0);
  }

  private List<Method> candidates(Program program) {
    if (className.isEmpty()) {
      return program.methods();
    }
    List<Method> methods = ofClass(program, className);
    if (methods.isEmpty()) {
      throw new PassbookException(
          "there is no method " + text + ": no class " + className.replace('/', '.') + " is known");
    }
    return methods;
  }

  /** The program's own classes come first, and may be named without their package. */
  static List<Method> ofClass(Program program, String path) {
    String wanted = "/" + path.replace('$', '/');
    List<Method> own =
        program.methods().stream()
            .filter(method -> ("/" + method.owner().replace('$', '/')).endsWith(wanted))
            .toList();
    return own.isEmpty() ? inLibraries(program, path) : own;
  }

  /** Tries each dot from the right as the start of a nested class's name. */
  private static List<Method> inLibraries(Program program, String path) {
    StringBuilder binaryName = new StringBuilder(path);
    while (true) {
      for (String prefix : IMPLIED_PACKAGES) {
        List<Method> methods = program.methodsOf(prefix + binaryName);
        if (!methods.isEmpty()) {
          return methods;
        }
      }
      int slash = binaryName.lastIndexOf("/");
      if (slash < 0) {
        return List.of();
      }
      binaryName.setCharAt(slash, '$');
    }
  }

  private static String exactName(Method method) {
    return method + method.descriptor();
  }

  private static String list(Stream<String> names) {
    List<String> first = names.limit(MOST_LISTED + 1).toList();
    return first.size() > MOST_LISTED
        ? String.join(", ", first.subList(0, MOST_LISTED)) + " and more"
        : String.join(", ", first);
  }
}
