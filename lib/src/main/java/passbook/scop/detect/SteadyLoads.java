package passbook.scop.detect;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import passbook.ir.IrBlock;
import passbook.ir.IrFlag;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;
import passbook.scop.scev.Atom;
import passbook.scop.scev.Effects;
import passbook.scop.scev.Loop;
import passbook.scop.scev.ScalarEvolution;
import passbook.scop.scev.Scev;

/**
 * Finds the sizes and pointers that a region loads from fixed places, as in {@code i < v->length}.
 *
 * <p>LLVM loads them again after every store that might alias, and joins the copies with PHIs. Here
 * all copies are one value, which can be a parameter. The guard sees to it that no such place is
 * overwritten.
 */
final class SteadyLoads {
  private record Place(IrValue base, Scev offset) {}

  private final Region region;
  private final ScalarEvolution evolution;
  private final Map<IrValue, Atom.Unknown> steady = new HashMap<>();

  private SteadyLoads(Region region, ScalarEvolution evolution) {
    this.region = region;
    this.evolution = evolution;
  }

  /** For each such load or PHI, the first load of its place. */
  static Map<IrValue, Atom.Unknown> of(Region region, ScalarEvolution evolution) {
    return new SteadyLoads(region, evolution).find();
  }

  private Map<IrValue, Atom.Unknown> find() {
    List<IrInstruction> code =
        Stream.concat(region.loadsAhead().stream(), region.instructions().stream()).toList();
    Set<Place> data = new HashSet<>();
    for (IrInstruction access : code) {
      if (Effects.isLoadOrStore(access)) {
        place(access)
            .filter(place -> access.is(IrOpcode.STORE) || !isFixed(place.offset()))
            .map(place -> new Place(place.base(), place.offset().only(Scev.Term::isConstant)))
            .ifPresent(data::add);
      }
    }
    Map<List<Object>, Atom.Unknown> firsts = new HashMap<>();
    for (int known = -1; known < steady.size(); ) {
      known = steady.size();
      for (IrInstruction each : code) {
        if (each.is(IrOpcode.PHI)) {
          onlySource(each).ifPresent(first -> steady.put(each, first));
        } else if (each.is(IrOpcode.LOAD)
            && ScalarEvolution.handles(each)
            && !each.has(IrFlag.VOLATILE)) {
          place(each)
              .filter(place -> isFixed(place.offset()) && !data.contains(place))
              .filter(place -> !region.defines(place.base()) || steady.containsKey(place.base()))
              .map(place -> firsts.computeIfAbsent(List.of(place, each.type()), key -> atom(each)))
              .ifPresent(first -> steady.put(each, first));
        }
      }
    }
    return steady;
  }

  private Optional<Place> place(IrInstruction access) {
    Scev address = evolution.of(access.address());
    return ScalarEvolution.base(address)
        .map(
            base ->
                new Place(
                    steady.containsKey(base) ? steady.get(base).value() : base,
                    address.minus(evolution.unknown(base))));
  }

  private boolean isFixed(Scev offset) {
    return !offset.mentions(atom -> Scev.home(atom).filter(region::contains).isPresent());
  }

  /** The one steady value that reaches a PHI, through any number of others. */
  private Optional<Atom.Unknown> onlySource(IrInstruction phi) {
    Set<Atom.Unknown> sources = new HashSet<>();
    Set<IrValue> seen = new HashSet<>();
    Deque<IrValue> pending = new ArrayDeque<>(List.of(phi));
    while (!pending.isEmpty()) {
      IrValue value = pending.pop();
      if (steady.containsKey(value)) {
        sources.add(steady.get(value));
      } else if (!(value instanceof IrInstruction next
          && next.is(IrOpcode.PHI)
          && region.defines(next))) {
        return Optional.empty();
      } else if (seen.add(next)) {
        next.operands().forEach(pending::push);
      }
    }
    return sources.size() == 1 ? sources.stream().findAny() : Optional.empty();
  }

  /** It may change between passages through the region, so its home is the way in. */
  private Atom.Unknown atom(IrInstruction load) {
    IrBlock home = region.defines(load) ? region.entry() : load.block();
    if (Loop.isHeader(home) && region.contains(new Loop(home))) {
      home = home.function().block(home.function().dominators().immediate(home.id()));
    }
    return new Atom.Unknown(load, home);
  }
}
