package passbook.run.scop;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import passbook.ir.IrAttributes;
import passbook.ir.IrBlock;
import passbook.ir.IrFunction;
import passbook.ir.IrGlobal;
import passbook.ir.IrType;
import passbook.ir.IrValue;

/**
 * Evaluates the formulas in which a SCoP gives its parameters, array sizes and synthesizable
 * values, such as {@code (%n + (2 * {0,+,1}<%loop>))}.
 */
final class FormulaValues {
  private static final Pattern TOKEN =
      Pattern.compile("[%@](\"[^\"]*\"|[-\\w.$]+)|-?\\d+|\\w+|\\{0,\\+,|\\S");
  private static final long LONGEST_SUM = 1_000_000;

  /** A parsed formula. Loops have the counters given, and 0 if they have none. */
  private interface Formula {
    long at(Map<IrBlock, Long> counters, ToLongFunction<IrValue> values);
  }

  private final Map<String, IrValue> variables = new HashMap<>();
  private final Map<String, IrBlock> blocks = new HashMap<>();
  private final Map<String, Formula> parsed = new HashMap<>();

  FormulaValues(IrFunction function) {
    function.arguments().forEach(argument -> variables.put(argument.reference(), argument));
    function.instructions().forEach(result -> variables.put(result.reference(), result));
    function.blocks().forEach(block -> blocks.put(block.toString(), block));
  }

  long evaluate(
      String text, int bits, Map<IrBlock, Long> counters, ToLongFunction<IrValue> values) {
    return parsed
        .computeIfAbsent(bits + " " + text, unused -> parse(tokens(text), bits))
        .at(counters, values);
  }

  /** The integer arguments and instructions that a formula names. */
  List<IrValue> integersIn(String text) {
    return tokens(text).stream()
        .map(variables::get)
        .filter(value -> value != null && value.type().isInteger())
        .toList();
  }

  private static Deque<String> tokens(String text) {
    Deque<String> tokens = new ArrayDeque<>();
    for (Matcher matcher = TOKEN.matcher(text); matcher.find(); ) {
      tokens.add(matcher.group());
    }
    return tokens;
  }

  private Formula parse(Deque<String> tokens, int bits) {
    String token = tokens.remove();
    if (token.equals("(")) {
      return tokens.element().matches("[a-z]+") && !tokens.element().matches("null|undef|poison")
          ? cast(tokens)
          : chain(tokens, bits);
    } else if (token.startsWith("{")) {
      return recurrence(tokens, bits);
    } else if (token.matches("-?\\d+|null|undef|poison")) {
      long number = token.matches("[a-z]+") ? 0 : new BigInteger(token).longValue();
      return (counters, values) -> number;
    }
    IrValue variable =
        token.startsWith("@")
            ? new IrGlobal(
                token.substring(1).replace("\"", ""), IrType.POINTER, IrType.I8, IrAttributes.NONE)
            : variables.get(token);
    if (variable == null) {
      throw new NotExecutable("'" + token + "' in a formula is not interpreted");
    }
    return (counters, values) -> values.applyAsLong(variable);
  }

  /** {@code zext i32 operand to i64)}. */
  private Formula cast(Deque<String> tokens) {
    String word = tokens.remove();
    int from = width(tokens.remove());
    Formula operand = parse(tokens, from);
    tokens.remove();
    int to = width(tokens.remove());
    tokens.remove();
    return (counters, values) -> {
      long value = operand.at(counters, values);
      return IrArithmetic.signed(
          word.startsWith("z") ? IrArithmetic.unsigned(value, from) : value, to);
    };
  }

  private static int width(String type) {
    if (!type.matches("i\\d{1,8}")) {
      throw new NotExecutable("'" + type + "' in a formula is not interpreted");
    }
    return Integer.parseInt(type.substring(1));
  }

  /** {@code first + second + third)}. */
  private Formula chain(Deque<String> tokens, int bits) {
    Formula result = parse(tokens, bits);
    for (String word = tokens.remove(); !word.equals(")"); word = tokens.remove()) {
      String operator = word;
      Formula left = result;
      Formula right = parse(tokens, bits);
      result =
          (counters, values) ->
              IrArithmetic.signed(
                  IrArithmetic.integer(
                      operator, left.at(counters, values), right.at(counters, values), bits),
                  bits);
    }
    return result;
  }

  /** The sum of a step over the iterations that a loop has finished. */
  private Formula recurrence(Deque<String> tokens, int bits) {
    boolean counts = tokens.element().equals("1");
    Formula step = parse(tokens, bits);
    tokens.remove();
    tokens.remove();
    IrBlock header = Objects.requireNonNull(blocks.get(tokens.remove()));
    tokens.remove();
    return (counters, values) -> {
      long finished = counters.getOrDefault(header, 0L);
      if (counts) {
        return IrArithmetic.signed(finished, bits);
      } else if (finished > LONGEST_SUM) {
        throw new NotExecutable("a recurrence of " + header + " has too many steps");
      }
      Map<IrBlock, Long> earlier = new HashMap<>(counters);
      long sum = 0;
      for (long iteration = 0; iteration < finished; iteration++) {
        earlier.put(header, iteration);
        sum += step.at(earlier, values);
      }
      return IrArithmetic.signed(sum, bits);
    };
  }
}
