package passbook.experiment;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A class with one method, {@code static long run(Cell p, Cell q, int[] a, int[] b, int x, int y)}.
 * Locals are declared at its top when it is printed, so no statement depends on another to compile.
 *
 * @param result the terms of the sum that the method returns
 */
public record RandomProgram(long seed, List<RandomStatement> body, List<String> result) {
  private static final Pattern LOCAL = Pattern.compile("\\b[cdikmw]\\d+\\b");

  public RandomProgram {
    body = List.copyOf(body);
    result = List.copyOf(result);
  }

  public String className() {
    return "Random" + Long.toUnsignedString(seed);
  }

  /** The class as Java source. {@link RandomPrograms#compile} supplies {@code Cell}. */
  @Override
  public String toString() {
    String statements =
        body.stream().map(RandomStatement::toString).collect(Collectors.joining())
            + "return "
            + (result.isEmpty() ? "0" : String.join(" + ", result))
            + ";\n";
    return "class "
        + className()
        + " {\n"
        + "  static long run(Cell p, Cell q, int[] a, int[] b, int x, int y) {\n"
        + (declarationsFor(statements) + statements).indent(4)
        + "  }\n}\n";
  }

  private static String declarationsFor(String statements) {
    Map<Character, List<String>> byInitial =
        LOCAL
            .matcher(statements)
            .results()
            .map(MatchResult::group)
            .distinct()
            .sorted()
            .collect(
                Collectors.groupingBy(name -> name.charAt(0), TreeMap::new, Collectors.toList()));
    StringBuilder text = new StringBuilder();
    byInitial.forEach(
        (initial, names) ->
            text.append(
                switch (initial) {
                  case 'c' -> declaration("Cell", names, "p");
                  case 'd' -> declaration("double", names, "0.5");
                  case 'i' -> declaration("int", names, "x");
                  case 'k' -> declaration("int", names, "0");
                  case 'm' -> declaration("int[]", names, "a");
                  default -> declaration("long", names, "y");
                }));
    return text.toString();
  }

  private static String declaration(String type, List<String> names, String value) {
    return names.stream()
        .map(name -> name + " = " + value)
        .collect(Collectors.joining(", ", type + " ", ";\n"));
  }
}
