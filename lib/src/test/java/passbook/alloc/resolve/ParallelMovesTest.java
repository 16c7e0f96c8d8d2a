package passbook.alloc.resolve;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import passbook.graph.Kind;
import passbook.lir.Machine;
import passbook.lir.Move;
import passbook.lir.MoveSource;
import passbook.lir.Register;
import passbook.lir.RegisterClass;
import passbook.lir.Slot;
import passbook.lir.Storage;

class ParallelMovesTest {
  private final Machine machine = Machine.generic(3);

  @Test
  void aSequenceHasTheEffectOfItsParallelMoves() {
    List<Storage> places = new ArrayList<>(machine.registers(RegisterClass.INTEGER));
    IntStream.range(0, 8).forEach(index -> places.add(Slot.spill(8 * index, 8)));
    for (int seed = 0; seed < 1000; seed++) {
      Random random = new Random(seed);
      List<Storage> sources = new ArrayList<>(places);
      Collections.shuffle(sources, random);
      Map<Storage, MoveSource> expected = new LinkedHashMap<>();
      List<Move> moves = new ArrayList<>();
      for (int index = 0; index < places.size(); index++) {
        Storage from = sources.get(random.nextInt(4) == 0 ? 0 : index);
        boolean moved = random.nextInt(6) > 0;
        expected.put(places.get(index), moved ? from : places.get(index));
        if (moved) {
          moves.add(new Move(from, places.get(index), Kind.LONG));
        }
      }
      Map<MoveSource, MoveSource> state = new HashMap<>();
      places.forEach(place -> state.put(place, place));
      for (Move move : ParallelMoves.sequence(moves, machine, register -> false, 64)) {
        assertThat(move.from() instanceof Slot && move.to() instanceof Slot).isFalse();
        state.put(move.to(), state.get(move.from()));
      }
      assertThat(state).as("seed %d", seed).containsAllEntriesOf(expected);
    }
  }

  @Test
  void aSwapUsesAFreeRegisterIfThereIsOne() {
    List<Register> registers = machine.registers();
    List<Move> swap =
        List.of(
            new Move(registers.get(0), registers.get(1), Kind.INT),
            new Move(registers.get(1), registers.get(0), Kind.INT));
    assertThat(ParallelMoves.sequence(swap, machine, register -> true, 0))
        .hasToString("[move.int r2 <- r0, move.int r0 <- r1, move.int r1 <- r2]");
  }
}
