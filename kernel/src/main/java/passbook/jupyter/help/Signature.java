package passbook.jupyter.help;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What tells one declaration from another, in JShell's words and in the source's alike.
 *
 * @param type a simple name
 * @param member empty for the type itself; a constructor has its type's name
 * @param parameters simple, erased type names; empty for a field
 */
record Signature(String type, String member, List<String> parameters) {
  private static final Pattern INNERMOST_TYPE_ARGUMENTS = Pattern.compile("<[^<>]*>");

  /**
   * Reads {@code Graph Program.graph(String name)}, {@code Strategy.LATEST} or {@code a.b.Type}.
   */
  static Signature parse(String printed) {
    String erased = erase(printed);
    int open = erased.indexOf('(');
    String head = (open < 0 ? erased.replaceFirst(":.*", "") : erased.substring(0, open)).strip();
    List<String> names = List.of(head.substring(head.lastIndexOf(' ') + 1).split("\\.", -1));
    String last = names.get(names.size() - 1);
    if (open < 0) {
      String before = names.size() > 1 ? names.get(names.size() - 2) : "";
      boolean isField = erased.contains(":") || last.equals(last.toUpperCase(Locale.ROOT));
      return isField && before.matches("[A-Z].*")
          ? new Signature(before, last, List.of())
          : new Signature(last, "", List.of());
    }
    List<String> parameters =
        Stream.of(erased.substring(open + 1, erased.lastIndexOf(')')).split(",", -1))
            .filter(parameter -> !parameter.isBlank())
            .map(Signature::typeOf)
            .toList();
    return new Signature(names.get(Math.max(0, names.size() - 2)), last, parameters);
  }

  private static String erase(String printed) {
    String erased = printed.replaceAll("@[\\w.]+ ?", "").replace("...", "[]");
    while (INNERMOST_TYPE_ARGUMENTS.matcher(erased).find()) {
      erased = INNERMOST_TYPE_ARGUMENTS.matcher(erased).replaceAll("");
    }
    return erased;
  }

  private static String typeOf(String parameter) {
    String type = parameter.strip().replaceFirst("\\s+\\w+$", "").replace(" ", "");
    return type.substring(type.lastIndexOf('.') + 1);
  }
}
