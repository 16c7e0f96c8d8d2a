package passbook.zone.decision;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import passbook.ir.IrInstruction;
import passbook.ir.IrValue;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.Statement;

/**
 * A statement while forwarding changes it. New relations for scalar reads are made only at the end,
 * so that instructions can still be copied once isl's budget is spent.
 */
public final class StatementEdit {
  /**
   * An access, or the read of a scalar that is still to be made; and where it is to point instead.
   */
  public static final class Slot {
    private final @Nullable Access access;
    private final @Nullable IrValue scalar;
    private @Nullable ArrayHome home;

    private Slot(@Nullable Access access, @Nullable IrValue scalar) {
      this.access = access;
      this.scalar = scalar;
    }

    /** The value, if this still reads a scalar. */
    public Optional<IrValue> scalarRead() {
      return home == null && (access == null || access.array().isScalar())
          ? Optional.ofNullable(scalar)
          : Optional.empty();
    }

    String name() {
      return access == null ? requireNonNull(scalar).reference() : access.originalArray().name();
    }
  }

  private final Statement original;
  private final List<Slot> slots = new ArrayList<>();
  private final Deque<IrInstruction> instructions;

  public StatementEdit(Statement original) {
    this.original = original;
    this.instructions = new ArrayDeque<>(original.instructions());
    for (Access access : original.accesses()) {
      slots.add(
          new Slot(
              access,
              access.isRead() && access.originalArray().isScalar()
                  ? access.originalArray().base()
                  : null));
    }
  }

  /** The statement as it was. */
  public Statement original() {
    return original;
  }

  /** Its accesses as they now stand. */
  public List<Slot> slots() {
    return List.copyOf(slots);
  }

  /**
   * Whether it gets a value from another statement. The read of a PHI's own cell does not count.
   */
  public boolean readsFromElsewhere(IrValue value) {
    return slots.stream()
        .anyMatch(
            slot ->
                value.equals(slot.scalar)
                    && (slot.access == null
                        || slot.access.originalArray().kind() == ScopArray.Kind.VALUE));
  }

  /** Whether it has the array access of a load. */
  public boolean hasAccessFor(IrInstruction load) {
    return slots.stream()
        .anyMatch(
            slot ->
                slot.access != null
                    && !slot.access.originalArray().isScalar()
                    && load.equals(slot.access.instruction()));
  }

  /** Puts a copy of an instruction in front of the others. */
  public void prepend(IrInstruction instruction) {
    instructions.addFirst(instruction);
  }

  /** Adds the array access for a copied load, unless it has one. */
  public void ensureLoad(IrInstruction load, ArrayHome home) {
    if (!hasAccessFor(load)) {
      slots.add(0, new Slot(Access.forwardedLoad(load, home.array(), home.element()), null));
    }
  }

  /** The read of a scalar, which is added if there is none. */
  public Slot ensureRead(IrValue value) {
    for (Slot slot : slots) {
      if (value.equals(slot.scalar)) {
        return slot;
      }
    }
    slots.add(new Slot(null, value));
    return slots.get(slots.size() - 1);
  }

  /** Makes it read a value from an array, and not from its scalar. */
  public void reload(IrValue value, ArrayHome home) {
    ensureRead(value).home = home;
  }

  public void remove(Slot slot) {
    slots.remove(slot);
  }

  /** The SCoP with this statement in place of the original. */
  public Scop applyTo(Scop scop) {
    List<Access> accesses = new ArrayList<>();
    for (Slot slot : slots) {
      Access access = slot.access;
      if (access == null) {
        IrValue value = requireNonNull(slot.scalar);
        scop = scop.withScalarFor(value);
        ScopArray cell = scop.array(value, ScopArray.Kind.VALUE).orElseThrow();
        IslMap relation =
            IslMap.fromDomainAndRange(
                original.domain().universe(), IslSet.parse("{ " + cell.name() + "[] }"));
        access = Access.of(Access.Kind.READ, cell, relation, null, value);
      }
      accesses.add(
          slot.home == null ? access : access.redirected(slot.home.array(), slot.home.element()));
    }
    return scop.withStatement(
        original.withAccesses(accesses).withInstructions(List.copyOf(instructions)));
  }
}
