package passbook.experiment.programs;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A method to try a pass on, in the vocabulary of {@link RandomPrograms}. It is printed for a
 * reader, with only the parameters, locals and labels that it uses.
 *
 * @param result the terms of the sum that the method returns
 */
public record Specimen(List<RandomStatement> body, List<String> result) {
  /** The names of what {@code Cell.arguments} makes, in its order. */
  public static final List<String> PARAMETERS = List.of("p", "q", "a", "b", "x", "y");

  private static final Pattern LABEL = Pattern.compile("(loop\\d+): ");
  private static final Pattern LONG_TERM = Pattern.compile("\\dL|\\bw\\d|\\(long\\)");

  /** It stands in the method's own class, since the first touch of another would kill ANY. */
  private static final String HANDLE =
      """
      static final java.lang.invoke.VarHandle FLAG;
      static {
        try {
          FLAG = java.lang.invoke.MethodHandles.lookup().findVarHandle(Cell.class, "flag", int.class);
        } catch (ReflectiveOperationException e) {
          throw new AssertionError(e);
        }
      }
      """;

  public Specimen {
    body = List.copyOf(body);
    result = List.copyOf(result);
  }

  public static Specimen random(long seed) {
    RandomProgram program = RandomPrograms.generate(seed);
    return new Specimen(program.body(), program.result());
  }

  /** The number of statements at any depth, with the last return. */
  public int statementCount() {
    return count(body) + 1;
  }

  private static int count(List<RandomStatement> statements) {
    return statements.size()
        + statements.stream()
            .flatMap(statement -> statement.clauses().stream())
            .mapToInt(clause -> count(clause.body()))
            .sum();
  }

  public List<String> parameters() {
    return parametersIn(code());
  }

  private static List<String> parametersIn(String code) {
    return PARAMETERS.stream().filter(name -> mentions(code, name)).toList();
  }

  public static boolean mentions(String code, String name) {
    return Pattern.compile("\\b" + name + "\\b").matcher(code).find();
  }

  /** The source of a class whose method {@code run} this is. */
  public String source(String className) {
    String code = code();
    String method =
        ("static " + (LONG_TERM.matcher(String.join(" ", result)).find() ? "long" : "int"))
            + parametersIn(code).stream()
                .map(name -> RandomVariables.typeOf(name) + " " + name)
                .collect(joining(", ", " run(", ") {\n"))
            + (code.indent(2) + "}\n");
    return ("class " + className + " {\n")
        + ((method + (code.contains("FLAG") ? HANDLE : "")).indent(2) + "}\n");
  }

  /** A local is declared by its first assignment if that can be, and otherwise at the top. */
  private String code() {
    Set<String> seen = new HashSet<>();
    Set<String> undeclared = new TreeSet<>();
    StringBuilder code = new StringBuilder();
    List<String> statements = new ArrayList<>(body.stream().map(Object::toString).toList());
    statements.add("return " + (result.isEmpty() ? "0" : String.join(" + ", result)) + ";\n");
    for (String statement : statements) {
      List<String> locals =
          RandomVariables.LOCAL.matcher(statement).results().map(MatchResult::group).toList();
      for (String local : locals) {
        if (!seen.add(local)) {
          continue;
        }
        if ((statement.startsWith(local + " = ") && locals.lastIndexOf(local) == 0)
            || statement.startsWith(local + " = 0;")) {
          code.append(RandomVariables.typeOf(local)).append(' ');
        } else {
          undeclared.add(local);
        }
      }
      code.append(statement);
    }
    return undeclared.stream().map(Specimen::declaration).collect(joining())
        + withoutIdleLabels(code.toString());
  }

  private static String withoutIdleLabels(String code) {
    return LABEL
        .matcher(code)
        .replaceAll(label -> code.contains(" " + label.group(1) + ";") ? "$0" : "");
  }

  private static String declaration(String local) {
    return RandomVariables.typeOf(local)
        + " "
        + local
        + " = "
        + RandomVariables.initialValue(local)
        + ";\n";
  }

  @Override
  public String toString() {
    return source("Example");
  }
}
