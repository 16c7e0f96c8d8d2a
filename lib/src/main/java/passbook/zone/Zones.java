package passbook.zone;

import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import passbook.ir.IrInstruction;
import passbook.ir.IrValue;
import passbook.isl.IslBudget;
import passbook.isl.IslMap;
import passbook.isl.IslOutOfBudget;
import passbook.isl.IslUnionMap;
import passbook.isl.IslUnionSet;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.Statement;
import passbook.scop.UserNames;
import passbook.source.Internal;
import passbook.source.PassbookException;
import passbook.zone.decision.PhiDecision;
import passbook.zone.model.Normalization;
import passbook.zone.model.PhiOperands;
import passbook.zone.model.Site;
import passbook.zone.model.ValueFlow;
import passbook.zone.model.Witness;
import passbook.zone.model.ZoneModel;

/**
 * What each array element is known to hold between the statements of a SCoP, symbolically and for
 * all values of the parameters. Each map is computed when it is asked for, and one that needs more
 * than the budget throws {@link IslOutOfBudget}.
 *
 * <p>A <em>timepoint</em> is a vector of the schedule, and <em>zone</em> {@code t} is the gap just
 * before timepoint {@code t}. A <em>value instance</em> names one dynamic value: {@code [Stmt[i] ->
 * Val_x[]]} is what {@code %x} was in that instance, and {@code Val_x[]} is a constant or a value
 * from outside the SCoP.
 */
public final class Zones {

  private final ZoneModel model;
  private final Map<String, List<Witness>> witnesses = new HashMap<>();
  private final IdentityHashMap<Witness, IslMap> reaches = new IdentityHashMap<>();
  private final Lookup lookup;

  private Zones(Scop scop, ZoneSetup setup) {
    model = ZoneModel.of(scop, setup);
    lookup = new Lookup(scop);
  }

  /** The zones of a SCoP. Nothing is computed yet. */
  public static Zones of(Scop scop, ZoneSetup setup) {
    return new Zones(scop, setup);
  }

  public Scop scop() {
    return model.scop();
  }

  public ZoneOptions options() {
    return model.options();
  }

  /** Every element of the arrays that the zones describe. */
  public synchronized IslUnionSet compatibleElements() {
    return ask(
        () ->
            perArray(array -> model.accessesTo(array).get(0).relation().universe().toUnion())
                .range());
  }

  /** The names of the other arrays, each with the reason that it is left out. */
  public synchronized Map<String, String> incompatibleArrays() {
    return Collections.unmodifiableMap(model.exclusions());
  }

  /** {@code [element -> zone] -> instance} that last wrote the element, may-writes included. */
  public synchronized IslUnionMap reachingDefinitions() {
    return ask(
        () -> {
          IslUnionMap instanceAt =
              scop().statements().stream()
                  .map(statement -> model.timeline().schedule(statement).reverse().toUnion())
                  .reduce(IslUnionMap.empty(), IslUnionMap::union);
          return perArray(array -> model.usage(array).lastWrite().toUnion())
              .applyRange(instanceAt)
              .coalesce();
        });
  }

  /** {@code instance -> value instance} of a value such as {@code %add}, as a statement sees it. */
  public synchronized IslUnionMap valueInstances(String value, String statement) {
    return ask(
        () ->
            model
                .values()
                .toIsl(model.values().of(lookup.value(value), lookup.statement(statement))));
  }

  /** {@code [element -> zone] -> value instance} that a write left there. */
  public synchronized IslUnionMap knownFromWrites() {
    return ask(
        () -> perArray(array -> known(array, witness -> !witness.isLoad(), Witness::recorded)));
  }

  /** {@code [element -> zone] -> value instance} that a load found there. */
  public synchronized IslUnionMap knownFromLoads() {
    return ask(() -> perArray(array -> known(array, Witness::isLoad, Witness::recorded)));
  }

  /**
   * {@code [element -> zone] -> value instance}, from writes and loads. Several may hold together.
   */
  public synchronized IslUnionMap known() {
    return ask(() -> knownFromWrites().union(knownFromLoads()));
  }

  /** Each {@code [element -> zone]} whose content is overwritten before anything reads it. */
  public synchronized IslUnionSet unused() {
    return ask(
        () ->
            model.compatibleArrays().stream()
                .map(array -> model.usage(array).unused().toUnion())
                .reduce(IslUnionSet.empty(), IslUnionSet::union));
  }

  /** As {@link #known}, with each stored PHI left as itself. */
  @Internal
  public synchronized IslUnionMap knownUnnormalized() {
    return ask(() -> perArray(array -> known(array, witness -> true, Witness::value)));
  }

  /**
   * What an element holds just before each instance of a statement, as {@code instance -> value
   * instance}. In {@code contents("A[i + 1]", "line 5")} the subscript may use the parameters, the
   * user's counters, and {@code i0, i1, ...} for the numbers of the iterations. Where a loop has no
   * counter, {@code i, j, k, l} are short for those.
   */
  public synchronized IslUnionMap contents(String element, String statement) {
    return ask(
        () -> {
          Statement user = lookup.statement(statement);
          ScopArray array = lookup.array(element);
          IslMap touched = lookup.element(element, user);
          if (model.exclusions().containsKey(array.name())) {
            throw new PassbookException(
                UserNames.of(scop())
                    .sentence(
                        array.name()
                            + " is not analysed: "
                            + model.exclusions().get(array.name())));
          }
          IslUnionMap held = known(array, witness -> true, Witness::recorded);
          return touched
              .rangeProduct(model.timeline().schedule(user))
              .toUnion()
              .applyRange(held)
              .coalesce()
              .gistParams(model.parameters());
        });
  }

  /** {@code PHI's instance -> instance} that supplied its value, for a PHI such as {@code %sum}. */
  public synchronized IslUnionMap incoming(String phi) {
    return ask(
        () -> {
          IrInstruction found = lookup.phi(phi, model.phiEdges().phis());
          IslUnionMap incoming = IslUnionMap.empty();
          for (IslMap edge : model.phiEdges().incoming(found)) {
            incoming = incoming.union(edge);
          }
          return incoming.gistParams(scop().context().definedBehaviour());
        });
  }

  /** What normalisation makes of each PHI that a statement reads, in order. */
  @Internal
  public synchronized List<PhiDecision> phiDecisions() {
    return ask(() -> model.phiEdges().phis().stream().map(this::decision).toList());
  }

  private PhiDecision decision(IrInstruction phi) {
    Normalization phis = model.normalization();
    return new PhiDecision(
        phi,
        model.phiEdges().statementOf(phi),
        phis.outcome(phi),
        model
            .values()
            .toIsl(model.phiEdges().isTraceable(phi) ? phis.received(phi) : ValueFlow.UNKNOWN),
        model.values().toIsl(phis.isNormalized(phi) ? phis.image(phi) : ValueFlow.UNKNOWN));
  }

  /** The PHIs that reach themselves through PHIs alone. */
  public List<IrInstruction> recursivePhis() {
    return model.phiEdges().phis().stream().filter(PhiOperands::isRecursive).toList();
  }

  /** The PHIs that normalisation sees through; none when it is off. */
  public synchronized List<IrInstruction> normalizedPhis() {
    return ask(
        () ->
            model.phiEdges().phis().stream().filter(model.normalization()::isNormalized).toList());
  }

  /**
   * {@code PHI's value instance -> value instance} that it equals. No normalised PHI is on the
   * right.
   */
  public synchronized IslUnionMap normalization() {
    return ask(
        () -> {
          IslUnionMap map = IslUnionMap.empty();
          for (IrInstruction phi : normalizedPhis()) {
            IslUnionMap own =
                model.values().toIsl(model.values().of(phi, model.phiEdges().statementOf(phi)));
            map =
                map.union(
                    own.reverse()
                        .applyRange(model.values().toIsl(model.normalization().image(phi))));
          }
          IslUnionSet onBothSides = map.domain().universe().intersect(map.range());
          if (!onBothSides.isEmpty()) {
            throw new PassbookException("normalisation left a normalised PHI: " + onBothSides);
          }
          return map.gistParams(scop().context().definedBehaviour());
        });
  }

  /**
   * The LLVM value that a tuple such as {@code Val_add} stands for, in a map that was asked for.
   */
  public synchronized Optional<IrValue> value(String tupleName) {
    return model.values().named(tupleName);
  }

  /** Counts of arrays and PHIs. A normalisation is one scalar read whose value it changes. */
  public synchronized Map<String, Integer> statistics() {
    return ask(
        () -> {
          List<IrInstruction> normalized = normalizedPhis();
          Map<String, Integer> counts = new LinkedHashMap<>();
          counts.put("Compatible arrays", model.compatibleArrays().size());
          counts.put("Incompatible arrays", model.exclusions().size());
          counts.put("Recursive PHIs", recursivePhis().size());
          counts.put("Normalizable PHIs", normalized.size());
          counts.put(
              "PHI normalizations",
              Site.all(
                      scop(),
                      access ->
                          access.isRead()
                              && access.originalArray().isScalar()
                              && access.originalArray().base() instanceof IrInstruction value
                              && normalized.contains(value))
                  .size());
          return Collections.unmodifiableMap(counts);
        });
  }

  /** The answer to one question, within the budget. */
  private <T> T ask(Supplier<T> question) {
    try {
      return IslBudget.run(options().budgetFor(scop()), question);
    } catch (IslOutOfBudget spent) {
      throw spent.explained(
          "the zones of "
              + scop().function().name()
              + " are too complex for a budget of "
              + options().budget()
              + " isl operations; raise it with ZoneOptions.DEFAULT.withBudget(N), or --budget N");
    }
  }

  /** What some of an array's witnesses reveal, with their values in one form. */
  private IslUnionMap known(
      ScopArray array, Predicate<Witness> counts, Function<Witness, ValueFlow> form) {
    IslUnionMap known = IslUnionMap.empty();
    for (Witness witness :
        witnesses.computeIfAbsent(array.name(), unused -> model.contents().witnesses(array))) {
      if (counts.test(witness)) {
        IslMap reach = reaches.computeIfAbsent(witness, model.contents()::reach);
        known = known.union(model.values().toIsl(form.apply(witness).through(reach)));
      }
    }
    return known.coalesce();
  }

  private IslUnionMap perArray(Function<ScopArray, IslUnionMap> part) {
    return model.compatibleArrays().stream()
        .map(part)
        .reduce(IslUnionMap.empty(), IslUnionMap::union);
  }

  /** The counts, then the known contents, one relation a line. */
  @Override
  public synchronized String toString() {
    try {
      return ask(this::describe);
    } catch (IslOutOfBudget spent) {
      return String.valueOf(spent.getMessage());
    }
  }

  private String describe() {
    StringBuilder text =
        new StringBuilder("zones of " + scop().function().name() + " " + scop().region() + "\n");
    statistics().forEach((label, count) -> text.append("  " + label + ": " + count + "\n"));
    incompatibleArrays()
        .forEach((array, reason) -> text.append("  " + array + " is left out: " + reason + "\n"));
    Map<String, IslUnionMap> sections = new LinkedHashMap<>();
    sections.put("known from writes", knownFromWrites());
    sections.put("known from loads", knownFromLoads());
    sections.put("normalisation", normalization());
    sections.forEach(
        (title, map) -> {
          text.append(title).append('\n');
          map.maps()
              .forEach(part -> text.append("  " + part.gistParams(model.parameters()) + "\n"));
        });
    return text.toString();
  }
}
