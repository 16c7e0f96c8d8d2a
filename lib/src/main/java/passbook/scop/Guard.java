package passbook.scop;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;
import passbook.isl.IslSet;
import passbook.scop.bridge.JavaMethod;
import passbook.source.Internal;

/**
 * The test in front of a SCoP. A model rests on assumptions, so a SCoP means: if the guard holds,
 * its statements, and otherwise the original code.
 *
 * @param conditions on the parameters
 * @param bounds on the subscripts of Java's arrays
 * @param statements those whose accesses must not overlap: the original ones and the present ones
 * @param javaMethod the original code, if that is Java. Nothing that it reaches may be null
 * @param steadyLoads those of sizes and pointers, whose places must not be written
 */
public record Guard(
    List<Condition> conditions,
    @Internal List<Bound> bounds,
    @Internal List<Statement> statements,
    @Internal Optional<JavaMethod> javaMethod,
    @Internal List<IrInstruction> steadyLoads) {
  /**
   * The values of the parameters under which one kind of assumption is true.
   *
   * @param purpose what they ensure, as in {@code no number wraps round}
   */
  public record Condition(IslSet values, String purpose) {
    /** A bound, and neither a coefficient nor a later term of a sum. */
    private static final Pattern LONG_NUMBER =
        Pattern.compile("(?<=^|[=<>rd] |\\()-?\\d{10,}(?![\\w*])");

    @Internal
    public Condition {}

    @Override
    public String toString() {
      String text = values.toString();
      String formula = text.substring(text.indexOf(':') + 1, text.lastIndexOf('}')).strip();
      return LONG_NUMBER.matcher(formula).replaceAll(number -> asPower(number.group()))
          + ", so that "
          + purpose;
    }

    /** The limits of the integer types are easier to read as {@code 2^31 - 1}. */
    private static String asPower(String digits) {
      BigInteger number = new BigInteger(digits);
      int exponent = number.abs().add(BigInteger.TEN).bitLength() - 1;
      BigInteger rest = number.subtract(BigInteger.valueOf(number.signum()).shiftLeft(exponent));
      String power = (number.signum() < 0 ? "-2^" : "2^") + exponent;
      if (rest.abs().compareTo(BigInteger.TEN) > 0) {
        return digits;
      }
      return rest.signum() == 0 ? power : power + (rest.signum() < 0 ? " - " : " + ") + rest.abs();
    }
  }

  /**
   * An index must lie from 0 up to a length. It is {@code (s0 * z0 + s1) * z1 + s2} and so on,
   * where no size {@code z} may be negative.
   *
   * @param subscripts the values that each {@code s} takes, as sets of one dimension
   * @param sizes the one value of each {@code z}; none for an affine index
   */
  @Internal
  public record Bound(IrValue length, List<IslSet> subscripts, List<IslSet> sizes) {}

  /**
   * Two arrays of which the first is written. The spans that the SCoP touches in them must not
   * meet. An array that is paired with itself must have distinct rows.
   */
  public record Apart(ScopArray first, ScopArray second) {
    @Internal
    public Apart {}
  }

  @Internal
  public Guard {
    conditions = List.copyOf(conditions);
    bounds = List.copyOf(bounds);
    statements = List.copyOf(statements);
    steadyLoads = List.copyOf(steadyLoads);
  }

  @Internal
  public Guard(List<Condition> conditions, List<Statement> statements) {
    this(conditions, List.of(), statements, Optional.empty(), List.of());
  }

  /** The values of the parameters that pass. */
  public IslSet sizes() {
    return conditions.stream()
        .map(Condition::values)
        .reduce(IslSet.parse("{ : }"), IslSet::intersect);
  }

  /** The pairs that might overlap, for all that the program says. */
  public List<Apart> apart() {
    Map<ScopArray, Boolean> isWritten = new LinkedHashMap<>();
    statements.stream()
        .flatMap(statement -> statement.accesses().stream())
        .filter(access -> !access.array().isScalar())
        .forEach(access -> isWritten.merge(access.array(), access.isWrite(), Boolean::logicalOr));
    List<ScopArray> unpaired = new ArrayList<>(isWritten.keySet());
    List<Apart> pairs = new ArrayList<>();
    isWritten.forEach(
        (array, written) -> {
          if (written) {
            unpaired.remove(array);
            Stream.concat(Stream.of(array).filter(ScopArray::hasRows), unpaired.stream())
                .filter(other -> Aliasing.mayOverlap(array, other))
                .forEach(other -> pairs.add(new Apart(array, other)));
          }
        });
    return pairs;
  }

  /** Whether there is nothing to test. */
  public boolean isAlwaysTrue() {
    return clauses().isEmpty();
  }

  /**
   * Whether the statements reach an array through a pointer in memory, which they might overwrite.
   */
  @Internal
  public boolean followsPointers() {
    return javaMethod.isEmpty()
        && statements.stream()
            .flatMap(statement -> statement.accesses().stream())
            .map(Access::array)
            .anyMatch(
                array ->
                    array.hasRows()
                        || (!array.isScalar()
                            && array.base() instanceof IrInstruction load
                            && load.is(IrOpcode.LOAD)));
  }

  Guard and(Condition another) {
    return new Guard(
        Stream.concat(conditions.stream(), Stream.of(another)).toList(),
        bounds,
        statements,
        javaMethod,
        steadyLoads);
  }

  /** A guard that also covers what changed statements touch. */
  Guard covering(List<Statement> changed) {
    return new Guard(
        conditions,
        bounds,
        Stream.concat(statements.stream(), changed.stream()).toList(),
        javaMethod,
        steadyLoads);
  }

  /** One line, as in {@code n <= 64, so that subscripts stay in their rows}; or {@code true}. */
  @Override
  public String toString() {
    return isAlwaysTrue() ? "true" : String.join("; and ", clauses());
  }

  private List<String> clauses() {
    List<String> clauses = new ArrayList<>();
    if (javaMethod.filter(method -> !method.nonNull().isEmpty()).isPresent()) {
      clauses.add("nothing is null");
    }
    if (!bounds.isEmpty()) {
      clauses.add("subscripts are in bounds");
    }
    javaMethod.stream()
        .flatMap(method -> method.rectangular().stream())
        .distinct()
        .forEach(array -> clauses.add("the rows of " + array + " are equally long"));
    Map<String, String> others = new LinkedHashMap<>();
    for (Apart pair : apart()) {
      String written = pair.first().label();
      if (pair.first().equals(pair.second())) {
        clauses.add("the rows of " + written + " are distinct");
      } else {
        others.merge(written, pair.second().label(), (list, next) -> list + " or " + next);
      }
    }
    others.forEach((written, list) -> clauses.add(written + " does not overlap " + list));
    if (!steadyLoads.isEmpty()) {
      clauses.add("no size or pointer that it loads is overwritten");
    } else if (followsPointers()) {
      clauses.add("no pointer to an array is overwritten");
    }
    conditions.forEach(condition -> clauses.add(condition.toString()));
    return clauses;
  }
}
