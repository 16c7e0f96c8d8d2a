package passbook.course.alloc;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import passbook.alloc.resolve.ParallelMoves;
import passbook.course.Marking;
import passbook.graph.Kind;
import passbook.lir.Machine;
import passbook.lir.Move;
import passbook.lir.MoveSource;
import passbook.lir.Register;
import passbook.lir.RegisterClass;
import passbook.lir.Storage;

/** Judges a resolver of parallel moves by running its moves on registers that hold their names. */
public final class ResolverJudge {
  private static final int RANDOM_SETS = 300;
  private static final Machine MACHINE = Machine.generic(9);
  private static final List<Register> REGISTERS = MACHINE.registers(RegisterClass.of(Kind.INT));
  private static final List<Kind> KINDS = List.of(Kind.INT, Kind.LONG, Kind.REF);

  /** Each pair of digits is a move: its target's number, then its source's. */
  private static final List<String> CHAINS_AND_FANS =
      List.of(
          "",
          "10",
          "10 21",
          "21 10",
          "10 20",
          "10 21 32",
          "32 21 10",
          "21 10 32",
          "21 32 10",
          "10 21 31 40");

  private static final List<String> CYCLES =
      List.of("01 10", "01 12 20", "01 10 20", "01 10 23 32");

  private static final String TO_ITSELF = "00";

  private final BiFunction<List<Move>, Register, List<Move>> resolver;
  private final Register spare;
  private final Marking marking;

  private ResolverJudge(
      BiFunction<List<Move>, Register, List<Move>> resolver, Register spare, Marking marking) {
    this.spare = spare;
    this.resolver = resolver;
    this.marking = marking;
  }

  public static void judge(BiFunction<List<Move>, Register, List<Move>> resolver, Marking marking) {
    ResolverJudge judge = new ResolverJudge(resolver, REGISTERS.get(REGISTERS.size() - 1), marking);
    marking.part(
        "Chains and fans", 1, () -> CHAINS_AND_FANS.forEach(digits -> judge.check(parse(digits))));
    marking.part("Cycles", 1, () -> CYCLES.forEach(digits -> judge.check(parse(digits))));
    marking.lastPart(
        "Any moves, of any kinds",
        2,
        () -> {
          judge.check(parse(TO_ITSELF));
          Random random = marking.random(6);
          for (int count = 0; count < RANDOM_SETS; count++) {
            Register spare = REGISTERS.get(count % REGISTERS.size());
            new ResolverJudge(resolver, spare, marking).check(randomSet(spare, random));
          }
        });
    int sets = CHAINS_AND_FANS.size() + CYCLES.size() + 1 + RANDOM_SETS;
    marking.remark("Right on " + sets + " sets of moves.");
  }

  private void check(List<Move> parallel) {
    List<Move> sequence = resolve(parallel);
    Optional<String> mistake = mistake(parallel, sequence);
    if (mistake.isPresent()) {
      throw marking.wrong(shrink(parallel, mistake.get()));
    }
    List<Move> builtIn = ParallelMoves.sequence(parallel, MACHINE, spare::equals, 0);
    marking.count("Moves emitted", sequence.size(), builtIn.size());
  }

  /** Drops moves for as long as the answer stays wrong, and gives the last mistake. */
  private String shrink(List<Move> parallel, String mistake) {
    for (Move dropped : parallel) {
      List<Move> fewer = parallel.stream().filter(move -> !move.equals(dropped)).toList();
      Optional<String> smaller = mistake(fewer, resolve(fewer));
      if (smaller.isPresent()) {
        return shrink(fewer, smaller.get());
      }
    }
    return mistake;
  }

  private List<Move> resolve(List<Move> parallel) {
    marking.trying(spell(parallel));
    List<Move> sequence = resolver.apply(new ArrayList<>(parallel), spare);
    marking.require(
        sequence != null && sequence.stream().allMatch(Objects::nonNull),
        "For " + spell(parallel) + " it returned null, where a list of moves is wanted.");
    return sequence;
  }

  private Optional<String> mistake(List<Move> parallel, List<Move> sequence) {
    String story =
        "For "
            + spell(parallel)
            + " at once, with "
            + spare
            + " spare, it gave "
            + spell(sequence)
            + ".\n";
    Map<MoveSource, Kind> kinds = new HashMap<>();
    parallel.forEach(move -> kinds.put(move.from(), move.kind()));
    Map<MoveSource, MoveSource> held = new HashMap<>();
    for (Move move : sequence) {
      if (!REGISTERS.contains(move.from()) || !REGISTERS.contains(move.to())) {
        return Optional.of(story + "Only r0 to r" + (REGISTERS.size() - 1) + " may be used.");
      }
      MoveSource value = held.getOrDefault(move.from(), move.from());
      if (kinds.getOrDefault(value, move.kind()) != move.kind()) {
        return Optional.of(
            story
                + ("The old value of " + value + " is of the kind " + kinds.get(value))
                + (", but its move to " + move.to() + " is of the kind " + move.kind() + "."));
      }
      held.put(move.to(), value);
    }
    Map<Storage, MoveSource> wanted = new HashMap<>();
    parallel.forEach(move -> wanted.put(move.to(), move.from()));
    for (Register register : allBut(spare)) {
      MoveSource expected = wanted.getOrDefault(register, register);
      MoveSource found = held.getOrDefault(register, register);
      if (!found.equals(expected)) {
        return Optional.of(
            story
                + (register + " should end with the old value of " + expected)
                + (", but has that of " + found + "."));
      }
    }
    return Optional.empty();
  }

  /** Half of the sets permute registers, so that long cycles and several cycles are common. */
  private static List<Move> randomSet(Register spare, Random random) {
    List<Register> targets = new ArrayList<>(allBut(spare));
    Collections.shuffle(targets, random);
    int size = 2 + random.nextInt(targets.size() - 1);
    List<Register> sources = new ArrayList<>(targets.subList(0, size));
    Collections.shuffle(sources, random);
    List<Kind> kinds = random.ints(REGISTERS.size(), 0, KINDS.size()).mapToObj(KINDS::get).toList();
    boolean permutes = random.nextBoolean();
    List<Move> moves = new ArrayList<>();
    for (int index = 0; index < size; index++) {
      Register source =
          permutes || random.nextBoolean()
              ? sources.get(index)
              : targets.get(random.nextInt(targets.size()));
      moves.add(new Move(source, targets.get(index), kinds.get(REGISTERS.indexOf(source))));
    }
    return moves;
  }

  private static List<Register> allBut(Register spare) {
    return REGISTERS.stream().filter(register -> !register.equals(spare)).toList();
  }

  private static List<Move> parse(String digits) {
    return Pattern.compile("(\\d)(\\d)")
        .matcher(digits)
        .results()
        .map(pair -> new Move(register(pair.group(2)), register(pair.group(1)), Kind.INT))
        .toList();
  }

  private static Register register(String digit) {
    return REGISTERS.get(Integer.parseInt(digit));
  }

  private static String spell(List<Move> moves) {
    return moves.stream()
        .map(move -> move.to() + " <- " + move.from())
        .collect(joining(", ", "[", "]"));
  }
}
