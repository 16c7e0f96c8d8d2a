package passbook.scop.scev;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import passbook.ir.IrBlock;
import passbook.ir.IrConstant;
import passbook.ir.IrFunction;
import passbook.ir.IrInstruction;
import passbook.ir.IrLayout;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;
import passbook.source.Interruption;

/**
 * Writes each integer and pointer of a function as a {@link Scev}. A value that it cannot see into
 * stands for itself, so every answer is right, though some say little.
 */
public final class ScalarEvolution {
  /** A longer formula is given up: sharing in the program can make it exponential. */
  private static final int LONGEST_TEXT = 2000;

  /** So is one that would multiply out to more terms than this. */
  private static final int MOST_PRODUCTS = 10_000;

  private static final int DEEPEST_SEARCH = 100;

  private final IrLayout layout;
  private final Map<IrValue, Atom.Unknown> steady;
  private final ScevAlgebra algebra = new ScevAlgebra();
  private final ScevOperations operations;
  private final TripCounts tripCounts;
  private final Map<IrValue, Scev> known = new HashMap<>();
  private final List<IrValue> history = new ArrayList<>();
  private int depth;

  public ScalarEvolution(IrFunction function) {
    this(function, Map.of());
  }

  /** Takes for granted that some loads and PHIs give what another load gave. */
  public ScalarEvolution(IrFunction function, Map<IrValue, Atom.Unknown> steady) {
    this.steady = steady;
    layout = function.layout();
    operations = new ScevOperations(this, algebra, layout);
    tripCounts = new TripCounts(this, algebra);
    // In this order operands are known before their users, so searches stay shallow.
    for (int id : function.flow().reversePostorder()) {
      IrBlock block = function.block(id);
      if (Loop.isHeader(block)) {
        tripCounts.backEdgesTaken(new Loop(block));
      }
      block.instructions().stream().filter(ScalarEvolution::handles).forEach(this::of);
    }
  }

  public static boolean handles(IrValue value) {
    return value.type().isInteger() || value.type().isPointer();
  }

  public ScevAlgebra algebra() {
    return algebra;
  }

  ScevOperations operations() {
    return operations;
  }

  /** The formula for a value where it is defined. */
  public Scev of(IrValue value) {
    Scev scev = known.get(value);
    if (scev != null) {
      return scev;
    } else if (depth > DEEPEST_SEARCH) {
      return unknown(value);
    }
    Interruption.poll();
    depth++;
    scev =
        derive(value)
            .filter(found -> found.toString().length() <= LONGEST_TEXT)
            .orElseGet(() -> unknown(value));
    depth--;
    known.put(value, scev);
    history.add(value);
    return scev;
  }

  /** The formula as a block sees it: loops that have ended give their last values, if known. */
  public Scev at(IrValue value, IrBlock scope) {
    return at(of(value), scope);
  }

  public Scev at(Scev scev, IrBlock scope) {
    if (depth > DEEPEST_SEARCH || !scev.mentions(atom -> Scev.home(atom).isPresent())) {
      return scev;
    }
    depth++;
    Map<Atom, Scev> atoms = new HashMap<>();
    double products = 0;
    for (Scev.Term term : scev.terms()) {
      double expanded = 1;
      for (Atom factor : term.factors()) {
        Scev last = atoms.computeIfAbsent(factor, atom -> at(atom, scev.bits(), scope));
        expanded *= Math.max(1, last.terms().size());
      }
      products += expanded;
    }
    depth--;
    Scev seen =
        products > MOST_PRODUCTS
            ? scev
            : scev.replace(scev.bits(), atom -> requireNonNull(atoms.get(atom)));
    return seen.toString().length() <= LONGEST_TEXT ? seen : scev;
  }

  private Scev at(Atom atom, int bits, IrBlock scope) {
    Optional<Scev> last = Optional.empty();
    if (atom instanceof Atom.Counter counter && !counter.loop().contains(scope)) {
      last =
          tripCounts
              .backEdgesTaken(counter.loop())
              .map(count -> at(algebra.unsignedResize(count, bits), scope));
    } else if (atom instanceof Atom.Applied applied) {
      List<Scev> operands = applied.operands().stream().map(operand -> at(operand, scope)).toList();
      if (!operands.equals(applied.operands())) {
        last = Optional.of(algebra.apply(applied.operator(), operands, bits));
      }
    } else if (atom instanceof Atom.Unknown unknown
        && unknown.value() instanceof IrInstruction phi
        && phi.is(IrOpcode.PHI)
        && phi.operands().size() == 1) {
      last = Optional.of(at(phi.operand(0), scope)).filter(Scev::isConstant);
    }
    return last.orElseGet(() -> Scev.of(bits, atom));
  }

  public ScevCondition comparison(IrInstruction compare, IrBlock scope) {
    return new ScevCondition(
        compare.predicate(), at(compare.operand(0), scope), at(compare.operand(1), scope));
  }

  /** The pointer that an address is an offset from. */
  public static Optional<IrValue> base(Scev address) {
    return address.terms().stream()
        .filter(term -> term.coefficient().equals(BigInteger.ONE) && term.factors().size() == 1)
        .flatMap(
            term ->
                term.factors().get(0) instanceof Atom.Unknown unknown
                    ? Stream.of(unknown.value())
                    : Stream.<IrValue>empty())
        .filter(value -> value.type().isPointer())
        .findFirst();
  }

  public Scev unknown(IrValue value) {
    IrBlock home = value instanceof IrInstruction instruction ? instruction.block() : null;
    return Scev.of(
        layout.bitsOf(value.type()), steady.getOrDefault(value, new Atom.Unknown(value, home)));
  }

  public boolean isSteady(IrValue value) {
    return steady.containsKey(value);
  }

  private Optional<Scev> derive(IrValue value) {
    int bits = layout.bitsOf(value.type());
    if (isSteady(value)) {
      return Optional.empty();
    } else if (value instanceof IrConstant.Int constant) {
      return Optional.of(Scev.constant(bits, constant.value()));
    } else if (value instanceof IrConstant.Zero) {
      return Optional.of(Scev.constant(bits, 0));
    } else if (value instanceof IrConstant.Expression expression) {
      return operations.apply(expression.operation(), expression.operands(), bits);
    } else if (value instanceof IrInstruction instruction
        && Loop.isReachable(instruction.block())) {
      return instruction.is(IrOpcode.PHI) ? phi(instruction) : operations.apply(instruction, bits);
    }
    return Optional.empty();
  }

  private Optional<Scev> phi(IrInstruction phi) {
    List<IrValue> inputs =
        phi.operands().stream().filter(input -> input != phi).distinct().toList();
    List<IrValue> defined =
        inputs.stream().filter(input -> !(input instanceof IrConstant.Undefined)).toList();
    if (Loop.isHeader(phi.block())) {
      Optional<Scev> recurrence = recurrence(phi, new Loop(phi.block()));
      if (recurrence.isPresent()) {
        return recurrence;
      }
    }
    if (defined.size() == 1 && canStandFor(defined.get(0), phi)) {
      return Optional.of(of(defined.get(0)));
    }
    return defined.isEmpty() && !inputs.isEmpty()
        ? Optional.of(of(inputs.get(0)))
        : choice(phi).or(() -> agreement(phi));
  }

  /** Redundancy elimination computes {@code i + 1} on each path, and joins the copies. */
  private Optional<Scev> agreement(IrInstruction phi) {
    IrBlock join = phi.block();
    if (Loop.isHeader(join) || phi.operands().size() < 2) {
      return Optional.empty();
    }
    Predicate<IrBlock> isAvailable =
        home ->
            home.dominates(join)
                && Loop.around(home).stream().allMatch(loop -> loop.contains(join));
    return Optional.of(of(phi.operand(0)))
        .filter(first -> phi.operands().stream().allMatch(input -> of(input).equals(first)))
        .filter(first -> !first.mentions(atom -> !Scev.home(atom).stream().allMatch(isAvailable)));
  }

  /** A PHI that closes a loop is kept, as in LLVM, even when it has one input. */
  private static boolean canStandFor(IrValue input, IrInstruction phi) {
    return !(input instanceof IrInstruction definition)
        || (definition.block() != phi.block()
            && definition.block().dominates(phi.block())
            && Loop.around(definition.block()).stream()
                .allMatch(loop -> loop.contains(phi.block())));
  }

  /** A PHI that joins the two arms of a branch is a select. */
  private Optional<Scev> choice(IrInstruction phi) {
    IrBlock join = phi.block();
    if (phi.operands().size() != 2
        || Loop.isHeader(join)
        || !phi.blocks().stream()
            .allMatch(
                from ->
                    Loop.isReachable(from) && Loop.around(from).containsAll(Loop.around(join)))) {
      return Optional.empty();
    }
    IrBlock fork = join.function().block(join.function().dominators().immediate(join.id()));
    if (!fork.terminator().is(IrOpcode.BR) || fork.successors().stream().distinct().count() != 2) {
      return Optional.empty();
    }
    List<IrValue> arms = new ArrayList<>();
    for (IrBlock arm : fork.successors()) {
      phi.blocks().stream()
          .filter(
              from ->
                  arm == join ? from == fork : isEnteredOnlyFrom(fork, arm) && arm.dominates(from))
          .forEach(from -> arms.add(phi.incoming(from)));
    }
    Predicate<Atom> unavailable =
        atom -> Scev.home(atom).filter(home -> !home.dominates(fork)).isPresent();
    if (arms.size() != 2) {
      return Optional.empty();
    }
    IrValue condition = fork.terminator().operand(0);
    if (arms.stream().noneMatch(arm -> of(arm).mentions(unavailable))) {
      return phi.blocks().stream().allMatch(from -> Loop.around(from).equals(Loop.around(join)))
          ? operations.select(condition, arms.get(0), arms.get(1))
          : operations.generalCase(condition, of(arms.get(0)), of(arms.get(1)));
    }
    return operations
        .afterGuardedLoop(condition, at(arms.get(0), join), at(arms.get(1), join))
        .filter(value -> !value.mentions(unavailable));
  }

  private static boolean isEnteredOnlyFrom(IrBlock fork, IrBlock arm) {
    return arm.predecessors().stream().allMatch(from -> from == fork || arm.dominates(from));
  }

  /** Finds what a header's PHI is in the next iteration in terms of itself, and solves for it. */
  private Optional<Scev> recurrence(IrInstruction phi, Loop loop) {
    Map<Boolean, List<IrValue>> inputs =
        phi.blocks().stream()
            .collect(
                Collectors.partitioningBy(
                    loop::contains, Collectors.mapping(phi::incoming, Collectors.toList())));
    if (inputs.values().stream().anyMatch(side -> side.stream().distinct().count() != 1)) {
      return Optional.empty();
    }
    Scev start = of(requireNonNull(inputs.get(false)).get(0));
    IrValue next = requireNonNull(inputs.get(true)).get(0);
    int mark = history.size();
    known.put(phi, unknown(phi));
    // What an inner loop adds is known from its count, as with at++ in a nest.
    Optional<Scev> solved =
        solve(loop, unknown(phi), start, of(next))
            .or(() -> solve(loop, unknown(phi), start, at(next, phi.block())));
    if (solved.isPresent()) {
      forgetSince(mark, loop);
      if (next instanceof IrInstruction increment) {
        new Promises(algebra).keepForCounter(solved.get(), phi, increment, loop);
      }
    }
    return solved;
  }

  private Optional<Scev> solve(Loop loop, Scev self, Scev start, Scev next) {
    Scev counter = Scev.of(self.bits(), new Atom.Counter(loop));
    Scev step = next.minus(self);
    if (step.isInvariantIn(loop)) {
      return Optional.of(start.plus(step.times(counter)));
    } else if (next.step(loop).isInvariantIn(loop)
        && next.start(loop).minus(next.step(loop)).equals(start)) {
      // The PHI trails another counter by one iteration.
      return Optional.of(next.minus(next.step(loop)));
    } else if (step.step(loop).isInvariantIn(loop) && step.start(loop).isInvariantIn(loop)) {
      return Optional.of(start.plus(Scev.of(self.bits(), new Atom.Total(loop, step))));
    }
    // Two constants may take turns, as with cur = 1 - cur.
    if (!start.isConstant()) {
      return Optional.empty();
    }
    Scev other = substituted(next, self, start);
    Scev isOdd = algebra.remainder(counter, Scev.constant(self.bits(), 2));
    return other.isConstant() && substituted(next, self, other).equals(start)
        ? Optional.of(start.plus(other.minus(start).times(isOdd)))
        : Optional.empty();
  }

  private Scev substituted(Scev scev, Scev unknown, Scev value) {
    return scev.replace(
        scev.bits(),
        atom ->
            atom instanceof Atom.Applied applied
                ? algebra.apply(
                    applied.operator(),
                    applied.operands().stream()
                        .map(each -> substituted(each, unknown, value))
                        .toList(),
                    scev.bits())
                : Scev.of(scev.bits(), atom).equals(unknown) ? value : Scev.of(scev.bits(), atom));
  }

  /** Drops the formulas that may have been built on a PHI's placeholder. */
  private void forgetSince(int mark, Loop loop) {
    Predicate<Atom> suspect =
        atom -> atom instanceof Atom.Unknown && Scev.home(atom).filter(loop::contains).isPresent();
    for (IrValue value : history.subList(mark, history.size())) {
      known.computeIfPresent(value, (unused, scev) -> scev.mentions(suspect) ? null : scev);
    }
  }
}
