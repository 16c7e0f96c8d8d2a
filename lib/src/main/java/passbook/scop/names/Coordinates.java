package passbook.scop.names;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.ir.IrBlock;
import passbook.ir.IrConstant;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.isl.IslException;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Scop;
import passbook.scop.ScopContext;
import passbook.scop.Statement;
import passbook.scop.UserNames;
import passbook.scop.scev.Atom;
import passbook.scop.scev.Loop;
import passbook.scop.scev.Scev;
import passbook.source.PassbookException;

/**
 * Changes between a SCoP's coordinates, which are its parameters and the numbers of iterations, and
 * the user's, which are expressions and the values of counters.
 */
public final class Coordinates {
  private static final Pattern PIECE =
      Pattern.compile("\\w*\\[([^\\]]*)](?: -> \\w*\\[([^\\]]*)])?(?: : (.*))?");

  private final Scop scop;
  private final FunctionNames function;
  private final Map<String, Sum> parameters = new LinkedHashMap<>();
  private final Map<IrBlock, UserNames.Counter> counters = new HashMap<>();
  private final Map<List<IrBlock>, IslMap> conversions = new HashMap<>();
  private final Map<List<Object>, List<Long>> points = new HashMap<>();
  private @Nullable IslSet possible;

  public Coordinates(Scop scop, FunctionNames function) {
    this.scop = scop;
    this.function = function;
    for (ScopContext.Parameter parameter : scop.context().parameters()) {
      Optional<Sum> meaning =
          function.hasSource() ? function.formula(parameter.expression()) : Optional.empty();
      parameters.put(
          parameter.name(),
          meaning.filter(sum -> !parameters.containsValue(sum)).orElse(Sum.of(parameter.name())));
    }
  }

  public String parameter(String name) {
    Sum meaning = parameters.get(name);
    String text = meaning == null ? name : meaning.toString();
    return text.startsWith("(") && text.endsWith(")") && !text.substring(1).contains("(")
        ? text.substring(1, text.length() - 1)
        : text;
  }

  /** The loops of the SCoP that hold a block, outermost first. */
  public List<IrBlock> loopsAround(IrBlock block) {
    return Loop.around(block).stream()
        .filter(
            loop ->
                scop.region().blocks().contains(loop.header())
                    && !loop.contains(scop.region().exit()))
        .map(Loop::header)
        .toList();
  }

  public UserNames.Counter counter(IrBlock header) {
    UserNames.Counter known = counters.get(header);
    if (known == null) {
      List<IrBlock> loops = loopsAround(header);
      if (!loops.contains(header)) {
        throw new PassbookException(header + " is not the header of a loop in this SCoP");
      }
      known =
          function
              .counters
              .of(header)
              .flatMap(found -> counter(found, loops))
              .orElseGet(() -> numbered(header, loops.size()));
      counters.put(header, known);
    }
    return known;
  }

  /** The domains of a built SCoP have named their dimensions. */
  private UserNames.Counter numbered(IrBlock header, int depth) {
    String name =
        scop.guard().statements().stream()
            .filter(statement -> statement.loops().indexOf(header) == depth - 1)
            .findFirst()
            .map(
                statement ->
                    statement
                        .domain()
                        .space()
                        .replaceAll(".*\\[|].*", "")
                        .split(", ", -1)[depth - 1])
            .orElse("i" + (depth - 1));
    return new UserNames.Counter(
        name, false, 1, parse(tuple("i", depth) + " -> [i" + (depth - 1) + "]"));
  }

  /** Empty if the counter's start is not affine in the parameters and the counters around it. */
  private Optional<UserNames.Counter> counter(Counters.Induction found, List<IrBlock> loops) {
    Set<String> taken = new HashSet<>();
    parameters.keySet().forEach(name -> taken.add(parameter(name)));
    loops.subList(0, loops.size() - 1).forEach(outer -> taken.add(counter(outer).name()));
    String name =
        Stream.iterate(found.name(), plain -> plain + "'")
            .filter(each -> !taken.contains(each))
            .findFirst()
            .orElseThrow();
    Sum gone = Sum.of("i" + (loops.size() - 1)).times(found.step());
    try {
      return affine(found.start(), loops)
          .map(start -> parse(tuple("i", loops.size()) + " -> [" + start.plus(gone) + "]"))
          .map(values -> new UserNames.Counter(name, true, found.step(), values));
    } catch (IslException notAffine) {
      return Optional.empty();
    }
  }

  private Optional<Sum> affine(Scev formula, List<IrBlock> loops) {
    return Counters.sum(
        formula,
        atom -> {
          if (atom instanceof Atom.Counter counter && loops.contains(counter.loop().header())) {
            return Optional.of(Sum.of("i" + loops.indexOf(counter.loop().header())));
          }
          Optional<Sum> meaning = function.formula(atom.toString());
          return parameters.keySet().stream()
              .filter(name -> meaning.isPresent() && meaning.get().equals(parameters.get(name)))
              .findFirst()
              .map(Sum::of)
              .or(() -> quotient(atom, loops));
        });
  }

  /** A signed division rounds towards zero. */
  private Optional<Sum> quotient(Atom atom, List<IrBlock> loops) {
    return atom instanceof Atom.Unknown unknown
            && unknown.value() instanceof IrInstruction division
            && division.is(IrOpcode.SDIV)
            && division.operand(1) instanceof IrConstant.Int divisor
        ? affine(function.counters.formulaOf(division.operand(0)), loops)
            .map(
                dividend ->
                    Sum.of(
                        "(max(floor((%1$s)/%2$s), 0) + min(ceil((%1$s)/%2$s), 0))"
                            .formatted(dividend, divisor)))
        : Optional.empty();
  }

  /** From the numbers of some loops' iterations to the values of their counters. */
  public IslMap conversion(List<IrBlock> loops) {
    IslMap known = conversions.get(loops);
    if (known == null) {
      String all = tuple("i", loops.size());
      known = parse(all + " -> []");
      for (int depth = 0; depth < loops.size(); depth++) {
        known =
            known.flatRangeProduct(
                parse(all + " -> " + tuple("i", depth + 1))
                    .applyRange(counter(loops.get(depth)).values()));
      }
      known =
          known.applyRange(
              parse(
                  tuple("_c", loops.size())
                      + " -> "
                      + tuple("_d", loops.size())
                      + " : true"
                      + IntStream.range(0, loops.size())
                          .mapToObj(depth -> " and _c" + depth + " = _d" + depth)
                          .collect(joining())));
      conversions.put(loops, known);
    }
    return known;
  }

  public IslMap conversion(Statement statement) {
    return conversion(statement.loops())
        .withDomainName(statement.name())
        .withRangeName(statement.name());
  }

  /** The values of the counters in one iteration of some loops. */
  public List<Long> point(List<IrBlock> loops, List<Long> iteration, Map<String, Long> sizes) {
    return points.computeIfAbsent(
        List.of(loops, iteration, sizes),
        unused ->
            IslSet.parse("{ " + iteration + " }")
                .apply(conversion(loops).fixParameters(sizes))
                .sample()
                .orElse(iteration));
  }

  /** The condition that a statement's instances in a set meet; empty if all do. */
  public String condition(Statement statement, IslSet instances) {
    IslSet set = instances.apply(conversion(statement)).gistParams(possible()).coalesce();
    List<String> pieces = pieces(set.toString(), statement, (outputs, condition) -> condition);
    return pieces.isEmpty() ? "false" : String.join(" or ", pieces);
  }

  /**
   * A relation from a statement's instances, as {@code TARGET, for CONDITION} for each piece.
   *
   * @param given the instances that need no condition
   * @param target writes the outputs
   */
  public String relation(
      Statement statement, IslMap relation, IslSet given, Function<List<String>, String> target) {
    IslMap conversion = conversion(statement);
    IslMap nameless = IslSet.parse("{ [] }").addDimensions(relation.outputDimensions()).identity();
    IslSet context = given.apply(conversion).intersectParams(possible());
    IslMap map = relation.applyDomain(conversion);
    map =
        map.withRangeName("To")
            .applyRange(nameless.withDomainName("To"))
            .coalesce()
            .gistDomain(context)
            .coalesce();
    List<String> pieces =
        pieces(
            map.isSingleValued() ? map.formulas(context) : map.toString(),
            statement,
            (outputs, condition) ->
                target.apply(outputs) + (condition.isEmpty() ? "" : ", for " + condition));
    return pieces.isEmpty() ? "nothing" : String.join("; ", pieces);
  }

  private List<String> pieces(
      String text, Statement statement, BiFunction<List<String>, String, String> writer) {
    Map<String, Sum> meanings = new HashMap<>(parameters);
    for (int depth = 0; depth < statement.loops().size(); depth++) {
      meanings.put("_d" + depth, Sum.of(counter(statement.loops().get(depth)).name()));
    }
    List<String> pieces = new ArrayList<>();
    for (String piece :
        text.substring(text.indexOf('{') + 1, text.lastIndexOf('}')).strip().split("; ", -1)) {
      Matcher parts = PIECE.matcher(piece);
      if (parts.matches() && !"false".equals(parts.group(3))) {
        String rest = Objects.toString(parts.group(3), "");
        String condition =
            Stream.concat(
                    Phrase.split(parts.group(1), ", ").stream()
                        .filter(input -> input.contains(" = ")),
                    Stream.of(rest).filter(each -> !each.isEmpty()))
                .collect(joining(" and "));
        List<String> outputs =
            Phrase.split(Objects.toString(parts.group(2), ""), ", ").stream()
                .filter(output -> !output.isEmpty())
                .map(
                    output ->
                        output.matches("o\\d+") && !rest.contains(output)
                            ? "any"
                            : Notation.rewrite(output, meanings))
                .toList();
        pieces.add(
            writer.apply(
                outputs, condition.isEmpty() ? "" : Notation.rewrite(condition, meanings)));
      }
    }
    return pieces;
  }

  /** The bounds of the integer types, and the SCoP's assumptions, go without saying. */
  private IslSet possible() {
    if (possible == null) {
      possible = scop.context().known().intersect(scop.context().definedBehaviour());
    }
    return possible;
  }

  /** The condition that some values of the parameters meet, whole. */
  public String condition(IslSet values) {
    String text = values.toString();
    return Notation.rewrite(
        text.substring(text.indexOf(':') + 1, text.lastIndexOf('}')), parameters);
  }

  /**
   * Reads subscripts such as {@code [i + 1][k]}. The user's counters come first; {@code i0, i1,
   * ...} number the iterations, and so do {@code i, j, k, l} in loops that have no counter.
   */
  public IslMap subscripts(String brackets, Statement statement) {
    List<IrBlock> loops = statement.loops();
    Map<String, String> meanings = new HashMap<>();
    for (int depth = 0; depth < loops.size(); depth++) {
      if (depth < "ijkl".length() && !counter(loops.get(depth)).isInSource()) {
        meanings.put("ijkl".substring(depth, depth + 1), "i" + depth);
      }
    }
    parameters.keySet().forEach(name -> meanings.put(name, name));
    parameters.keySet().forEach(name -> meanings.put(parameter(name), name));
    for (int depth = 0; depth < loops.size(); depth++) {
      meanings.put(counter(loops.get(depth)).name(), "_d" + depth);
    }
    String names =
        meanings.keySet().stream()
            .sorted(Comparator.comparing(String::length).reversed())
            .map(Pattern::quote)
            .collect(joining("|"));
    String replaced =
        meanings.isEmpty()
            ? brackets
            : Pattern.compile("(?<![A-Za-z_.])(?<![A-Za-z_]\\d)(?:" + names + ")(?![\\w'])")
                .matcher(brackets)
                .replaceAll(match -> " " + meanings.get(match.group()));
    IslMap conversion = conversion(loops);
    IslMap both = conversion.domain().identity().rangeProduct(conversion);
    String pair = "[" + tuple("i", loops.size()) + " -> " + tuple("_d", loops.size()) + "]";
    return both.applyRange(parse(pair + " -> " + replaced.replaceAll("]\\s*\\[", ", ")))
        .withDomainName(statement.name());
  }

  private IslMap parse(String body) {
    return IslMap.parse(parameters.keySet() + " -> { " + body + " }");
  }

  private static String tuple(String stem, int size) {
    return IntStream.range(0, size)
        .mapToObj(index -> stem + index)
        .collect(joining(", ", "[", "]"));
  }
}
