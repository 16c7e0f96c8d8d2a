package passbook.ir;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.source.Internal;
import passbook.source.Position;
import passbook.source.SourceText;

/**
 * Makes one function. Instructions are added first and connected later, since a PHI or a branch may
 * name what comes after it. The builder does not check types or dominance.
 */
@Internal
public final class IrBuilder {
  private final IrLayout layout;
  private final List<IrArgument> arguments = new ArrayList<>();
  private final List<IrBlock> blocks = new ArrayList<>();
  private @Nullable SourceText source;
  private boolean built;

  public IrBuilder(IrLayout layout) {
    this.layout = layout;
  }

  public IrArgument argument(String name, IrType type, IrAttributes attributes) {
    IrArgument argument = new IrArgument(name, type, attributes);
    arguments.add(argument);
    return argument;
  }

  /** Adds a block. The first is the entry. */
  public IrBlock block(String name) {
    IrBlock block = new IrBlock(blocks.size(), name);
    blocks.add(block);
    return block;
  }

  /** Adds an instruction to the end of a block. One of type void has an empty name. */
  public IrInstruction add(
      IrBlock block, String name, IrType type, IrOperation operation, IrInstruction.Source source) {
    requireOpen(block);
    IrInstruction instruction = new IrInstruction(block, name, type, operation, source);
    block.add(instruction);
    return instruction;
  }

  /** Gives an instruction its operands, and its successors or incoming blocks. */
  public void connect(
      IrInstruction instruction, List<? extends IrValue> operands, List<IrBlock> targets) {
    requireOpen(instruction.block());
    instruction.connect(operands, targets);
  }

  /** Gives the user's file or cell. A place lies in it if it has the same name. */
  public void source(SourceText text) {
    source = text;
  }

  /** Says where the user wrote an instruction. The column is 0 if only the line is known. */
  public void place(IrInstruction instruction, Position position) {
    requireOpen(instruction.block());
    instruction.placeAt(position);
  }

  /**
   * Says that the user's variable is given a value. The first variable names the value. A constant
   * or a global needs no name, and gets none.
   */
  public void variable(IrValue value, String name) {
    if (value instanceof IrInstruction instruction) {
      requireOpen(instruction.block());
      instruction.assignTo(name);
    } else if (value instanceof IrArgument argument && !built) {
      argument.assignTo(name);
    }
  }

  /** Ends the work. The last instruction of each block is taken as its terminator. */
  public IrFunction build(String name, IrType returnType, IrAttributes attributes) {
    if (built
        || blocks.isEmpty()
        || blocks.stream().anyMatch(block -> block.instructions().isEmpty())) {
      throw new IllegalStateException("a function is built once, from blocks that are not empty");
    }
    built = true;
    IrFunction function =
        new IrFunction(name, returnType, attributes, layout, arguments, blocks, source);
    blocks.forEach(block -> block.join(function));
    return function;
  }

  private void requireOpen(IrBlock block) {
    if (built || block.id() >= blocks.size() || blocks.get(block.id()) != block) {
      throw new IllegalStateException(block + " is not a block that this builder is working on");
    }
  }
}
