package passbook.scop.names;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import passbook.ir.IrBlock;
import passbook.ir.IrFunction;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;
import passbook.scop.scev.Atom;
import passbook.scop.scev.Loop;
import passbook.scop.scev.ScalarEvolution;
import passbook.scop.scev.Scev;

/** The user's counter of each loop of a function: a variable that goes up or down by a constant. */
final class Counters {
  /** In iteration {@code t}, from 0, the variable is {@code start + step * t}. */
  record Induction(IrInstruction value, String name, Scev start, long step) {}

  private final ScalarEvolution evolution;
  private final Map<IrBlock, Induction> byHeader = new HashMap<>();
  private final Set<String> names = new HashSet<>();

  Counters(IrFunction function, SourceLines lines) {
    evolution = new ScalarEvolution(function);
    for (IrBlock block : function.blocks()) {
      if (Loop.isHeader(block)) {
        Loop loop = new Loop(block);
        // LLVM may move an addition from ahead of a PHI to behind it, and the variable with it.
        block.instructions().stream()
            .filter(
                value ->
                    value.variable().isPresent()
                        && value.type().isInteger()
                        && ScalarEvolution.handles(value))
            .filter(
                value ->
                    value.is(IrOpcode.PHI)
                        || value.operands().stream().anyMatch(block.phis()::contains))
            .sorted(Comparator.comparing(value -> !isTested(value, loop)))
            .flatMap(value -> induction(value, value.variable().orElseThrow(), loop).stream())
            .findFirst()
            .or(() -> countdown(loop, lines))
            .ifPresent(found -> byHeader.put(block, found));
      }
    }
    byHeader.values().forEach(found -> names.add(found.name()));
  }

  /** Whether the loop's exit compares a PHI, or the next value of it. */
  private static boolean isTested(IrInstruction phi, Loop loop) {
    return loop.exiting().stream()
        .flatMap(block -> block.terminator().operands().stream())
        .anyMatch(
            test ->
                test instanceof IrInstruction compare
                    && compare.operands().stream()
                        .anyMatch(
                            side ->
                                side == phi
                                    || (side instanceof IrInstruction
                                        && phi.operands().contains(side))));
  }

  /**
   * Where it moves the subtraction of {@code i = n - 1} into the loop, it may lose the variable.
   */
  private Optional<Induction> countdown(Loop loop, SourceLines lines) {
    Optional<String> name =
        loop.latches().stream()
            .flatMap(latch -> lines.countdown(latch.terminator()).stream())
            .findFirst();
    return loop.header().instructions().stream()
        .filter(value -> value.is(IrOpcode.ADD) && loop.header().phis().contains(value.operand(0)))
        .flatMap(value -> name.flatMap(known -> induction(value, known, loop)).stream())
        .filter(found -> found.step() == -1 && found.start().constant().intValue() == -1)
        .findFirst();
  }

  private Optional<Induction> induction(IrInstruction value, String name, Loop loop) {
    Scev formula = evolution.at(value, loop.header());
    Scev step = formula.step(loop);
    return step.isConstant()
            && !step.isZero()
            && step.constant().bitLength() < Integer.SIZE
            && formula.start(loop).isInvariantIn(loop)
        ? Optional.of(new Induction(value, name, formula.start(loop), step.constant().longValue()))
        : Optional.empty();
  }

  Optional<Induction> of(IrBlock header) {
    return Optional.ofNullable(byHeader.get(header));
  }

  /** Whether a value is what a counter starts from or goes on to, and no PHI. */
  boolean isOtherValueOfCounter(IrInstruction value) {
    return value.variable().filter(names::contains).isPresent()
        && !value.is(IrOpcode.PHI)
        && of(value.block()).filter(counter -> counter.value() == value).isEmpty();
  }

  /** The name by which a loop's iterations are counted if the user has no counter. */
  static String numbered(Loop loop) {
    return "i" + (loop.depth() - 1);
  }

  /** What an element was called in the iteration before. */
  String oneIterationAgo(String element, Loop loop) {
    Induction counter = byHeader.get(loop.header());
    String name = counter == null ? numbered(loop) : counter.name();
    return Notation.rewrite(
        element, Map.of(name, Sum.of(name).plus(counter == null ? -1 : -counter.step())));
  }

  /** An integer in terms of the user's counters, if it follows from the iterations of loops. */
  Optional<Sum> formula(IrInstruction value, Function<IrValue, String> names) {
    return Optional.of(value)
        .filter(integer -> integer.type().isInteger() && ScalarEvolution.handles(integer))
        .map(integer -> evolution.at(integer, integer.block()))
        .filter(formula -> formula.innermostLoop().isPresent())
        .flatMap(formula -> sum(formula, atom -> spell(atom, names)));
  }

  private Optional<Sum> spell(Atom atom, Function<IrValue, String> names) {
    if (atom instanceof Atom.Counter counter) {
      return Optional.of(iteration(counter.loop(), names));
    }
    return atom instanceof Atom.Unknown unknown
        ? Optional.of(Sum.of(Phrase.enclosed(names.apply(unknown.value()))))
        : Optional.empty();
  }

  /** The number of a loop's iteration, in terms of its counter. */
  Sum iteration(Loop loop, Function<IrValue, String> names) {
    Induction counter = byHeader.get(loop.header());
    Optional<Sum> start =
        counter == null ? Optional.empty() : sum(counter.start(), atom -> spell(atom, names));
    if (counter == null || start.isEmpty()) {
      return Sum.of(numbered(loop));
    }
    Sum gone =
        Sum.of(counter.name()).plus(start.get().times(-1)).times(Long.signum(counter.step()));
    return Math.abs(counter.step()) == 1 ? gone : gone.with("/", Sum.of(Math.abs(counter.step())));
  }

  /**
   * A formula in which some atoms have a meaning. Casts are passed over, since a SCoP's guard sees
   * to it that they change nothing.
   */
  static Optional<Sum> sum(Scev formula, Function<Atom, Optional<Sum>> meaning) {
    Sum total = Sum.of(0);
    for (Scev.Term term : formula.terms()) {
      Sum product = Sum.of(term.coefficient());
      for (Atom factor : term.factors()) {
        Optional<Sum> known = meaning.apply(factor).or(() -> applied(factor, meaning));
        if (known.isEmpty()) {
          return known;
        }
        product = product.times(known.get());
      }
      total = total.plus(product);
    }
    return Optional.of(total);
  }

  private static Optional<Sum> applied(Atom atom, Function<Atom, Optional<Sum>> meaning) {
    List<Sum> operands =
        atom.operands().stream().flatMap(operand -> sum(operand, meaning).stream()).toList();
    if (!(atom instanceof Atom.Applied applied) || operands.size() < atom.operands().size()) {
      return Optional.empty();
    }
    Sum first = operands.get(0);
    return switch (applied.operator()) {
      case ZEXT, SEXT -> Optional.of(first);
      case TRUNC -> Optional.of(first).filter(whole -> applied.bits() >= Integer.SIZE);
      case SMAX, UMAX -> Optional.of(first.extreme("max", operands.get(1)));
      case SMIN, UMIN -> Optional.of(first.extreme("min", operands.get(1)));
      case UDIV -> Optional.of(Sum.of("floor(" + first.with("/", operands.get(1)) + ")"));
      default -> Optional.empty();
    };
  }

  Scev formulaOf(IrValue value) {
    return evolution.of(value);
  }
}
