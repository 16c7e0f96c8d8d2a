package passbook.verify.registers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import passbook.alloc.LinearScan;
import passbook.experiment.Pipeline;
import passbook.graph.Condition;
import passbook.graph.Field;
import passbook.graph.Graph;
import passbook.graph.GraphBuilder;
import passbook.graph.build.GraphValue;
import passbook.graph.build.GraphVariable;
import passbook.lir.Allocation;
import passbook.lir.Edge;
import passbook.lir.Machine;
import passbook.verify.SymbolicVerifier;

class DeepLoopsTest {

  @ParameterizedTest
  @ValueSource(ints = {4, 8, 16})
  void theShortCutLeavesTheFixedPointAlone(int registers) {
    Allocation allocation =
        LinearScan.allocate(Pipeline.schedule(nest(12)), Machine.generic(registers));
    SymbolicVerifier verifier = new SymbolicVerifier();
    FixedPoint found = new FixedPoint(verifier, allocation);
    plainFixedPoint(verifier, allocation)
        .forEach(
            (block, state) ->
                assertThat(found.input(block).describe()).isEqualTo(state.describe()));
    assertThat(SymbolicVerifier.verify(allocation).steps(Integer.MAX_VALUE))
        .as("the steps show the short cut")
        .flatMap(VerifierStep::meets)
        .anyMatch(meet -> meet.before().isEmpty() && !meet.after().equals(meet.arriving()));
  }

  private static Map<Integer, LocationState> plainFixedPoint(
      SymbolicAnalysis rules, Allocation allocation) {
    Map<Integer, LocationState> inputs = new TreeMap<>(Map.of(0, LocationState.empty(allocation)));
    Map<Integer, LocationState> before = Map.of();
    while (!inputs.equals(before)) {
      before = new TreeMap<>(inputs);
      for (Edge edge : allocation.lir().edges()) {
        LocationState state =
            FixedPoint.through(
                rules, Objects.requireNonNull(inputs.get(edge.from())).copy(), edge.from());
        inputs.merge(
            edge.to(),
            FixedPoint.along(rules, state, edge),
            (known, arriving) -> known.combine(arriving, Names::intersect));
      }
    }
    return inputs;
  }

  /**
   * Each loop has a counter, and a flag that a round sets to the constant with which it began, or
   * to another.
   */
  private static Graph nest(int depth) {
    GraphBuilder code = new GraphBuilder("nest");
    Field count = code.field("Box", "count", "int");
    GraphValue box = code.parameter("box", "Box");
    GraphValue limit = code.parameter("limit", int.class);
    for (int level = 0; level < depth; level++) {
      GraphVariable index = code.variable("i" + level, 0);
      GraphVariable flag = code.variable("flag" + level, 0);
      code.beginLoop().breakIf(index.get(), Condition.GE, limit);
      code.write(box, count, flag.get());
      index.set(index.get().plus(1));
      flag.set(code.constant(level % 2));
    }
    for (int level = 0; level < depth; level++) {
      code.endLoop();
    }
    return code.returns(limit).build();
  }
}
