package passbook.run;

import org.jspecify.annotations.Nullable;
import passbook.graph.Kind;
import passbook.graph.Op;
import passbook.graph.Opcode;

/** An operation with the slots of its operands. Its names are resolved when it is first taken. */
final class Step {
  static final int NONE = -1;

  final Op op;
  final Opcode code;
  final int[] inputs;
  final int result;

  /** The source line, or 0. */
  final int line;

  /** For a branch or a jump, the step at which each arm begins. */
  int[] targets = {};

  /** The step at which its exception edge arrives, and the slot that takes the exception. */
  int handler = NONE;

  int exceptionSlot = NONE;

  /** What it adds to a run's steps: nothing, if it is only there to be counted. */
  int cost = 1;

  long timesTaken;

  @Nullable Action action;
  @Nullable CallSite site;
  @Nullable TagCheck tagCheck;

  Step(Op op, int[] inputs, int result, int line) {
    this.op = op;
    this.code = op.code();
    this.inputs = inputs;
    this.result = result;
    this.line = line;
  }

  /** A copy from one slot to another, which is what a phi comes to. */
  static Step move(Kind kind, int from, int to) {
    return new Step(Op.of(Opcode.PHI, kind), new int[] {from}, to, 0);
  }

  /** A jump to its one target. */
  static Step jump() {
    return new Step(Op.of(Opcode.MERGE), new int[0], NONE, 0);
  }

  /** Stands for a block that has no step of its own, so that the block can be counted. */
  static Step marker() {
    Step step = of(frame -> {});
    step.cost = 0;
    return step;
  }

  /** A step that is no operation of the program, and has no names to resolve. */
  static Step of(Action action) {
    Step step = new Step(Op.of(Opcode.MERGE), new int[0], NONE, 0);
    step.action = action;
    return step;
  }
}
