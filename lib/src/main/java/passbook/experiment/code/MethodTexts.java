package passbook.experiment.code;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import passbook.frontend.jvm.MethodSource;
import passbook.loop.code.MethodBodies;
import passbook.scop.Scop;

/**
 * The text of the three methods for a SCoP: its loops, their guard, and the original behind them.
 */
final class MethodTexts {
  private MethodTexts() {}

  /** To stand in the place of a Java method, without the white space before its first line. */
  static String inPlace(Scop scop, MethodSource source, boolean onAllCores) {
    return inPlace(scop, source, MethodBodies.of(scop, source.parameters(), false, onAllCores));
  }

  static String inPlace(Scop scop, MethodSource source, MethodBodies bodies) {
    String text = source.text();
    String name = scop.function().name();
    int afterName = source.name() + name.length();
    String helper =
        (source.isStatic() ? "private static " : "private ")
            + text.substring(source.types(), source.result());
    String parameters = text.substring(afterName, text.lastIndexOf(')', source.body()) + 1);
    String result = text.substring(source.result(), source.name());
    List<String> lines = new ArrayList<>();
    add(
        text.substring(source.start(), source.body()).stripTrailing(),
        guarded(name, source.parameters(), bodies),
        lines);
    add(helper + "boolean " + name + "Guard" + parameters, bodies.guard(), lines);
    lines.add(helper + result + name + "Original" + text.substring(afterName, source.end()));
    return lines.stream()
        .map(line -> line.isEmpty() ? "" : source.indent() + line)
        .collect(joining("\n"))
        .strip();
  }

  /** Methods that need no class around them. */
  static String standingAlone(String name, MethodBodies bodies, List<String> original) {
    List<String> names = bodies.parameters().stream().map(MethodBodies.Parameter::name).toList();
    String parameters =
        bodies.parameters().stream()
            .map(each -> each.type() + " " + each.name())
            .collect(joining(", ", "(", ")"));
    String head = "static " + bodies.resultType() + " " + name;
    List<String> lines = new ArrayList<>();
    add(head + parameters, guarded(name, names, bodies), lines);
    add("private static boolean " + name + "Guard" + parameters, bodies.guard(), lines);
    add("private " + head + "Original" + parameters, original, lines);
    return String.join("\n", lines).strip();
  }

  private static List<String> guarded(String name, List<String> parameters, MethodBodies bodies) {
    String arguments = "(" + String.join(", ", parameters) + ")";
    String fallback = name + "Original" + arguments + ";";
    List<String> lines = new ArrayList<>(List.of("if (!" + name + "Guard" + arguments + ") {"));
    lines.addAll(
        bodies.resultType().equals("void")
            ? List.of("  " + fallback, "  return;")
            : List.of("  return " + fallback));
    lines.add("}");
    lines.addAll(bodies.loops());
    return lines;
  }

  private static void add(String head, List<String> body, List<String> lines) {
    lines.add(head + " {");
    body.forEach(line -> lines.add("  " + line));
    lines.addAll(List.of("}", ""));
  }
}
