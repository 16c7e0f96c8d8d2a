package passbook.isl;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says in a newcomer's terms why isl refused, and what to write. */
final class Mistakes {
  private static final Pattern WORD = Pattern.compile("[A-Za-z_][\\w']*+");
  private static final Pattern UNKNOWN =
      Pattern.compile("unknown identifier, got ident '([\\w']+)'");
  private static final Pattern EXISTS = Pattern.compile("(?i)exists\\b");

  private static final Pattern CLAUSE_END = Pattern.compile("\\b(?:and|or)\\b|[:;}&|]");
  private static final Pattern COMPARISON = Pattern.compile("[<=>!]++");
  private static final Set<String> KEYWORDS =
      Set.of("and or not implies true false mod floor ceil floord ceild min max".split(" "));

  private Mistakes() {}

  /** isl's complaint about a text, after the fix if the mistake is a usual one. */
  static String onText(String text, String complaint) {
    return equality(text)
        .or(() -> undeclared(text, complaint))
        .map(fix -> fix + ". isl says: " + complaint)
        .orElse(complaint);
  }

  private static Optional<String> equality(String text) {
    return text.contains("==")
        ? Optional.of("equality is '=', so write " + quoted(text.replace("==", "=")))
        : Optional.empty();
  }

  private static Optional<String> undeclared(String text, String complaint) {
    Matcher unknown = UNKNOWN.matcher(complaint);
    if (!unknown.find()) {
      return Optional.empty();
    }
    int body = text.indexOf('{');
    Set<String> parameters = words(text.substring(0, body));
    parameters.add(unknown.group(1));
    if (!EXISTS.matcher(text).find()) {
      // isl stops at the first. The others are the names in constraints that no tuple has.
      Set<String> others = words(text.substring(body));
      others.removeAll(words(text.substring(body).replaceAll(":[^;]*+", "")));
      others.removeAll(KEYWORDS);
      parameters.addAll(others);
    }
    return Optional.of(
        unknown.group(1)
            + " is not declared. If it is a parameter, write "
            + quoted(parameters + " -> " + text.substring(body)));
  }

  private static Set<String> words(String text) {
    return WORD.matcher(text)
        .results()
        .map(MatchResult::group)
        .collect(toCollection(LinkedHashSet::new));
  }

  /**
   * The fix for a comma that stands for {@code and}, which isl would read without complaint as
   * something else: in {@code 0 <= i, j < n} it lists what the comparisons bound. Such a list is
   * taken to be meant if it is of different counters, or of different parameters.
   */
  static Optional<String> onCommas(String text) {
    int start = text.indexOf(':');
    List<String> parts = start < 0 ? List.of() : outermost(text.substring(start), ",");
    if (parts.size() < 2 || EXISTS.matcher(text).find()) {
      return Optional.empty();
    }
    Set<String> parameters = words(text.substring(0, text.indexOf('{')));
    StringBuilder mended = new StringBuilder(text.substring(0, start) + parts.get(0));
    boolean isMended = false;
    for (int index = 1; index < parts.size(); index++) {
      List<String> before = List.of(CLAUSE_END.split(parts.get(index - 1), -1));
      List<String> left = List.of(COMPARISON.split(before.get(before.size() - 1), -1));
      List<String> right = List.of(COMPARISON.split(CLAUSE_END.split(parts.get(index), -1)[0], -1));
      boolean joins =
          left.size() > 1
              && right.size() > 1
              && !areAlike(words(left.get(left.size() - 1)), words(right.get(0)), parameters);
      mended.append(joins ? " and " + parts.get(index).stripLeading() : "," + parts.get(index));
      isMended |= joins;
    }
    return isMended
        ? Optional.of("a comma does not join constraints, so write " + quoted(mended.toString()))
        : Optional.empty();
  }

  private static boolean areAlike(Set<String> left, Set<String> right, Set<String> parameters) {
    return !left.isEmpty()
        && !right.isEmpty()
        && !left.equals(right)
        && parameters.containsAll(left) == parameters.containsAll(right);
  }

  /**
   * Why an operation refused its operands.
   *
   * @param spaces those of the operands, as in <code>[n] -> { S[i] -> A[j] }</code>
   */
  static String onSpaces(String operation, String cause, List<String> spaces) {
    String operands = spaces.stream().map(Syntax::abridged).collect(joining(" and "));
    String all = spaces.isEmpty() ? cause : cause + ": " + operands;
    if (spaces.isEmpty() || !cause.matches(".*(match|incompatible).*")) {
      return all;
    }
    List<List<Side>> pairs =
        spaces.size() == 1
            ? List.of(sides(spaces.get(0), "map"))
            : meeting(operation, sides(spaces.get(0), "first"), sides(spaces.get(1), "second"));
    List<String> differences = new ArrayList<>();
    for (List<Side> pair : pairs) {
      if (pair.size() == 2 && !pair.get(0).shape().equals(pair.get(1).shape())) {
        differences.add(pair.get(0) + ", but " + pair.get(1));
      }
    }
    if (differences.isEmpty()) {
      return all;
    }
    String unequal = spaces.stream().distinct().count() == 1 ? "" : ", in " + operands;
    return cause + ": " + String.join("; and ", differences) + unequal;
  }

  /** A set's tuple, or a map's domain or range. */
  private record Side(String owner, String tuple) {
    /** The names of dimensions do not count. */
    String shape() {
      return tuple.replaceAll("[\\w']++(?!\\[)", "_");
    }

    @Override
    public String toString() {
      return owner + " is " + Syntax.abridged(tuple);
    }
  }

  private static List<Side> sides(String space, String operand) {
    String body = space.substring(space.indexOf('{') + 1, space.lastIndexOf('}'));
    List<String> tuples = outermost(body, "->").stream().map(String::strip).toList();
    return tuples.size() == 2
        ? List.of(
            new Side("the domain of the " + operand, tuples.get(0)),
            new Side("the range of the " + operand, tuples.get(1)))
        : List.of(new Side("the " + operand, body.strip()));
  }

  /** The sides of two operands that an operation needs to be alike. */
  private static List<List<Side>> meeting(String operation, List<Side> left, List<Side> right) {
    List<Side> domains = List.of(left.get(0), right.get(0));
    List<Side> ranges = List.of(left.get(left.size() - 1), right.get(right.size() - 1));
    if (operation.equals("applyRange")) {
      return List.of(List.of(ranges.get(0), domains.get(1)));
    } else if (operation.matches("(flatR|r)angeProduct|apply|.*Domain")) {
      return List.of(domains);
    } else if (operation.matches("domainProduct|lex.*|.*Range") || left.size() == 1) {
      return List.of(ranges);
    }
    return List.of(domains, ranges);
  }

  /** The pieces between the separators that no bracket encloses. */
  private static List<String> outermost(String text, String separator) {
    List<String> pieces = new ArrayList<>();
    int brackets = 0;
    int start = 0;
    for (int index = 0; index < text.length(); index++) {
      char next = text.charAt(index);
      brackets += next == '(' || next == '[' ? 1 : next == ')' || next == ']' ? -1 : 0;
      if (brackets == 0 && text.startsWith(separator, index)) {
        pieces.add(text.substring(start, index));
        start = index + separator.length();
      }
    }
    pieces.add(text.substring(start));
    return pieces;
  }

  private static String quoted(String text) {
    return "'" + Syntax.abridged(text) + "'";
  }
}
