package passbook.course;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import passbook.Manual;

/**
 * An exercise as a lesson has it.
 *
 * @param exercise its name in {@link Exercises}
 * @param answer what the lesson hands to {@code grade}
 * @param cell the cell with the solution
 * @param context the earlier cells that it needs
 */
record Solution(String exercise, String answer, String cell, String context) {
  private static final Pattern GRADE = Pattern.compile("grade\\(Exercises\\.(\\w+), (.*)\\);");

  /** The lessons' own declarations that solutions use. */
  private static final Pattern HELPER =
      Pattern.compile("class Lock \\{| (fieldsOfObject|nodesOf)\\(Graph |void select\\(");

  /** What a loaded pass has above its class. */
  private static final Pattern HEADER = Pattern.compile("(?m)^(package|import) .*\n");

  static List<Solution> ofAllLessons() throws IOException {
    List<Solution> solutions = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Manual.CHECKOUT.resolve("instructor/source"), 2)) {
      for (Path lesson :
          files.filter(file -> file.toString().endsWith(".ipynb")).sorted().toList()) {
        List<String> cells = cells(lesson, "code");
        String context = cells.stream().filter(HELPER.asPredicate()).collect(joining("\n"));
        for (int index = 1; index < cells.size(); index++) {
          Matcher grade = GRADE.matcher(cells.get(index));
          if (grade.find()) {
            solutions.add(of(grade.group(1), grade.group(2), cells.get(index - 1), context));
          }
        }
      }
    }
    return solutions;
  }

  /** A loaded pass becomes members of a class, as any other cell is. */
  private static Solution of(String exercise, String answer, String cell, String context) {
    String header = HEADER.matcher(cell).results().map(MatchResult::group).collect(joining());
    String members =
        HEADER.matcher(cell).replaceAll("").replaceFirst("(?m)^var (mine = .*;).*", "Variant $1");
    return new Solution(exercise, answer, members, header.replaceFirst("package .*", "") + context);
  }

  static List<String> cells(Path lesson, String type) throws IOException {
    return JsonParser.parseString(Files.readString(lesson))
        .getAsJsonObject()
        .getAsJsonArray("cells")
        .asList()
        .stream()
        .map(JsonElement::getAsJsonObject)
        .filter(cell -> cell.get("cell_type").getAsString().equals(type))
        .map(
            cell ->
                cell.getAsJsonArray("source").asList().stream()
                    .map(JsonElement::getAsString)
                    .collect(joining()))
        .toList();
  }

  /** Whether the answer is the graph of a method, and not a lambda. */
  boolean isMethod() {
    return answer.startsWith("graph(");
  }
}
