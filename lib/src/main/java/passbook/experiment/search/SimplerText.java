package passbook.experiment.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import passbook.experiment.programs.RandomExpressions;

/**
 * Simpler forms of one line of a specimen. They keep its types, which is easy to do on the text
 * because {@link RandomExpressions} tells a variable's type by its name.
 */
final class SimplerText {
  private static final Pattern INT_ATOM =
      Pattern.compile(
          "(?<![.\\w])(?:(?:[pq]|c0)\\.(?:f|g|flag|get\\(\\)|bump\\(\\))|Cell\\.(?:tick\\(\\)|[st])"
              + "|(?:[ab]|m0)\\[\\d\\]|[ik]\\d+|[xy])(?!\\w)");
  private static final Pattern LOCAL = Pattern.compile("\\b[diw]\\d+\\b");
  private static final Pattern CALL = Pattern.compile("(?!FLAG)[\\w.]+( = [\\w. ]+)?\\([^=]*\\);");
  private static final Pattern LABEL = Pattern.compile("(loop\\d+):");
  private static final Pattern LOOP_BOUND = Pattern.compile("(k\\d (?:<|>=) )\\(.* & 3\\)");
  private static final Pattern LOOP_CONTROL =
      Pattern.compile("for \\(|do \\{|while \\(|\\) break;");
  private static final Pattern IF =
      Pattern.compile("if \\((.*)\\) (\\{|(?:break|continue|throw|return) .*)");
  private static final Pattern ASSIGNMENT =
      Pattern.compile("(?!c0 |m0 |if |\\S*\\.next )([\\w.]+(?:\\[.*?\\])?) [-+^]?= (.*);");

  /** Parentheses that hold an int: around an operation, a returned value or a sole argument. */
  private static final Pattern INT_OPERAND =
      Pattern.compile(
          "(?<!\\w|if |switch |catch |synchronized )\\((?=[^()]* )[^()=<>!]*(?:(?:<<|>>>?)[^()=<>!]*)?\\)"
              + "|(?<=set\\(|require\\(|return ).*?(?=\\)?;)|(?<=[abs0]\\[)[^\\[\\]]+");

  private SimplerText() {}

  static Optional<String> label(String head) {
    return LABEL.matcher(head).results().map(match -> match.group(1)).findFirst();
  }

  /**
   * A statement, or the head of a clause. Of a loop only the bound may change, so it still ends.
   */
  static List<String> ofLine(String line) {
    if (LOOP_CONTROL.matcher(line).find()) {
      return List.of(
          LOOP_BOUND.matcher(line).replaceAll("$1(x & 3)"),
          LOOP_BOUND.matcher(line).replaceAll("$12"));
    }
    List<String> simpler = new ArrayList<>();
    Matcher branch = IF.matcher(line);
    if (branch.matches()) {
      for (String value : atomsOr(branch.group(1), "x", "y")) {
        simpler.add("if (" + value + " > 0) " + branch.group(2));
      }
    }
    Matcher assignment = ASSIGNMENT.matcher(line);
    if (assignment.matches()) {
      String operator = assignment.group(1).endsWith("small") ? " += " : " = ";
      for (String value : atomsOr(assignment.group(2), "1")) {
        simpler.add(assignment.group(1) + operator + value + ";");
        simpler.add(line.substring(0, assignment.start(2)) + value + ";");
      }
      // A call is simpler as a statement than as an operand.
      atomsOr(assignment.group(2)).stream()
          .filter(atom -> atom.endsWith("()"))
          .forEach(call -> simpler.add(call + ";"));
    }
    for (MatchResult operand : INT_OPERAND.matcher(line).results().toList()) {
      if (isBalanced(operand.group())) {
        for (String value : atomsOr(operand.group(), "0", "1")) {
          simpler.add(line.substring(0, operand.start()) + value + line.substring(operand.end()));
        }
      }
    }
    return simpler;
  }

  /** Whether a line is a simple statement that calls a method or a constructor of {@code Cell}. */
  static boolean isCall(String line) {
    return CALL.matcher(line).matches();
  }

  private static boolean isBalanced(String text) {
    return text.replace("(", "").length() == text.replace(")", "").length();
  }

  private static List<String> atomsOr(String expression, String... others) {
    return Stream.concat(
            INT_ATOM.matcher(expression).results().map(MatchResult::group), Stream.of(others))
        .distinct()
        .toList();
  }

  /** A term of the result, without its weight. */
  static List<String> ofTerm(String term) {
    return List.of(term.replaceFirst("^\\d+L \\* ", ""));
  }

  /**
   * Edits of every line, which make two variables one or give a local the first name of its type.
   */
  static List<UnaryOperator<String>> renamings(String source) {
    Map<String, String> names = new TreeMap<>();
    names.putAll(Map.of("q", "p", "c0(?! = )", "p", "b", "a", "m0(?! = )", "a", "y", "x"));
    names.put("next\\.", "");
    LOCAL
        .matcher(source)
        .results()
        .forEach(local -> names.put(local.group(), local.group().charAt(0) + "0"));
    List<UnaryOperator<String>> edits = new ArrayList<>();
    names.forEach((old, name) -> edits.add(line -> line.replaceAll("\\b" + old + "\\b", name)));
    return edits;
  }
}
