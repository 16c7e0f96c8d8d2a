package passbook.frontend.jvm.translate;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A basic block of bytecode, or one of three kinds of block that stand for what the JVM does
 * between instructions.
 */
final class CodeBlock {
  enum Role {
    /** The instructions from {@code start} up to {@code end}. */
    CODE,
    /** Tests the exception on the stack against {@code catchType}: a handler, or the next test. */
    DISPATCH,
    /** Throws the exception on the stack out of the method. */
    UNWIND,
    /** Returns the value on the stack. All returns meet here. */
    RETURN
  }

  final int id;
  final Role role;

  /** In the order of the arms of the block's branch. */
  final List<CodeBlock> successors = new ArrayList<>(2);

  int start;
  int end;
  String catchType = "";

  /** Where an exception goes; null if it leaves the method, or if nothing here throws. */
  @Nullable CodeBlock onException;

  CodeBlock(int id, Role role) {
    this.id = id;
    this.role = role;
  }
}
