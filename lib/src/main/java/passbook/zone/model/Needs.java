package passbook.zone.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import passbook.ir.IrConstant;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.Statement;
import passbook.source.Interruption;

/**
 * The accesses and instructions that some roots depend on: the marking half of mark and sweep. An
 * instruction is marked in each statement apart, since forwarding copies instructions.
 */
public final class Needs {
  private record Copy(String statement, IrInstruction instruction) {}

  private final Scop scop;
  private final Map<String, List<Site>> writesByArray = new HashMap<>();
  private final Set<Site> accesses = new HashSet<>();
  private final Set<Copy> instructions = new HashSet<>();
  private final Deque<Runnable> pending = new ArrayDeque<>();

  /** Nothing is needed until a root is added. */
  public Needs(Scop scop) {
    this.scop = scop;
    for (Site write : Site.all(scop, Access::isWrite)) {
      writesByArray
          .computeIfAbsent(write.access().array().name(), unused -> new ArrayList<>())
          .add(write);
    }
  }

  /** Marks an access, and all that it depends on. */
  public void add(Site root) {
    mark(root);
    followAll();
  }

  /** Marks an instruction of a statement, and all that it depends on. */
  public void add(Statement statement, IrInstruction root) {
    mark(statement, root);
    followAll();
  }

  public boolean includes(Site site) {
    return accesses.contains(site);
  }

  public boolean includes(Statement statement, IrInstruction instruction) {
    return instructions.contains(new Copy(statement.name(), instruction));
  }

  private void followAll() {
    while (!pending.isEmpty()) {
      Interruption.poll();
      pending.pop().run();
    }
  }

  private void mark(Site site) {
    if (accesses.add(site)) {
      pending.push(() -> follow(site.statement(), site.access()));
    }
  }

  private void mark(Statement statement, IrInstruction instruction) {
    if (instructions.add(new Copy(statement.name(), instruction))) {
      pending.push(() -> follow(statement, instruction));
    }
  }

  private void follow(Statement statement, Access access) {
    if (access.isRead()) {
      // By the array in force, so a redirected read lets go of its scalar.
      if (access.array().isScalar()) {
        writesByArray.getOrDefault(access.array().name(), List.of()).forEach(this::mark);
      }
      return;
    }
    switch (access.originalArray().kind()) {
      case ARRAY -> mark(statement, requireNonNull(access.instruction()));
      case VALUE -> use(statement, requireNonNull(access.value()));
      default -> access.incoming().forEach(edge -> use(statement, edge.value()));
    }
  }

  private void follow(Statement statement, IrInstruction instruction) {
    if (instruction.is(IrOpcode.PHI) && instruction.block() == statement.entry()) {
      markReads(statement, ScopArray.Kind.PHI, instruction);
      return;
    }
    instruction.operands().forEach(operand -> use(statement, operand));
    markAll(
        statement,
        access -> !access.originalArray().isScalar() && instruction.equals(access.instruction()));
  }

  private void use(Statement statement, IrValue value) {
    if (value instanceof IrConstant || scop.isSynthesizable(value, statement)) {
      return;
    }
    if (!markReads(statement, ScopArray.Kind.VALUE, value) && scop.contains(value)) {
      mark(statement, (IrInstruction) value);
    }
  }

  private boolean markReads(Statement statement, ScopArray.Kind kind, IrValue value) {
    return markAll(
        statement,
        access ->
            access.isRead()
                && access.originalArray().kind() == kind
                && access.originalArray().base().equals(value));
  }

  /** Marks the accesses that pass a test, and says whether there is one. */
  private boolean markAll(Statement statement, Predicate<Access> test) {
    boolean found = false;
    for (int position = 0; position < statement.accesses().size(); position++) {
      if (test.test(statement.accesses().get(position))) {
        mark(new Site(statement, position));
        found = true;
      }
    }
    return found;
  }
}
