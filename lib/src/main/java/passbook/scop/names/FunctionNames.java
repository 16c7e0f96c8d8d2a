package passbook.scop.names;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import passbook.ir.IrBlock;
import passbook.ir.IrFunction;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;
import passbook.scop.scev.Loop;
import passbook.source.Position;

/** The user's words for the parts of a function, which need no SCoP. */
public final class FunctionNames {
  /** A value or a block as the IR names it. */
  static final String REFERENCE = "[%@](?:\"[^\"]*\"|[-\\w$.]*[\\w$])";

  private static final Pattern MENTION =
      Pattern.compile("'([^']+)'|(loop (?:at )?)?(" + REFERENCE + ")");
  private static final Pattern OPERAND =
      Pattern.compile("\\{0,\\+,1}<(" + REFERENCE + ")>|" + REFERENCE);

  /**
   * The end of a cast. One to fewer bits than an int has is a remainder, and any other is left out.
   */
  private static final Pattern WIDTH = Pattern.compile(" to i(\\d{1,8})");

  final SourceLines lines;
  final Counters counters;
  private final Expressions expressions;
  private final Map<String, IrValue> values = new HashMap<>();
  private final Map<String, IrBlock> blocks = new HashMap<>();
  private final boolean hasSource;

  public FunctionNames(IrFunction function) {
    lines = new SourceLines(function);
    counters = new Counters(function, lines);
    expressions = new Expressions(function, lines, counters, access -> Optional.empty());
    hasSource = lines.isKnown();
    if (hasSource) {
      index(function);
    }
  }

  private void index(IrFunction function) {
    function.blocks().forEach(block -> blocks.put(block.toString(), block));
    for (IrInstruction instruction : function.instructions()) {
      values.put(instruction.reference(), instruction);
      values.putIfAbsent(instruction.toString(), instruction);
      instruction.operands().forEach(operand -> values.put(operand.reference(), operand));
    }
  }

  public boolean hasSource() {
    return hasSource;
  }

  public SourceLines lines() {
    return lines;
  }

  /** The user's text for an element, or else an expression. */
  public String expression(IrValue value) {
    if (value instanceof IrInstruction access
        && (access.is(IrOpcode.LOAD) || access.is(IrOpcode.STORE))
        && value.variable().isEmpty()) {
      return expressions
          .member(access, 0)
          .or(() -> expressions.quotation(access))
          .orElseGet(() -> expressions.element(access, 0));
    }
    return expressions.of(value);
  }

  /** {@code loop over i}, or {@code loop on line 7} if it has no counter. */
  public String loop(IrBlock header) {
    return counters
        .of(header)
        .map(counter -> "loop over " + counter.name())
        .orElseGet(() -> "loop on line " + lines.line(header));
  }

  /** A text about the IR, with the user's words for its values, blocks and quoted instructions. */
  public String sentence(String text) {
    return sentence(text, this::expression);
  }

  String sentence(String text, Function<IrValue, String> names) {
    return hasSource
        ? MENTION.matcher(text).replaceAll(match -> Matcher.quoteReplacement(words(match, names)))
        : text;
  }

  private String words(MatchResult mention, Function<IrValue, String> names) {
    boolean isQuoted = mention.group(1) != null;
    IrValue value = values.get(mention.group(isQuoted ? 1 : 3));
    IrBlock block = isQuoted ? null : blocks.get(mention.group(3));
    if (block != null) {
      return mention.group(2) != null
          ? loop(block)
          : "line " + lines.near(block.terminator()).map(Position::line).orElse(0);
    } else if (value == null) {
      return mention.group();
    }
    return isQuoted
        ? "'" + quoted(value) + "'"
        : Objects.toString(mention.group(2), "") + names.apply(value);
  }

  private String quoted(IrValue value) {
    return value instanceof IrInstruction load && load.is(IrOpcode.LOAD)
        ? expressions.quotation(load).orElseGet(() -> expressions.element(load, 0))
        : expression(value);
  }

  Optional<IrValue> value(String reference) {
    return Optional.ofNullable(values.get(reference));
  }

  /** A formula of scalar evolution, such as {@code (-1 + %n)}; empty if it has no plainer form. */
  Optional<Sum> formula(String text) {
    Map<String, Sum> meanings = new HashMap<>();
    String plain =
        OPERAND
            .matcher(text)
            .replaceAll(
                match -> {
                  String symbol = "v" + meanings.size();
                  meanings.put(symbol, meaning(match));
                  return symbol;
                })
            .replaceAll("\\b(sext|zext|trunc|ptrtoint) i\\d+ ", "(")
            .replaceAll("\\b[su]div\\b", "/")
            .replaceAll("\\b[su]rem\\b", "%")
            .replaceAll("\\b[su](max|min)\\b", "$1_of");
    plain =
        WIDTH
            .matcher(plain)
            .replaceAll(
                cast ->
                    Integer.parseInt(cast.group(1)) < Integer.SIZE
                        ? ") % " + (1L << Integer.parseInt(cast.group(1)))
                        : ")");
    return plain.matches("([-+*/%() \\d]|v\\d|m(ax|in)_of)*+")
        ? Optional.of(Notation.sum(plain, meanings))
        : Optional.empty();
  }

  private Sum meaning(MatchResult operand) {
    IrBlock header = operand.group(1) == null ? null : blocks.get(operand.group(1));
    return header != null
        ? counters.iteration(new Loop(header), expressions::of)
        : Sum.of(
            value(operand.group())
                .map(expressions::of)
                .map(Phrase::enclosed)
                .orElse(operand.group()));
  }
}
