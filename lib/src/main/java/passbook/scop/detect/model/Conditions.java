package passbook.scop.detect.model;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import passbook.ir.IrBlock;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrPredicate;
import passbook.ir.IrValue;
import passbook.isl.IslSet;
import passbook.scop.detect.Candidate;
import passbook.scop.scev.Atom;
import passbook.scop.scev.Junction;
import passbook.scop.scev.Loop;
import passbook.scop.scev.ScalarEvolution;
import passbook.scop.scev.ScevCondition;

/** Turns the branch that ends a block into one set of iterations for each successor. */
final class Conditions {
  private final ScalarEvolution evolution;
  private final Parameters parameters;
  private final AffineWriter writer;
  private final IrBlock block;
  private final int dimensions;

  Conditions(Candidate candidate, Parameters parameters, AffineWriter writer, IrBlock block) {
    this.evolution = candidate.evolution();
    this.parameters = parameters;
    this.writer = writer;
    this.block = block;
    this.dimensions = candidate.region().loopsAround(block).size();
  }

  List<IslSet> bySuccessor() {
    IrInstruction branch = block.terminator();
    if (branch.operands().isEmpty()) {
      return List.of(where("true"));
    } else if (branch.is(IrOpcode.BR)) {
      IslSet taken = holds(branch.operand(0));
      return List.of(taken, taken.complement());
    }
    String value = writer.write(evolution.at(branch.operand(0), block));
    List<IslSet> cases =
        branch.operands().stream()
            .skip(1)
            .map(label -> where(value + " = " + evolution.of(label)))
            .toList();
    IslSet otherwise = cases.stream().reduce(where("true"), IslSet::subtract);
    return Stream.concat(Stream.of(otherwise), cases.stream()).toList();
  }

  IslSet holds(IrValue condition) {
    Optional<Junction> junction = Junction.of(condition);
    if (junction.isPresent()) {
      return holds(junction.get()).coalesce();
    } else if (condition instanceof IrInstruction choice && choice.is(IrOpcode.SELECT)) {
      IslSet first = holds(choice.operand(0));
      return holds(choice.operand(1))
          .intersect(first)
          .union(holds(choice.operand(2)).subtract(first));
    } else if (condition instanceof IrInstruction test && test.is(IrOpcode.ICMP)) {
      return holds(evolution.comparison(test, block));
    }
    // Read as signed, a single bit is 0 or -1.
    return where(writer.write(evolution.at(condition, block)) + " < 0");
  }

  private IslSet holds(Junction junction) {
    IslSet left = holds(junction.left());
    left = junction.negatesLeft() ? left.complement() : left;
    IslSet right = holds(junction.right());
    return switch (junction.kind()) {
      case AND -> left.intersect(right);
      case OR -> left.union(right);
      case XOR -> left.subtract(right).union(right.subtract(left));
    };
  }

  private IslSet holds(ScevCondition test) {
    String less = test.isStrict() ? " < " : " <= ";
    if (test.isUnsigned()) {
      // A negative number is a huge one, and so is not below a bound that is not negative.
      ScevCondition ascending = test.ascending();
      if (isTestForOutside(ascending)) {
        return holds(ascending.negated()).complement();
      }
      String value = writer.write(ascending.left());
      return where("0 <= " + value + less + writer.writeNonNegative(ascending.right()));
    }
    String left = writer.write(test.left());
    String right = writer.write(test.right());
    if (test.isEquality()) {
      IslSet equal = where(left + " = " + right);
      return test.predicate() == IrPredicate.EQ ? equal : equal.complement();
    }
    return where(test.isGreater() ? right + less + left : left + less + right);
  }

  /** LLVM writes {@code y - 1 < 0 || y - 1 >= h} as one test, whose bound is on the left. */
  private boolean isTestForOutside(ScevCondition ascending) {
    return !ascending.left().mentions(Atom.Counter.class::isInstance)
        && ascending.right().mentions(Atom.Counter.class::isInstance)
        && ascending.right().terms().stream().anyMatch(term -> term.coefficient().signum() < 0)
        && Loop.around(block).stream().noneMatch(loop -> loop.exiting().contains(block));
  }

  private IslSet where(String condition) {
    return parameters.points(dimensions, condition);
  }
}
