package passbook.experiment.programs;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;
import passbook.source.Internal;

/**
 * A class with one method, {@code static long run(Cell p, Cell q, int[] a, int[] b, int x, int y)}.
 * Locals are declared at its top when it is printed, so no statement depends on another to compile.
 *
 * @param result the terms of the sum that the method returns
 */
@Internal
public record RandomProgram(long seed, List<RandomStatement> body, List<String> result) {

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
        RandomVariables.LOCAL
            .matcher(statements)
            .results()
            .map(MatchResult::group)
            .distinct()
            .sorted()
            .collect(
                Collectors.groupingBy(name -> name.charAt(0), TreeMap::new, Collectors.toList()));
    return byInitial.values().stream()
        .map(RandomProgram::declaration)
        .collect(Collectors.joining());
  }

  private static String declaration(List<String> names) {
    return names.stream()
        .map(name -> name + " = " + RandomVariables.initialValue(name))
        .collect(Collectors.joining(", ", RandomVariables.typeOf(names.get(0)) + " ", ";\n"));
  }
}
