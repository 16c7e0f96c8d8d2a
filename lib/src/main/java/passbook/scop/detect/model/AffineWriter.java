package passbook.scop.detect.model;

import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import passbook.ir.IrBlock;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.scop.detect.Candidate;
import passbook.scop.detect.Rejected;
import passbook.scop.detect.Rejection;
import passbook.scop.scev.Atom;
import passbook.scop.scev.Loop;
import passbook.scop.scev.Range;
import passbook.scop.scev.Scev;
import passbook.scop.scev.ScevAlgebra;

/**
 * Writes affine {@link Scev}s in isl's syntax, as one block sees them.
 *
 * <p>isl's integers have no bounds, and the program's wrap round. A type of a few bits is given its
 * true, modular meaning. For a wider one the writer notes the hazard: the condition under which the
 * two would differ, which the model then assumes does not arise.
 */
final class AffineWriter {
  private static final int WIDEST_MODULAR = 7;

  /** A dividend is written up to three times, so nested divisions grow exponentially. */
  private static final int LONGEST_DIVIDEND = 10_000;

  private final Candidate candidate;
  private final ScevAlgebra algebra;
  private final Parameters parameters;
  private final IrBlock scope;
  private final Map<Scev, String> written = new HashMap<>();
  private final Set<String> hazards = new LinkedHashSet<>();

  AffineWriter(Candidate candidate, Parameters parameters, IrBlock scope) {
    this.candidate = candidate;
    this.algebra = candidate.evolution().algebra();
    this.parameters = parameters;
    this.scope = scope;
  }

  Set<String> hazards() {
    return hazards;
  }

  /** The value, read as signed. */
  String write(Scev scev) {
    String text = written.get(scev);
    if (text == null) {
      text = signed(scev);
      written.put(scev, text);
    }
    return text;
  }

  private String signed(Scev scev) {
    if (scev.isConstant()) {
      return "(" + scev.constant() + ")";
    }
    String sum = sum(scev);
    if (scev.bits() <= WIDEST_MODULAR && !algebra.hasNoSignedWrap(scev)) {
      BigInteger half = BigInteger.ONE.shiftLeft(scev.bits() - 1);
      return "(((" + sum + " + " + half + ") mod " + half.shiftLeft(1) + ") - " + half + ")";
    }
    noteWrapping(scev);
    return sum;
  }

  /** The value, read as unsigned. */
  String writeUnsigned(Scev scev) {
    if (scev.bits() <= WIDEST_MODULAR) {
      return "(" + sum(scev) + " mod " + BigInteger.ONE.shiftLeft(scev.bits()) + ")";
    }
    return writeNonNegative(scev);
  }

  /** The value, assumed to be the same whether read as signed or as unsigned. */
  String writeNonNegative(Scev scev) {
    String text = write(scev);
    hazards.add(text + " < 0");
    return text;
  }

  void assumeWithin(Scev scev, Range range) {
    noteOutside(write(scev), range);
  }

  /** Counters go first, from the inside out, since Polly numbers its parameters in that order. */
  private String sum(Scev scev) {
    ToIntFunction<Scev.Term> depth =
        term -> scev.only(term::equals).innermostLoop().map(Loop::depth).orElse(0);
    return scev.terms().stream()
        .sorted(
            Comparator.comparingInt(depth)
                .reversed()
                .thenComparingInt(term -> -term.factors().size()))
        .map(
            term ->
                term.factors().isEmpty()
                    ? "(" + term.coefficient() + ")"
                    : "(" + term.coefficient() + " * " + product(term.factors(), scev.bits()) + ")")
        .collect(joining(" + ", "(0 + ", scev.isZero() ? "0)" : ")"));
  }

  /** Like Polly, looks at a recurrence, at what it has added so far, and at its start. */
  private void noteWrapping(Scev scev) {
    if (scev.isConstant()) {
      return;
    }
    Optional<Loop> loop = scev.innermostLoop();
    boolean isLone =
        scev.terms().size() == 1
            && scev.terms().get(0).coefficient().equals(BigInteger.ONE)
            && loop.filter(candidate.region()::contains).isEmpty();
    if (!isLone && !algebra.hasNoSignedWrap(scev)) {
      noteOutside(sum(scev), scev.bits());
      loop.ifPresent(found -> noteOutside(sum(scev.minus(scev.start(found))), scev.bits()));
    }
    if (loop.isPresent()) {
      noteWrapping(scev.start(loop.get()));
    } else if (scev.terms().size() > 1) {
      scev.terms().forEach(term -> noteWrapping(scev.only(term::equals)));
    }
  }

  private void noteOutside(String text, int bits) {
    noteOutside(text, Range.signed(bits));
  }

  private void noteOutside(String text, Range range) {
    hazards.add(text + " < " + range.low());
    hazards.add(text + " > " + range.high());
  }

  private String product(List<Atom> factors, int bits) {
    Atom atom = factors.get(0);
    if (factors.size() == 1) {
      Optional<IrInstruction> division = candidate.affinity().signedDivision(atom);
      if (division.isPresent()) {
        return signedDivision(division.get());
      } else if (candidate.affinity().choice(atom).isPresent()) {
        return choice(candidate.affinity().choice(atom).get());
      } else if (atom instanceof Atom.Counter counter
          && candidate.region().contains(counter.loop())) {
        return "i" + candidate.region().loopsAround(scope).indexOf(counter.loop());
      } else if (atom instanceof Atom.Applied applied
          && !candidate.affinity().isBeyondIsl(applied)) {
        return applied(applied);
      }
    }
    return parameters.nameOf(Scev.product(bits, factors));
  }

  private String applied(Atom.Applied applied) {
    Scev first = applied.first();
    return switch (applied.operator()) {
      case SEXT, PTRTOINT -> write(first);
      case ZEXT -> writeUnsigned(first);
      case TRUNC -> truncated(write(first), applied.bits());
      case UDIV -> floor(writeUnsigned(first), applied.second().unsignedConstant());
      case SMAX -> "(max(" + write(first) + ", " + write(applied.second()) + "))";
      case SMIN -> "(min(" + write(first) + ", " + write(applied.second()) + "))";
      case UMAX -> "(max(" + writeUnsigned(first) + ", " + writeUnsigned(applied.second()) + "))";
      case UMIN -> "(min(" + writeUnsigned(first) + ", " + writeUnsigned(applied.second()) + "))";
    };
  }

  private String truncated(String text, int bits) {
    if (bits > WIDEST_MODULAR) {
      noteOutside(text, bits);
    }
    return text;
  }

  private String choice(IrInstruction select) {
    IrInstruction compare = (IrInstruction) select.operand(0);
    List<String> parts =
        Stream.of(compare.operand(0), compare.operand(1), select.operand(1), select.operand(2))
            .map(part -> write(candidate.evolution().of(part)))
            .toList();
    String relation =
        switch (compare.predicate()) {
          case EQ -> " = ";
          case NE -> " != ";
          case SLT -> " < ";
          case SLE -> " <= ";
          case SGT -> " > ";
          default -> " >= ";
        };
    return Cases.choice(parts.get(0) + relation + parts.get(1), parts.get(2), parts.get(3));
  }

  /** C rounds towards zero, and isl downwards. */
  private String signedDivision(IrInstruction division) {
    String dividend = write(candidate.evolution().of(division.operand(0)));
    if (dividend.length() > LONGEST_DIVIDEND) {
      throw new Rejected(
          Rejection.Reason.TOO_COMPLEX,
          division,
          division.reference() + " nests too many divisions");
    }
    BigInteger divisor = candidate.evolution().of(division.operand(1)).constant();
    String quotient =
        "("
            + floor("max(" + dividend + ", 0)", divisor.abs())
            + " - "
            + floor("max(0 - " + dividend + ", 0)", divisor.abs())
            + ")";
    return division.is(IrOpcode.SDIV)
        ? "(" + divisor.signum() + " * " + quotient + ")"
        : "(" + dividend + " - " + divisor.abs() + " * " + quotient + ")";
  }

  static String floor(String dividend, Number divisor) {
    return "(floor((" + dividend + ")/" + divisor + "))";
  }
}
