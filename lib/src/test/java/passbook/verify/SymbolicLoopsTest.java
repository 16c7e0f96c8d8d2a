package passbook.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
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
import passbook.lir.Machine;

class SymbolicLoopsTest {
  /** A trace takes no short cut, so its last visit to each block shows the fixed point. */
  @ParameterizedTest
  @ValueSource(ints = {4, 8, 16})
  void theShortCutLeavesTheFixedPointAlone(int registers) {
    Allocation allocation =
        LinearScan.allocate(Pipeline.schedule(nest(9)), Machine.generic(registers));
    SymbolicMachine machine = new SymbolicMachine(allocation);
    Map<Integer, VerifierStep.State> traced = new TreeMap<>();
    SymbolicFlow.steps(machine, Integer.MAX_VALUE)
        .forEach(step -> traced.put(step.block(), step.input()));

    SymbolicFlow flow = new SymbolicFlow(machine);
    assertThat(traced).hasSize(allocation.lir().blockCount());
    traced.forEach(
        (block, state) -> assertThat(machine.describe(flow.entry(block))).isEqualTo(state));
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
