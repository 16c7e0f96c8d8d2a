package passbook.zone.model;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import passbook.ir.IrConstant;
import passbook.ir.IrGlobal;
import passbook.ir.IrInstruction;
import passbook.ir.IrValue;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.isl.IslUnionMap;
import passbook.scop.Scop;
import passbook.scop.ScopNames;
import passbook.scop.Statement;

/** Says which dynamic value a statement means when it uses an LLVM value. */
public final class ValueInstances {
  /** A synthesizable value, which its formula and the user's counters determine. */
  private record Formula(String expression, int counters) {}

  private final Scop scop;
  private final Timeline timeline;
  private final Map<List<String>, IslMap> definitions = new HashMap<>();
  private final Map<ValueFlow.Identity, IrValue> examples = new HashMap<>();
  private final Map<ValueFlow.Identity, String> names = new HashMap<>();
  private final ScopNames freeNames = new ScopNames(List.of());

  ValueInstances(Scop scop, Timeline timeline) {
    this.scop = scop;
    this.timeline = timeline;
  }

  /** The value instance that each instance of a statement means by a value. */
  public ValueFlow of(IrValue value, Statement user) {
    boolean isConstant = value instanceof IrConstant || value instanceof IrGlobal;
    Optional<String> formula = isConstant ? Optional.empty() : scop.expression(value, user);

    if (formula.isPresent()) {
      Formula key = new Formula(formula.get(), user.domain().dimensions());
      return flow(
          value, new ValueFlow.Identity(key, ""), user.domain().identity().withRangeName("Val"));
    } else if (!scop.contains(value)) {
      return invariant(value, user.domain());
    }
    // A forwarded copy has the value of its original, for as long as that exists.
    IrInstruction instruction = (IrInstruction) value;
    Statement definer = scop.definer(instruction).orElse(user.contains(instruction) ? user : null);
    return definer == null
        ? ValueFlow.UNKNOWN
        : flow(value, new ValueFlow.Identity(value, definer.name()), definition(user, definer));
  }

  /** A constant, or a value from outside the SCoP, as seen from some points. */
  public ValueFlow invariant(IrValue value, IslSet points) {
    return flow(
        value,
        new ValueFlow.Identity(value, ""),
        IslMap.fromDomainAndRange(points, IslSet.parse("{ Val[] }")));
  }

  private ValueFlow flow(IrValue value, ValueFlow.Identity identity, IslMap instance) {
    examples.putIfAbsent(identity, value);
    return ValueFlow.of(identity, instance);
  }

  /** From each instance of a statement to the instance of another whose value it uses. */
  public IslMap definition(Statement user, Statement definer) {
    return definitions.computeIfAbsent(
        List.of(user.name(), definer.name()), unused -> findDefinition(user, definer));
  }

  private IslMap findDefinition(Statement user, Statement definer) {
    if (user.name().equals(definer.name())) {
      return user.domain().identity();
    }
    int depth = definer.loops().size();
    boolean inDefinersLoop =
        depth <= user.loops().size() && user.loops().subList(0, depth).equals(definer.loops());
    if (!inDefinersLoop || !scop.hasOriginalSchedule()) {
      return timeline.latestBefore(user, user.domain(), List.of(definer)).get(0);
    }
    IslMap sameIteration = IslMap.fromDomainAndRange(user.domain(), definer.domain());
    for (int loop = 0;
        loop < user.domain().dimensions() && loop < definer.domain().dimensions();
        loop++) {
      sameIteration = sameIteration.equate(loop, loop);
    }
    return sameIteration;
  }

  /**
   * A flow as Polly writes it: {@code [Stmt[i] -> Val_x[]]} for an instruction, else {@code
   * Val_x[]}.
   */
  public IslUnionMap toIsl(ValueFlow flow) {
    IslUnionMap all = IslUnionMap.empty();
    for (ValueFlow.Piece piece : flow.pieces()) {
      String name = name(piece.identity());
      IslMap instance = piece.instance();
      IslMap tag = instance.projectOutOutputs(0, instance.outputDimensions()).withRangeName(name);
      all =
          all.union(
              piece.identity().definer().isEmpty()
                  ? instance.withRangeName(name)
                  : instance.rangeProduct(tag));
    }
    return all;
  }

  private String name(ValueFlow.Identity identity) {
    IrValue value = requireNonNull(examples.get(identity));
    String text =
        value instanceof IrConstant.Real real ? Double.toString(real.value()) : value.reference();
    String stem = value instanceof IrConstant ? text.replace("-", "minus_") : value.name();
    return names.computeIfAbsent(identity, unused -> freeNames.claim("Val_" + stem));
  }

  /** The LLVM value behind a tuple name that {@link #toIsl} has written. */
  public Optional<IrValue> named(String name) {
    return names.entrySet().stream()
        .filter(entry -> entry.getValue().equals(name))
        .findFirst()
        .map(entry -> examples.get(entry.getKey()));
  }
}
