package passbook.scop.scev;

import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.ir.IrBlock;
import passbook.ir.IrConstant;
import passbook.ir.IrType;

/**
 * A scalar evolution: an integer or address as a polynomial in {@link Atom}s, modulo 2^bits.
 *
 * <p>LLVM's recurrence <code>{a,+,b}&lt;L&gt;</code> is {@code a + b * counter(L)} here. Terms are
 * kept collected and sorted, so equal polynomials have equal texts.
 */
public final class Scev {
  /** A coefficient times a product of atoms, which is empty in the constant term. */
  public record Term(BigInteger coefficient, List<Atom> factors) {
    public boolean isConstant() {
      return factors.isEmpty();
    }

    @Override
    public String toString() {
      List<String> parts = new ArrayList<>(factors.stream().map(Atom::toString).toList());
      if (parts.isEmpty() || !coefficient.equals(BigInteger.ONE)) {
        parts.add(0, coefficient.toString());
      }
      return parenthesised(parts, " * ");
    }
  }

  private final int bits;
  private final List<Term> terms;
  private final String text;

  /** The sum of some terms, in any order. */
  public Scev(int bits, List<Term> summands) {
    Map<String, Term> collected = new TreeMap<>();
    for (Term term : summands) {
      List<Atom> factors =
          term.factors().stream().sorted(Comparator.comparing(Atom::toString)).toList();
      collected.merge(
          factors.stream().map(Atom::toString).collect(joining(" ")),
          new Term(term.coefficient(), factors),
          (left, right) -> new Term(left.coefficient().add(right.coefficient()), factors));
    }
    this.bits = bits;
    terms =
        collected.values().stream()
            .map(term -> new Term(wrap(term.coefficient(), bits), term.factors()))
            .filter(term -> term.coefficient().signum() != 0)
            .toList();
    text =
        terms.isEmpty() ? "0" : parenthesised(terms.stream().map(Term::toString).toList(), " + ");
  }

  public static Scev constant(int bits, BigInteger value) {
    return new Scev(bits, List.of(new Term(value, List.of())));
  }

  public static Scev constant(int bits, long value) {
    return constant(bits, BigInteger.valueOf(value));
  }

  public static Scev product(int bits, List<Atom> factors) {
    return new Scev(bits, List.of(new Term(BigInteger.ONE, factors)));
  }

  public static Scev of(int bits, Atom atom) {
    return product(bits, List.of(atom));
  }

  public int bits() {
    return bits;
  }

  public List<Term> terms() {
    return terms;
  }

  public Scev plus(Scev other) {
    return new Scev(bits, Stream.concat(terms.stream(), other.terms.stream()).toList());
  }

  Scev plus(long addend) {
    return plus(constant(bits, addend));
  }

  public Scev minus(Scev other) {
    return plus(other.times(-1));
  }

  public Scev times(long factor) {
    return times(constant(bits, factor));
  }

  public Scev times(Scev other) {
    List<Term> products = new ArrayList<>();
    for (Term left : terms) {
      for (Term right : other.terms) {
        List<Atom> factors =
            Stream.concat(left.factors().stream(), right.factors().stream()).toList();
        products.add(new Term(left.coefficient().multiply(right.coefficient()), factors));
      }
    }
    return new Scev(bits, products);
  }

  public boolean isZero() {
    return terms.isEmpty();
  }

  public boolean isConstant() {
    return terms.stream().allMatch(Term::isConstant);
  }

  /** The constant term, read as signed. */
  public BigInteger constant() {
    return !isZero() && terms.get(0).factors().isEmpty()
        ? terms.get(0).coefficient()
        : BigInteger.ZERO;
  }

  /** The constant term, read as unsigned. */
  public BigInteger unsignedConstant() {
    return constant().mod(BigInteger.ONE.shiftLeft(bits));
  }

  /** The atom, if that is all there is. */
  public Optional<Atom> asAtom() {
    return terms.size() == 1
            && terms.get(0).coefficient().equals(wrap(BigInteger.ONE, bits))
            && terms.get(0).factors().size() == 1
        ? Optional.of(terms.get(0).factors().get(0))
        : Optional.empty();
  }

  /** The sum of the terms that pass a test. */
  public Scev only(Predicate<Term> test) {
    return new Scev(bits, terms.stream().filter(test).toList());
  }

  /** The sum of the terms that hold all of some factors, each with those factors taken out. */
  public Scev dividedBy(List<Atom> divisor) {
    List<Term> quotient = new ArrayList<>();
    for (Term term : terms) {
      List<Atom> rest = new ArrayList<>(term.factors());
      if (divisor.stream().allMatch(rest::remove)) {
        quotient.add(new Term(term.coefficient(), rest));
      }
    }
    return new Scev(bits, quotient);
  }

  /** What one iteration of a loop adds. */
  public Scev step(Loop loop) {
    return dividedBy(List.of(new Atom.Counter(loop)));
  }

  /** The terms that a loop's counter does not multiply. */
  public Scev start(Loop loop) {
    return only(term -> !term.factors().contains(new Atom.Counter(loop)));
  }

  /** The deepest loop whose counter multiplies a term. */
  public Optional<Loop> innermostLoop() {
    return terms.stream()
        .flatMap(term -> term.factors().stream())
        .flatMap(
            atom ->
                atom instanceof Atom.Counter counter
                    ? Stream.of(counter.loop())
                    : Stream.<Loop>empty())
        .max(Comparator.comparingInt(Loop::depth));
  }

  /** Whether some atom, however deep, passes a test. */
  public boolean mentions(Predicate<Atom> test) {
    return terms.stream()
        .flatMap(term -> term.factors().stream())
        .anyMatch(
            atom ->
                test.test(atom)
                    || atom.operands().stream().anyMatch(inner -> inner.mentions(test)));
  }

  public boolean isInvariantIn(Loop loop) {
    return !mentions(atom -> home(atom).filter(loop::contains).isPresent());
  }

  /** The block in which an atom takes a new value, if there is one. */
  public static Optional<IrBlock> home(Atom atom) {
    return atom instanceof Atom.Unknown unknown
        ? Optional.ofNullable(unknown.home())
        : loopOf(atom).map(Loop::header);
  }

  /** The loop that a counter or a total goes with. */
  public static Optional<Loop> loopOf(Atom atom) {
    if (atom instanceof Atom.Counter counter) {
      return Optional.of(counter.loop());
    }
    return atom instanceof Atom.Total total ? Optional.of(total.loop()) : Optional.empty();
  }

  /** The same polynomial at some width, with an expression in place of each outermost atom. */
  Scev replace(int width, Function<Atom, Scev> replacement) {
    Scev sum = constant(width, 0);
    for (Term term : terms) {
      Scev product = constant(width, term.coefficient());
      for (Atom factor : term.factors()) {
        product = product.times(replacement.apply(factor));
      }
      sum = sum.plus(product);
    }
    return sum;
  }

  /** The same atoms at a greater width, with the coefficients read as signed or as unsigned. */
  Scev widened(int width, boolean signed) {
    BigInteger modulus = BigInteger.ONE.shiftLeft(bits);
    return new Scev(
        width,
        terms.stream()
            .map(term -> signed ? term : new Term(term.coefficient().mod(modulus), term.factors()))
            .toList());
  }

  /** The largest number of bits that are zero at the low end of every value. */
  int trailingZeros() {
    return terms.stream().mapToInt(term -> term.coefficient().getLowestSetBit()).min().orElse(bits);
  }

  private static BigInteger wrap(BigInteger value, int bits) {
    return new IrConstant.Int(new IrType.Int(bits), value).value();
  }

  private static String parenthesised(List<String> parts, String operator) {
    return parts.size() == 1 ? parts.get(0) : "(" + String.join(operator, parts) + ")";
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Scev scev && bits == scev.bits && text.equals(scev.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  @Override
  public String toString() {
    return text;
  }
}
