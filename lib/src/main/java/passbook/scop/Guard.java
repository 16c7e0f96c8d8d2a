package passbook.scop;

import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import passbook.isl.IslSet;
import passbook.source.Internal;

/**
 * The test in front of a SCoP. A model rests on assumptions, so a SCoP means: if the guard holds,
 * its statements, and otherwise the original code.
 *
 * @param conditions on the parameters
 * @param statements those whose accesses must not overlap: the original ones and the present ones
 */
public record Guard(List<Condition> conditions, @Internal List<Statement> statements) {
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

  /** Two arrays of which one is written. The spans that the SCoP touches in them must not meet. */
  public record Apart(ScopArray first, ScopArray second) {
    @Internal
    public Apart {}
  }

  @Internal
  public Guard {
    conditions = List.copyOf(conditions);
    statements = List.copyOf(statements);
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
            unpaired.stream()
                .filter(other -> Aliasing.mayOverlap(array.base(), other.base()))
                .forEach(other -> pairs.add(new Apart(array, other)));
          }
        });
    return pairs;
  }

  /** Whether there is nothing to test. */
  public boolean isAlwaysTrue() {
    return conditions.isEmpty() && apart().isEmpty();
  }

  Guard and(Condition another) {
    return new Guard(Stream.concat(conditions.stream(), Stream.of(another)).toList(), statements);
  }

  /** A guard that also covers what changed statements touch. */
  Guard covering(List<Statement> changed) {
    return new Guard(conditions, Stream.concat(statements.stream(), changed.stream()).toList());
  }

  /** One line, as in {@code n <= 64, so that subscripts stay in their rows}; or {@code true}. */
  @Override
  public String toString() {
    Map<String, String> others = new LinkedHashMap<>();
    for (Apart pair : apart()) {
      others.merge(
          pair.first().label(), pair.second().label(), (list, next) -> list + " or " + next);
    }
    String clauses =
        Stream.concat(
                others.entrySet().stream()
                    .map(each -> each.getKey() + " does not overlap " + each.getValue()),
                conditions.stream().map(Condition::toString))
            .collect(joining("; and "));
    return clauses.isEmpty() ? "true" : clauses;
  }
}
