package passbook.scop.scev;

import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.ir.IrBlock;
import passbook.ir.IrValue;
import passbook.source.Spelling;

/** A factor of a {@link Scev} that is not itself a sum or a product. */
public sealed interface Atom {
  /** The expressions directly inside. */
  default List<Scev> operands() {
    return List.of();
  }

  /**
   * A value that scalar evolution cannot see into: an argument, a load, most PHIs.
   *
   * @param home the block in which it takes a new value, if there is one
   */
  record Unknown(IrValue value, @Nullable IrBlock home) implements Atom {
    @Override
    public String toString() {
      return value.reference();
    }
  }

  /** The number of times that a loop has gone round since it was entered. */
  record Counter(Loop loop) implements Atom {
    @Override
    public String toString() {
      return "{0,+,1}<" + loop.header() + ">";
    }
  }

  /** The total so far of a step that changes with the loop, as {@code k} in {@code k += i}. */
  record Total(Loop loop, Scev step) implements Atom {
    @Override
    public List<Scev> operands() {
      return List.of(step);
    }

    @Override
    public String toString() {
      return "{0,+," + step + "}<" + loop.header() + ">";
    }
  }

  /** A cast, division, minimum or maximum, whose result is {@code bits} wide. */
  record Applied(Operator operator, List<Scev> operands, int bits) implements Atom {
    public Scev first() {
      return operands.get(0);
    }

    public Scev second() {
      return operands.get(1);
    }

    @Override
    public String toString() {
      String word = Spelling.of(operator);
      return operands.size() == 1
          ? "(" + word + " i" + first().bits() + " " + first() + " to i" + bits + ")"
          : "(" + first() + " " + word + " " + second() + ")";
    }
  }

  /** What an {@link Applied} computes. */
  enum Operator {
    TRUNC,
    ZEXT,
    SEXT,
    PTRTOINT,
    UDIV,
    SMAX,
    SMIN,
    UMAX,
    UMIN
  }
}
