package passbook.system;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A scratch copy of the course, with one student, under real nbgrader. */
final class Gradebook {
  static final Path INSTRUCTOR = Programs.CHECKOUT.resolve("instructor");

  private static final String STUDENT = "student";

  /** The unit tests judge the solutions on the inputs that students see. */
  private static final String SEED = "8215";

  private final Jupyter jupyter;
  private final Path course;

  record Marks(double score, double outOf) {}

  Gradebook(Jupyter jupyter, Path course) throws IOException {
    this.jupyter = jupyter;
    this.course = course;
    Files.copy(INSTRUCTOR.resolve("nbgrader_config.py"), course.resolve("nbgrader_config.py"));
  }

  /** The instructor's notebooks, in their order. */
  static List<Path> lessons() throws IOException {
    try (Stream<Path> files = Files.walk(INSTRUCTOR.resolve("source"), 2)) {
      return files.filter(file -> file.toString().endsWith(".ipynb")).sorted().toList();
    }
  }

  /**
   * Hands in the students' copy of a lesson, with something typed into each answer cell.
   *
   * @param answer what to type, given the instructor's solution; empty to leave the stub
   */
  void submit(Path lesson, UnaryOperator<String> answer) throws IOException {
    Path assignment = lesson.getParent().getFileName();
    Path name = lesson.getFileName();
    Files.copy(
        lesson,
        Files.createDirectories(course.resolve("source").resolve(assignment)).resolve(name));
    JsonObject copy = read(Programs.CHECKOUT.resolve("notebooks").resolve(name));
    JsonArray solved = read(lesson).getAsJsonArray("cells");
    for (int index = 0; index < solved.size(); index++) {
      String solution = Notebook.sourceOf(solved.get(index).getAsJsonObject());
      String typed = solution.contains("BEGIN SOLUTION") ? answer.apply(solution) : "";
      if (!typed.isEmpty()) {
        copy.getAsJsonArray("cells").get(index).getAsJsonObject().addProperty("source", typed);
      }
    }
    Path folder =
        Files.createDirectories(course.resolve("submitted/" + STUDENT).resolve(assignment));
    Files.writeString(folder.resolve(name), copy.toString());
  }

  /** Grades what was handed in, and gives the marks of each assignment. */
  Map<String, Marks> grade() throws IOException, InterruptedException {
    for (String assignment : course.resolve("source").toFile().list()) {
      nbgrader("generate_assignment", assignment);
      nbgrader("autograde", assignment);
    }
    return marks();
  }

  /** The marks of each assignment that has been graded. */
  Map<String, Marks> marks() throws IOException, InterruptedException {
    nbgrader("export");
    List<String> lines = Files.readAllLines(course.resolve("grades.csv"));
    List<String> columns = List.of(lines.get(0).split(",", -1));
    Map<String, Marks> marks = new TreeMap<>();
    for (String line : lines.subList(1, lines.size())) {
      String[] cells = line.split(",", -1);
      marks.put(
          cells[columns.indexOf("assignment")],
          new Marks(
              Double.parseDouble(cells[columns.indexOf("score")]),
              Double.parseDouble(cells[columns.indexOf("max_score")])));
    }
    return marks;
  }

  /** A lesson as nbgrader ran it. */
  Notebook graded(Path lesson) {
    return new Notebook(
        course
            .resolve("autograded/" + STUDENT)
            .resolve(INSTRUCTOR.resolve("source").relativize(lesson)));
  }

  /** Runs one of a student's commands, which knows nothing of the course but its exchange. */
  void asStudent(Path home, String command, String assignment)
      throws IOException, InterruptedException {
    String exchange = "--Exchange.root=" + course.resolve("exchange");
    Programs.run(
            jupyter
                .command("nbgrader", command, assignment, "--course=passbook", exchange)
                .directory(home.toFile()))
        .succeeded();
  }

  void nbgrader(String... arguments) throws IOException, InterruptedException {
    ProcessBuilder command = jupyter.command("nbgrader", arguments).directory(course.toFile());
    command.environment().put("PASSBOOK_SEED", SEED);
    Programs.run(command).succeeded();
  }

  private static JsonObject read(Path notebook) throws IOException {
    return JsonParser.parseString(Files.readString(notebook)).getAsJsonObject();
  }
}
