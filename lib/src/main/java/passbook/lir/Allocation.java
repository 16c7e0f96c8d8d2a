package passbook.lir;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import passbook.graph.Program;
import passbook.lir.text.LirAssembler;
import passbook.lir.text.LirPrinter;
import passbook.option.Option;
import passbook.source.Internal;
import passbook.source.PassbookException;
import passbook.source.SourceText;

/**
 * Unchanged LIR, with a location for each operand and phi, and moves inserted before instructions
 * and on edges. Moves run one after another. Those on an edge run only when it is taken, as if in a
 * block of their own, so a critical edge needs no special care.
 *
 * <p>That is all that an allocator must supply. Being an allocation does not make it right: the
 * register verifier decides that. Linear scan adds its intervals and decisions.
 */
public final class Allocation {
  /** How many inserted moves store to the frame, load from it, and do neither. */
  public record Counts(int spills, int reloads, int moves) {
    @Override
    public String toString() {
      return count(spills, "spill") + ", " + count(reloads, "reload") + ", " + count(moves, "move");
    }

    private static String count(int number, String noun) {
      return number + " " + noun + (number == 1 ? "" : "s");
    }
  }

  /** An allocator's account of its work. It is asked only when someone looks. */
  public interface Account {
    default List<Interval> intervals() {
      return List.of();
    }

    default List<Interval.Fixed> fixedIntervals() {
      return List.of();
    }

    default List<AllocationDecision> decisions() {
      return List.of();
    }
  }

  private final Lir lir;
  private final @Nullable Storage[] locations;
  private final @Nullable Storage[] phiLocations;

  /** The moves before each instruction, then those on each edge. */
  private final List<List<Move>> moves;

  private final Account account;
  private final List<Option> options;

  private Allocation(Builder builder) {
    lir = builder.lir;
    locations = builder.locations.clone();
    phiLocations = builder.phiLocations.clone();
    moves = new ArrayList<>(builder.moves);
    account = builder.account;
    options = builder.options;
  }

  /** Starts an allocation with no locations and no moves. */
  public static Builder builder(Lir lir) {
    return new Builder(lir);
  }

  /** Reads the text form, for the machine given unless the text names its own. */
  public static Allocation parse(SourceText source, Machine machine) {
    return parse(source, machine, Program.NONE);
  }

  /** The same, for code that names the classes and methods of a program. */
  @Internal
  public static Allocation parse(SourceText source, Machine machine, Program program) {
    return new LirAssembler(source, machine, program).allocation();
  }

  /** Starts from this allocation, to change a location or a move. */
  public Builder toBuilder() {
    Builder builder = new Builder(lir).account(account).options(options);
    System.arraycopy(locations, 0, builder.locations, 0, locations.length);
    System.arraycopy(phiLocations, 0, builder.phiLocations, 0, phiLocations.length);
    Collections.copy(builder.moves, moves);
    return builder;
  }

  public Lir lir() {
    return lir;
  }

  public Machine machine() {
    return lir.machine();
  }

  /** Where an operand is; null for an immediate, or if the allocator gave it no place. */
  public @Nullable Storage location(int instruction, int operand) {
    return locations[lir.operandIndex(instruction, operand)];
  }

  /** Where a phi's value is on entry to its block; null if the allocator gave it no place. */
  public @Nullable Storage location(Phi phi) {
    return phiLocations[phi.value()];
  }

  public List<Move> movesBefore(int instruction) {
    return moves.get(Objects.checkIndex(instruction, lir.instructions().size()));
  }

  public List<Move> movesOn(Edge edge) {
    return moves.get(lir.instructions().size() + edge.id());
  }

  /** The intervals, by value and then by position; empty if the allocator gave none. */
  public List<Interval> intervals() {
    return account.intervals();
  }

  /** The fixed interval of each register that has one. */
  public List<Interval.Fixed> fixedIntervals() {
    return account.fixedIntervals();
  }

  /** Each register choice, split and spill, in the order in which they were made. */
  public List<AllocationDecision> decisions() {
    return account.decisions();
  }

  /** The choices of the variant that made it, by which a run compiles its callees. */
  @Internal
  public List<Option> options() {
    return options;
  }

  /** The inserted moves as they stand in the code, however often they run. */
  public Counts counts() {
    int spills = 0;
    int reloads = 0;
    int others = 0;
    for (List<Move> group : moves) {
      for (Move move : group) {
        if (move.isSpill()) {
          spills++;
        } else if (move.isReload()) {
          reloads++;
        } else {
          others++;
        }
      }
    }
    return new Counts(spills, reloads, others);
  }

  /** One instruction with its locations, as the text form has it. */
  public String describe(int instruction) {
    return new LirPrinter(lir, this).instruction(instruction);
  }

  /** The text form: the LIR with its locations and moves. */
  @Override
  public String toString() {
    return new LirPrinter(lir, this).print();
  }

  /** Collects locations and moves. Each call replaces what an earlier one said of the same spot. */
  public static final class Builder {
    private final Lir lir;
    private final @Nullable Storage[] locations;
    private final @Nullable Storage[] phiLocations;
    private final List<List<Move>> moves;
    private Account account = new Account() {};
    private List<Option> options = List.of();

    private Builder(Lir lir) {
      this.lir = lir;
      locations = new Storage[lir.operandCount()];
      phiLocations = new Storage[lir.values().size()];
      int groups = lir.instructions().size() + lir.edges().size();
      moves = new ArrayList<>(Collections.nCopies(groups, List.of()));
    }

    /** Gives a location to an operand, counted as in {@link Instruction#operands}. */
    public Builder place(int instruction, int operand, Storage storage) {
      locations[lir.operandIndex(instruction, operand)] = own(storage);
      return this;
    }

    public Builder place(Phi phi, Storage storage) {
      phiLocations[phi.value()] = own(storage);
      return this;
    }

    public Builder movesBefore(int instruction, List<Move> sequence) {
      return set(Objects.checkIndex(instruction, lir.instructions().size()), sequence);
    }

    public Builder movesOn(Edge edge, List<Move> sequence) {
      return set(lir.instructions().size() + edge.id(), sequence);
    }

    private Builder set(int group, List<Move> sequence) {
      List<Move> copy = List.copyOf(sequence);
      for (int index = 0; index < copy.size(); index++) {
        own(copy.get(index).from());
        own(copy.get(index).to());
      }
      moves.set(group, copy);
      return this;
    }

    private <T extends MoveSource> T own(T place) {
      List<Register> registers = lir.machine().registers();
      if (place instanceof Register register
          && (register.id() < 0
              || register.id() >= registers.size()
              || !register.equals(registers.get(register.id())))) {
        throw new PassbookException(register + " is not a register of " + lir.machine());
      }
      return place;
    }

    /** Adds intervals and decisions, which the interval verifier and the charts read. */
    public Builder account(Account given) {
      account = given;
      return this;
    }

    @Internal
    public Builder options(List<Option> chosen) {
      options = List.copyOf(chosen);
      return this;
    }

    public Allocation build() {
      return new Allocation(this);
    }
  }
}
