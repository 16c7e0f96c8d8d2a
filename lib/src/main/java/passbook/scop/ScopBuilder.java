package passbook.scop;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import passbook.ir.IrOpcode;
import passbook.isl.IslBudget;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.build.SyntheticFunction;
import passbook.scop.build.SyntheticModel;
import passbook.source.Internal;
import passbook.source.PassbookException;

/**
 * Makes a SCoP from isl strings. Every value is a {@code double}.
 *
 * <pre>
 * new ScopBuilder("scale")
 *     .statement("[n] -> { S[i] : 0 &lt;= i &lt; n }", "[i, 0]").load("x", "A[i]")
 *     .statement("[n] -> { T[i] : 0 &lt;= i &lt; n }", "[i, 1]").compute("y", "x", "*", "2").store("B[i]", "y")
 *     .build()
 * </pre>
 *
 * <p>A schedule or an element is a tuple in the counters of the statement, or a whole map in
 * braces. An operand is a number or the name of a value. A value used in another statement travels
 * through a scalar, which the builder adds.
 */
public final class ScopBuilder {
  private static final Pattern INSTANCE =
      Pattern.compile("([^{]*\\{\\s*\\w+\\s*\\[[^\\]]*\\])[^{]*");
  private static final Map<String, IrOpcode> OPERATORS =
      Map.of("+", IrOpcode.FADD, "-", IrOpcode.FSUB, "*", IrOpcode.FMUL, "/", IrOpcode.FDIV);

  private final String name;
  private final Set<String> values = new HashSet<>();
  private final List<String> inputs = new ArrayList<>();
  private final List<Declaration> declarations = new ArrayList<>();

  /** One instruction, whose operands are still names. A store has no name. */
  @Internal
  public record Step(
      IrOpcode opcode, String name, List<String> operands, @Nullable IslMap element) {}

  /** A statement as it was described. {@code incoming} maps PHIs to operands. */
  @Internal
  public record Declaration(
      IslSet domain,
      IslMap schedule,
      String opening,
      List<Step> steps,
      Map<String, String> incoming) {}

  /** Starts a SCoP, whose function gets the name. */
  public ScopBuilder(String name) {
    this.name = name;
  }

  /** Declares a value that is computed before the SCoP. */
  public ScopBuilder input(String value) {
    inputs.add(define(value));
    return this;
  }

  /**
   * Starts a statement, to which the following calls add. Short schedules are padded with zeros.
   */
  public ScopBuilder statement(String domain, String schedule) {
    IslSet instances = IslSet.parse(domain);
    Matcher opening = INSTANCE.matcher(domain);
    require(
        opening.matches(), "a domain names its statement, as in { S[i] : 0 <= i < 8 }: " + domain);
    String statement = instances.name();
    require(
        declarations.stream()
            .noneMatch(declaration -> declaration.domain().name().equals(statement)),
        "there are two statements named " + statement);
    declarations.add(
        new Declaration(
            instances,
            function(instances, opening.group(1), schedule, true),
            opening.group(1),
            new ArrayList<>(),
            new LinkedHashMap<>()));
    return this;
  }

  /** {@code value = element}. */
  public ScopBuilder load(String value, String element) {
    IslMap relation = element(element, true);
    current().steps().add(new Step(IrOpcode.LOAD, define(value), List.of(), relation));
    return this;
  }

  /**
   * {@code element = operand}. With a condition, as in {@code A[i] : i > 0}, only some instances
   * write.
   */
  public ScopBuilder store(String element, String operand) {
    current().steps().add(new Step(IrOpcode.STORE, "", List.of(operand), element(element, false)));
    return this;
  }

  /** {@code value = left operator right}, where the operator is one of {@code + - * /}. */
  public ScopBuilder compute(String value, String left, String operator, String right) {
    IrOpcode opcode = OPERATORS.get(operator);
    if (opcode == null) {
      throw new PassbookException("'" + operator + "' is not one of + - * /");
    }
    current().steps().add(new Step(opcode, define(value), List.of(left, right), null));
    return this;
  }

  /** Defines a value as whatever was last sent to it by {@link #incoming}. */
  public ScopBuilder phi(String value) {
    current().steps().add(new Step(IrOpcode.PHI, define(value), List.of(), null));
    return this;
  }

  /** Sends an operand to a PHI when this statement ends. */
  public ScopBuilder incoming(String phi, String operand) {
    require(
        current().incoming().putIfAbsent(phi, operand) == null,
        current().domain().name() + " already sends a value to " + phi);
    return this;
  }

  /**
   * The SCoP. Refuses two instances at one time, and a scalar that is read before it is written.
   */
  public Scop build() {
    require(!declarations.isEmpty(), "a SCoP needs a statement");
    return IslBudget.promptly(
        (long) declarations.size() * declarations.size(),
        () ->
            new SyntheticModel(new SyntheticFunction(name, inputs, declarations), declarations)
                .scop());
  }

  private Declaration current() {
    require(!declarations.isEmpty(), "call statement(domain, schedule) first");
    return declarations.get(declarations.size() - 1);
  }

  private String define(String value) {
    require(value.matches("[A-Za-z_][\\w.]*"), "'" + value + "' cannot name a value");
    require(values.add(value), value + " is defined twice; a value has one definition");
    return value;
  }

  private IslMap element(String text, boolean total) {
    IslMap relation = function(current().domain(), current().opening(), text, total);
    require(!relation.rangeName().isEmpty(), "an element names its array, as in A[i]: " + text);
    return relation;
  }

  private static IslMap function(IslSet domain, String opening, String text, boolean total) {
    IslMap map = IslMap.parse(text.contains("{") ? text : opening + " -> " + text + " }");
    require(map.domain().hasSameSpace(domain), text + " does not start from " + domain.space());
    require(!map.range().isWrapping(), text + " must not have nested tuples");
    require(
        IslBudget.promptly(() -> map.intersectDomain(domain).isSingleValued()),
        text + " has several values for one instance of " + domain.name());
    require(
        !total || IslBudget.promptly(() -> domain.isSubset(map.domain())),
        text + " leaves out instances of " + domain.name());
    return map;
  }

  @Internal
  public static void require(boolean holds, String complaint) {
    if (!holds) {
      throw new PassbookException(complaint);
    }
  }
}
