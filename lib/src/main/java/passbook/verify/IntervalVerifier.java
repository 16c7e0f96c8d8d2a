package passbook.verify;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import passbook.cfg.IntList;
import passbook.lir.Allocation;
import passbook.lir.Edge;
import passbook.lir.Instruction;
import passbook.lir.Lir;
import passbook.lir.Move;
import passbook.lir.Operand;
import passbook.lir.Phi;
import passbook.lir.Register;
import passbook.lir.Storage;
import passbook.lir.Value;
import passbook.source.Interruption;

/**
 * Graal's register verifier of 2015. It follows which unsplit interval each register holds, through
 * a first-in, first-out work list of blocks, and stops at the first read that finds another.
 *
 * <p>Requires the allocator's own intervals, and trusts them. Its blind spots are kept, to be set
 * against the {@link SymbolicVerifier}:
 *
 * <ul>
 *   <li>It tracks no slots, so a missing spill or a shared slot passes.
 *   <li>A move's target gets the label that the move claims, whatever the source held.
 *   <li>A block's label defines its phis, so a wrong or missing move for a phi passes.
 *   <li>Only a call destroys registers, and an alive operand is checked before results are written.
 *   <li>It checks no constraint and no width.
 * </ul>
 */
public final class IntervalVerifier {
  private final Allocation allocation;
  private final Lir lir;
  private final IntervalClaims claims;
  private final StepRecorder recorder;
  private final Map<Integer, int[]> inputs = new HashMap<>();
  private final Set<Integer> workList = new LinkedHashSet<>();
  private final List<IntervalVerdict.Visit> visits = new ArrayList<>();
  private Optional<IntervalVerdict.Mismatch> error = Optional.empty();

  private IntervalVerifier(Allocation allocation, StepRecorder recorder) {
    this.recorder = recorder;
    this.allocation = allocation;
    lir = allocation.lir();
    claims = new IntervalClaims(allocation);
  }

  /** Runs to the first error. Fails if the allocation has no intervals. */
  public static IntervalVerdict verify(Allocation allocation) {
    return new IntervalVerifier(allocation, new StepRecorder(0)).run();
  }

  static List<VerifierStep> steps(Allocation allocation, int limit) {
    StepRecorder recorder = new StepRecorder(limit);
    new IntervalVerifier(allocation, recorder).run();
    return recorder.steps();
  }

  private IntervalVerdict run() {
    arrive(0, IntList.filled(lir.machine().registers().size(), Value.NONE));
    while (!workList.isEmpty() && error.isEmpty()) {
      Interruption.poll();
      int block = workList.iterator().next();
      workList.remove(block);
      visit(block);
    }
    return new IntervalVerdict(allocation, visits, error);
  }

  private void visit(int block) {
    int[] state = Objects.requireNonNull(inputs.get(block)).clone();
    IntervalState input = new IntervalState(lir, state);
    for (Phi phi : lir.phis(block)) {
      define(state, claims.place(phi.value(), lir.start(block)), phi.value());
    }
    for (int index = lir.first(block); index <= lir.last(block) && error.isEmpty(); index++) {
      move(state, allocation.movesBefore(index), index, null);
      execute(state, index);
    }
    for (Edge edge : lir.edgesFrom(block)) {
      int[] leaving = state.clone();
      move(leaving, allocation.movesOn(edge), lir.last(block), edge);
      if (error.isEmpty()) {
        follow(edge.to(), leaving);
      }
    }
    visits.add(new IntervalVerdict.Visit(block, input, new IntervalState(lir, state)));
    if (recorder.wantsMore()) {
      recorder.visited(block, input.describe(), describe(state), List.copyOf(workList));
    }
  }

  private void follow(int block, int[] state) {
    if (!recorder.wantsMore()) {
      arrive(block, state);
      return;
    }
    Optional<VerifierStep.State> before =
        Optional.ofNullable(inputs.get(block)).map(this::describe);
    arrive(block, state);
    VerifierStep.State after = describe(Objects.requireNonNull(inputs.get(block)));
    recorder.met(new VerifierStep.Meet(block, before, describe(state), after));
  }

  private VerifierStep.State describe(int[] state) {
    return new IntervalState(lir, state).describe();
  }

  /** The first arrival copies its state. A later one blanks each register that disagrees. */
  private void arrive(int block, int[] state) {
    int[] known = inputs.putIfAbsent(block, state);
    if (known == null) {
      workList.add(block);
      return;
    }
    for (int register = 0; register < known.length; register++) {
      if (known[register] != Value.NONE && known[register] != state[register]) {
        known[register] = Value.NONE;
        workList.add(block);
      }
    }
  }

  private void move(int[] state, List<Move> moves, int instruction, @Nullable Edge edge) {
    for (int index = 0; index < moves.size(); index++) {
      Move move = moves.get(index);
      AllocationSite site = new AllocationSite(instruction, edge, index);
      // A register that an earlier move of the group wrote is a temporary, and names no interval.
      if (move.from() instanceof Register source
          && moves.subList(0, index).stream().noneMatch(earlier -> earlier.to().equals(source))) {
        List<Integer> owners = claims.owners(source, claims.departure(site));
        if (!owners.isEmpty() && !owners.contains(state[source.id()])) {
          fail(state, site, source, 0, owners.get(0));
        }
      }
      if (move.to() instanceof Register target) {
        define(state, target, claims.label(move, target, site));
      }
    }
  }

  private void execute(int[] state, int index) {
    Instruction instruction = lir.instruction(index);
    check(state, index, Operand.Role.INPUT);
    if (instruction.isCall()) {
      lir.machine().callerSaved().forEach(register -> define(state, register, Value.NONE));
    }
    check(state, index, Operand.Role.ALIVE);
    for (Operand operand : instruction.operands()) {
      if (!operand.isRead()) {
        define(state, claims.place(index, operand), operand.value());
      }
    }
  }

  private void check(int[] state, int index, Operand.Role role) {
    List<Operand> operands = lir.instruction(index).operands();
    for (int number = 0; number < operands.size(); number++) {
      Operand operand = operands.get(number);
      if (operand.role() == role
          && operand.value() != Value.NONE
          && claims.place(index, operand) instanceof Register register
          && state[register.id()] != operand.value()) {
        fail(state, AllocationSite.of(index), register, number, operand.value());
      }
    }
  }

  /** After an error, the state stays as the error found it. */
  private void define(int[] state, @Nullable Storage place, int value) {
    if (error.isEmpty() && place instanceof Register register) {
      state[register.id()] = value;
    }
  }

  private void fail(
      int[] state, AllocationSite site, Register register, int operand, int expected) {
    if (error.isEmpty()) {
      Optional<Value> found = new IntervalState(lir, state).in(register);
      int block = lir.blockOf(site.instruction());
      error =
          Optional.of(
              new IntervalVerdict.Mismatch(
                  site, block, register, operand, lir.value(expected), found));
    }
  }
}
