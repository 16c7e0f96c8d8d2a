package passbook.scop.names;

import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Rewrites isl's formulas as a programmer would write them: {@code 0 < i0 <= -2 + n} becomes {@code
 * 1 <= i < n - 1}. As in isl, {@code %} gives no negative result. It also reads {@code a max_of b},
 * as scalar evolution has it.
 */
final class Notation {
  private static final Pattern TOKEN = Pattern.compile("\\d+|[\\p{L}_$][\\p{L}\\w$'.]*|[<>!]=|\\S");
  private static final Set<String> COMPARISONS = Set.of("<", "<=", "=", ">=", ">", "!=");
  private static final Set<String> CONNECTIVES = Set.of("and", "or", "mod", "max_of", "min_of");

  private final Deque<String> tokens = new ArrayDeque<>();
  private final Map<String, Sum> meanings;

  private Notation(String text, Map<String, Sum> meanings) {
    TOKEN.matcher(text).results().map(MatchResult::group).forEach(tokens::add);
    this.meanings = meanings;
  }

  /** A formula or a condition, with some of its names replaced. */
  static String rewrite(String text, Map<String, Sum> meanings) {
    return new Notation(text, meanings).sequence("").toString();
  }

  static Sum sum(String text, Map<String, Sum> meanings) {
    return new Notation(text, meanings).sequence("");
  }

  /** All up to a closing bracket. Anything but a single sum is kept as text. */
  private Sum sequence(String closer) {
    StringBuilder text = new StringBuilder();
    while (!tokens.isEmpty() && !at(closer)) {
      if (!atOperand() && !at("-")) {
        String sign = tokens.remove();
        text.append(sign.equals(",") || sign.equals(":") ? "" : " ").append(sign).append(' ');
        continue;
      }
      Sum first = sum();
      if (text.isEmpty() && (tokens.isEmpty() || at(closer))) {
        tokens.poll();
        return first;
      }
      text.append(comparisons(first));
    }
    tokens.poll();
    return Sum.of(closer.equals(")") ? "(" + text + ")" : text.toString());
  }

  /** A range includes its start and excludes its end, as that of a loop does. */
  private String comparisons(Sum first) {
    List<Sum> sides = new ArrayList<>(List.of(first));
    List<String> signs = new ArrayList<>();
    while (!tokens.isEmpty() && COMPARISONS.contains(tokens.element())) {
      signs.add(tokens.remove());
      sides.add(sum());
    }
    int last = signs.size();
    boolean isRange = last == 2;
    if (isRange
        && signs.get(0).equals("<")
        && (first.isConstant() || first.constant().signum() < 0)) {
      signs.set(0, "<=");
      sides.set(0, first.plus(1));
    }
    Sum end = sides.get(last);
    if (last > 0
        && signs.get(last - 1).equals("<=")
        && (end.isConstant() ? isRange : end.constant().signum() < 0)
        && end.constant().bitLength() < Integer.SIZE - 2) {
      signs.set(last - 1, "<");
      sides.set(last, end.plus(1));
    }
    StringBuilder text = new StringBuilder(sides.get(0).toString());
    for (int link = 0; link < last; link++) {
      text.append(' ').append(signs.get(link)).append(' ').append(sides.get(link + 1));
    }
    return text.toString();
  }

  private Sum sum() {
    Sum total = product();
    while (at("+") || at("-")) {
      accept("+");
      total = total.plus(product());
    }
    return total;
  }

  /** isl writes {@code 2n} for {@code 2 * n}. */
  private Sum product() {
    boolean isNegative = accept("-");
    Sum result = operand();
    while (true) {
      if (accept("*") || (result.isConstant() && atOperand())) {
        result = result.times(accept("-") ? operand().times(-1) : operand());
      } else if (accept("/")) {
        result = result.with("/", operand());
      } else if (at("max_of") || at("min_of")) {
        result = result.extreme(tokens.remove().replace("_of", ""), sum());
      } else if (accept("mod") || accept("%")) {
        result = result.with("%", operand());
      } else {
        return isNegative ? result.times(-1) : result;
      }
    }
  }

  private Sum operand() {
    String token = tokens.isEmpty() ? "" : tokens.remove();
    if (token.equals("(")) {
      return sequence(")");
    } else if (token.matches("\\d+")) {
      return Sum.of(new BigInteger(token));
    } else if (!at("(") && !at("[")) {
      return meanings.getOrDefault(token, Sum.of(token));
    } else if (accept("(")) {
      String inside = sequence(")").toString();
      boolean isEnclosed = inside.startsWith("(") && Phrase.enclosed(inside).equals(inside);
      return Sum.of(token + (isEnclosed ? inside : "(" + inside + ")"));
    }
    List<Sum> subscripts = new ArrayList<>();
    while (accept("[")) {
      subscripts.add(sequence("]"));
    }
    return Sum.of(
        subscripts.stream().map(each -> "[" + each + "]").collect(joining("", token, "")));
  }

  private boolean atOperand() {
    String next = tokens.peek();
    return next != null && !CONNECTIVES.contains(next) && next.matches("[(\\p{L}\\w$].*");
  }

  private boolean at(String token) {
    return token.equals(tokens.peek());
  }

  private boolean accept(String token) {
    boolean found = at(token);
    if (found) {
      tokens.remove();
    }
    return found;
  }
}
