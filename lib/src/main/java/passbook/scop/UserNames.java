package passbook.scop;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import passbook.ir.IrBlock;
import passbook.ir.IrConstant;
import passbook.ir.IrInstruction;
import passbook.ir.IrNames;
import passbook.ir.IrValue;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.names.Coordinates;
import passbook.scop.names.FunctionNames;
import passbook.scop.names.Sentences;
import passbook.scop.names.StatementLabels;
import passbook.scop.names.ValueLabels;
import passbook.source.Internal;
import passbook.source.PassbookException;
import passbook.source.Position;

/**
 * The parts of a SCoP in the words of the user's C or Java. Where there is no source, they have the
 * names of the IR.
 *
 * <p>A domain counts iterations from 0, while the user's counter may start anywhere and go by any
 * step. So what is passed in is in the model's terms, with numbers of iterations and Polly's names,
 * and each text that comes out is in the user's. No pass changes a name.
 *
 * <p>Answers are cached, so keep one of these for a picture or a message, on one thread.
 */
public final class UserNames {
  /**
   * The counter of a loop.
   *
   * @param name differs from those of the parameters and of the counters around it, if need be by a
   *     prime
   * @param isInSource whether it is the user's variable; if not, it is {@code i0}, {@code i1}, ...,
   *     the number of the iteration
   * @param step what each iteration adds
   * @param values from the numbers of the iterations of the loops around it and of its own,
   *     outermost first, to its value: <code>
   *     [m] -> { [i0, i1] -> [m - 1 - 2i1] }</code>
   */
  public record Counter(String name, boolean isInSource, long step, IslMap values) {
    @Internal
    public Counter {}
  }

  private final Scop scop;
  private final FunctionNames function;
  private final Coordinates coordinates;
  private final Map<String, Statement> statements = new LinkedHashMap<>();
  private final Map<IrInstruction, Optional<String>> elements = new HashMap<>();
  private @Nullable StatementLabels statementLabels;
  private @Nullable ValueLabels valueLabels;

  private UserNames(Scop scop) {
    this.scop = scop;
    function = new FunctionNames(scop.function());
    coordinates = new Coordinates(scop, function);
    scop.guard()
        .statements()
        .forEach(statement -> statements.putIfAbsent(statement.name(), statement));
  }

  public static UserNames of(Scop scop) {
    return new UserNames(scop);
  }

  /** Whether the function came with the lines of a source. */
  public boolean hasSource() {
    return function.hasSource();
  }

  /** {@code product}, or {@code @product} if there is no source. */
  public String function() {
    return hasSource() ? scop.function().name() : IrNames.global(scop.function().name());
  }

  // Statements and loops.

  /**
   * {@code line 5} or {@code lines 5-6}; statements that share their lines are {@code line 5a} and
   * {@code line 5b}.
   */
  public String statement(Statement statement) {
    return statementLabels().of(statement.name());
  }

  /** The lines of a statement, in order; none if there is no source. */
  public List<Integer> lines(Statement statement) {
    return statementLabels().lines(statement.name());
  }

  /** {@code sum += A[i][k] * x[k];}, or the empty string if the text is not at hand. */
  public String text(Statement statement) {
    return statementLabels().text(statement.name());
  }

  /**
   * {@code line 5 (i = 1, k = 3)}, for the numbers of the iterations at some values of the
   * parameters.
   */
  public String instance(Statement statement, List<Long> iteration, Map<String, Long> parameters) {
    if (!hasSource()) {
      return statement.name() + iteration;
    }
    return statement(statement)
        + (iteration.isEmpty() ? "" : " (" + iteration(statement, iteration, parameters) + ")");
  }

  /** {@code i = 1, k = 3}. */
  public String iteration(Statement statement, List<Long> iteration, Map<String, Long> parameters) {
    List<Long> values = counterValues(statement, iteration, parameters);
    return IntStream.range(0, values.size())
        .mapToObj(depth -> counter(statement.loops().get(depth)).name() + " = " + values.get(depth))
        .collect(joining(", "));
  }

  /** The counter of one of {@link Statement#loops}. */
  public Counter counter(IrBlock loop) {
    return coordinates.counter(loop);
  }

  /** The names of a statement's counters, outermost first. */
  public List<String> counters(Statement statement) {
    return statement.loops().stream().map(loop -> counter(loop).name()).toList();
  }

  /** The line of a loop's head, or 0 if there is no source. */
  public int line(IrBlock loop) {
    return function.lines().place(loop).map(Position::line).orElse(0);
  }

  /**
   * The one-to-one map from a statement's instances to the values of its counters. Both tuples have
   * the statement's name.
   */
  public IslMap toCounters(Statement statement) {
    return coordinates.conversion(statement);
  }

  /** The values of the counters in one instance. */
  public List<Long> counterValues(
      Statement statement, List<Long> iteration, Map<String, Long> parameters) {
    return hasSource() ? coordinates.point(statement.loops(), iteration, parameters) : iteration;
  }

  // Values, arrays and parameters.

  /**
   * {@code sum}, {@code A[i][k]} or {@code left + mid}. Values of one variable differ, as {@code
   * sum} and {@code new sum} do.
   */
  public String value(IrValue value) {
    if (hasSource()) {
      return valueLabels().of(value);
    }
    return value instanceof IrConstant.Real real ? String.valueOf(real.value()) : value.reference();
  }

  /**
   * One dynamic value: {@code sum(1,3)} is {@code sum} where the counters around it are 1 and 3.
   */
  public String value(IrValue value, List<Long> iteration, Map<String, Long> parameters) {
    List<IrBlock> loops = loopsOf(value, iteration.size());
    List<Long> counters =
        hasSource()
            ? coordinates.point(loops, iteration.subList(0, loops.size()), parameters)
            : iteration;
    return dynamic(value, counters.stream().map(String::valueOf).toList(), ",");
  }

  /** As {@link #value(IrValue)}, but all values of a variable are just {@code sum}. */
  public String expression(IrValue value) {
    return hasSource() ? valueLabels().expression(value) : value(value);
  }

  /** What an instruction does: {@code sum + A[i][k] * x[k]}, or {@code y[i] = sum}. */
  public String definition(IrInstruction instruction) {
    return hasSource() ? valueLabels().definition(instruction) : instruction.toString();
  }

  /**
   * {@code A}; or for a scalar {@code sum}, {@code PHI sum} or {@code copy of A[i]}. No two are
   * alike.
   */
  public String array(ScopArray array) {
    IrValue base = array.base();
    if (array.isScratch()) {
      return array.label();
    } else if (!array.isScalar()) {
      boolean isNew =
          scop.arrays().stream()
              .anyMatch(
                  other ->
                      !other.isScalar()
                          && !other.equals(array)
                          && (other.base().equals(base)
                              || function
                                  .expression(other.base())
                                  .equals(function.expression(base))));
      return hasSource() && !isNew ? function.expression(base) : array.label();
    } else if (array.kind() != ScopArray.Kind.VALUE) {
      return "PHI " + value(base).replace(ValueLabels.CARRIED, "");
    }
    return (expression(base).equals(value(base)) && value(base).matches("[\\w.]+(\\[.*])")
            ? "copy of "
            : "")
        + value(base);
  }

  /** {@code A[1][3]}. */
  public String element(ScopArray array, List<?> subscripts) {
    return array(array) + subscripts.stream().map(each -> "[" + each + "]").collect(joining());
  }

  /** What a parameter such as {@code p_0} stands for: {@code n * m}. */
  public String parameter(String name) {
    return coordinates.parameter(name);
  }

  /** {@code n = 3, m = 2}. */
  public String parameters(Map<String, Long> values) {
    return values.entrySet().stream()
        .map(each -> parameter(each.getKey()) + " = " + each.getValue())
        .collect(joining(", "));
  }

  // Sets and relations. They leave out the bounds of the integer types, and what the SCoP assumes.

  /**
   * Which instances a set of one statement has: {@code 1 <= i < n}. It is empty if there is no
   * condition.
   */
  public String condition(IslSet instances) {
    return findStatement(instances.name())
        .map(statement -> coordinates.condition(statement, instances))
        .orElseGet(instances::toString);
  }

  /**
   * A relation from a statement's instances to elements, instances or timepoints: {@code A[i + 1],
   * for 0 <= i < n - 1}. Any other stays in isl's notation.
   */
  public String relation(IslMap relation) {
    return relation(relation, statement -> statement.domain().universe());
  }

  /** As {@link #relation}, without the conditions that all instances meet: {@code A[i + 1]}. */
  public String subscripts(IslMap relation) {
    return relation(relation, Statement::domain);
  }

  /**
   * A flow from a statement's instances to those of a value, without the conditions that all meet:
   * {@code right(i - 2), for i >= 3}.
   */
  public String flow(IslMap flow, IrValue value) {
    Statement user = statementNamed(flow.domainName());
    IslMap instances =
        (flow.range().isWrapping() ? flow.rangeFactorDomain() : flow).withRangeName("To");
    int size = instances.outputDimensions();
    List<IrBlock> loops = loopsOf(value, size);
    if (hasSource()) {
      instances =
          instances
              .projectOutOutputs(loops.size(), size - loops.size())
              .withRangeName("To")
              .applyRange(coordinates.conversion(loops).withDomainName("To"));
    }
    return coordinates.relation(
        user, instances, user.domain(), counters -> dynamic(value, counters, ", "));
  }

  /** The guard, as in {@code y does not overlap A}. */
  public String guard() {
    return sentence(scop.guard().toString());
  }

  /**
   * A text that has Polly's names or isl's relations, such as a decision's reason, in the user's
   * words.
   */
  public String sentence(String text) {
    return sentence(text, Map.of());
  }

  /** The same for a text that names instances, at some values of the parameters. */
  public String sentence(String text, Map<String, Long> parameters) {
    return new Sentences(scop, this, function, coordinates, parameters).of(text);
  }

  // From either kind of name to the part.

  /** The statement that is called {@code line 5}, {@code Stmt_body} or {@code body}. */
  public Optional<Statement> findStatement(String name) {
    return Optional.ofNullable(statements.get(name))
        .or(() -> Optional.ofNullable(statements.get("Stmt_" + name)))
        .or(
            () ->
                name.startsWith("line")
                    ? statements.values().stream()
                        .filter(each -> statement(each).equals(name))
                        .findFirst()
                    : Optional.empty())
        .map(found -> scop.statement(found.name()).orElse(found));
  }

  /** The array or scalar that is called {@code A} or {@code MemRef_A}. */
  public Optional<ScopArray> findArray(String name) {
    return scop.arrays().stream()
        .filter(each -> array(each).equals(name))
        .findFirst()
        .or(() -> scop.array(name))
        .or(() -> scop.array("MemRef_" + name));
  }

  /** The model's name for the parameter that is called {@code a.length} or {@code p_0}. */
  public Optional<String> findParameter(String name) {
    List<String> all =
        scop.context().parameters().stream().map(ScopContext.Parameter::name).toList();
    return all.stream()
        .filter(each -> parameter(each).equals(name))
        .findFirst()
        .or(() -> all.stream().filter(name::equals).findFirst());
  }

  /**
   * Reads subscripts such as {@code [i + 1][k]} as a relation from a statement's instances to an
   * array. They may use the user's counters, and {@code i0, i1, ...} for the numbers of the
   * iterations.
   *
   * @throws passbook.isl.IslException if they are not affine in the counters and parameters
   */
  public IslMap readSubscripts(String brackets, Statement statement, ScopArray array) {
    return coordinates.subscripts(brackets, statement).withRangeName(array.name());
  }

  private String relation(IslMap relation, Function<Statement, IslSet> given) {
    Statement from = statements.get(relation.domainName());
    Statement to = statements.get(relation.rangeName());
    if (from == null || relation.range().isWrapping()) {
      return relation.toString();
    } else if (to != null) {
      return coordinates.relation(
          from,
          relation.applyRange(toCounters(to)),
          given.apply(from),
          values ->
              statement(to) + (hasSource() ? " (" + String.join(", ", values) + ")" : values));
    }
    Optional<ScopArray> array = scop.array(relation.rangeName());
    return coordinates.relation(
        from,
        relation,
        given.apply(from),
        values -> array.map(found -> element(found, values)).orElse(relation.rangeName() + values));
  }

  private Statement statementNamed(String name) {
    return findStatement(name)
        .orElseThrow(() -> new PassbookException("this SCoP has no statement " + name));
  }

  /**
   * A value that follows from the counters has as many as the statement that uses it, and needs
   * only its own.
   */
  private List<IrBlock> loopsOf(IrValue value, int most) {
    List<IrBlock> loops =
        value instanceof IrInstruction instruction
            ? coordinates.loopsAround(instruction.block())
            : List.of();
    return loops.subList(0, Math.min(most, loops.size()));
  }

  private String dynamic(IrValue value, List<String> counters, String comma) {
    String name = value(value);
    if (counters.isEmpty()) {
      return name;
    }
    return (hasSource() && name.replaceAll("\\[[^\\]]*]", "").matches(".* [-+*/%<>=?&|^].*")
            ? "(" + name + ")"
            : name)
        + "("
        + String.join(comma, counters)
        + ")";
  }

  /** The one element that the model gives to a load or store. */
  private Optional<String> modelledElement(IrInstruction instruction) {
    return elements.computeIfAbsent(
        instruction,
        unused ->
            statements.values().stream()
                .flatMap(statement -> statement.accesses().stream())
                .filter(access -> access.instruction() == instruction && !access.array().isScalar())
                .filter(access -> access.relation().isSingleValued())
                .map(access -> subscripts(access.relation()))
                .filter(text -> !text.contains(", for "))
                .findFirst()
                .or(() -> initialElement(instruction)));
  }

  private Optional<String> initialElement(IrInstruction load) {
    return scop.initialContents().stream()
        .filter(content -> content.load() == load)
        .flatMap(
            content ->
                content.element().sample().map(point -> element(content.array(), point)).stream())
        .findFirst();
  }

  private StatementLabels statementLabels() {
    if (statementLabels == null) {
      statementLabels = new StatementLabels(scop, function);
    }
    return statementLabels;
  }

  private ValueLabels valueLabels() {
    if (valueLabels == null) {
      valueLabels = new ValueLabels(scop, function, this::modelledElement);
    }
    return valueLabels;
  }
}
