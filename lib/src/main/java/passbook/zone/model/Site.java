package passbook.zone.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import passbook.ir.IrConstant;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;
import passbook.isl.IslMap;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.Statement;

/** An access, in its statement. */
public record Site(Statement statement, int position) {
  /** The order in which a statement's accesses run, wherever they now point. */
  public enum Phase {
    SCALAR_READS,
    LOADS_AND_STORES,
    SCALAR_WRITES;

    public static Phase of(Access access) {
      if (!access.originalArray().isScalar()) {
        return LOADS_AND_STORES;
      }
      return access.isRead() ? SCALAR_READS : SCALAR_WRITES;
    }
  }

  /** The accesses of a SCoP that pass a test, in order. */
  public static List<Site> all(Scop scop, Predicate<Access> test) {
    List<Site> sites = new ArrayList<>();
    for (Statement statement : scop.statements()) {
      for (int position = 0; position < statement.accesses().size(); position++) {
        if (test.test(statement.accesses().get(position))) {
          sites.add(new Site(statement, position));
        }
      }
    }
    return sites;
  }

  public Access access() {
    return statement.accesses().get(position);
  }

  /** {@code instance -> element}, for the instances that run. */
  public IslMap relation() {
    return access().relation().intersectDomain(statement.domain());
  }

  /** The one value that it is certain to write, if it is such a write. */
  public Optional<IrValue> storedValue() {
    Access access = access();
    if (access.kind() != Access.Kind.MUST_WRITE) {
      return Optional.empty();
    }
    return switch (access.originalArray().kind()) {
      case ARRAY, VALUE -> Optional.ofNullable(access.value());
      case PHI, EXIT_PHI ->
          access.incoming().size() == 1
              ? Optional.of(access.incoming().get(0).value())
              : Optional.empty();
    };
  }

  /** Whether it is a {@code memset} that certainly leaves zero in each of its elements. */
  public boolean fillsWithZero() {
    IrInstruction call = access().instruction();
    if (access().kind() != Access.Kind.MUST_WRITE || call == null || !call.isMemset()) {
      return false;
    }
    IrValue filler = call.arguments().get(1);
    return filler.equals(IrConstant.zeroOf(filler.type()));
  }

  /** Whether it belongs to an instruction of some kind, such as a store. */
  public boolean isMadeBy(IrOpcode opcode) {
    IrInstruction instruction = access().instruction();
    return instruction != null && instruction.is(opcode);
  }

  public boolean isIn(Statement other) {
    return statement.name().equals(other.name());
  }

  /** Whether it is certain to run before another access of its statement. */
  public boolean precedes(Site other) {
    Phase phase = Phase.of(access());
    Phase others = Phase.of(other.access());
    if (phase != others) {
      return phase.compareTo(others) < 0;
    }
    return phase == Phase.LOADS_AND_STORES && !statement.isRegion() && position < other.position;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Site site && site.isIn(statement) && site.position == position;
  }

  @Override
  public int hashCode() {
    return 31 * statement.name().hashCode() + position;
  }
}
