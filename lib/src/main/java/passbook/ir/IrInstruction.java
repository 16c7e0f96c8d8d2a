package passbook.ir;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import passbook.source.Internal;
import passbook.source.Position;

/** One instruction, which is also the value that it computes. */
public final class IrInstruction implements IrValue {
  /**
   * How an instruction was written as IR.
   *
   * @param text on one line, without attached metadata; empty if it was never written
   * @param line from 1; 0 for an instruction that comes from no file
   * @param metadata the kinds of metadata attached, such as {@code tbaa}
   */
  @Internal
  public record Source(String text, int line, List<String> metadata) {
    public Source {
      metadata = List.copyOf(metadata);
    }
  }

  private final IrBlock block;
  private final int index;
  private final String name;
  private final IrType type;
  private final IrOperation operation;
  private final Source source;
  private List<IrValue> operands = List.of();
  private List<IrBlock> blocks = List.of();
  private @Nullable String variable;
  private @Nullable Position place;

  IrInstruction(IrBlock block, String name, IrType type, IrOperation operation, Source source) {
    this.block = block;
    this.index = block.instructions().size();
    this.name = name;
    this.type = type;
    this.operation = operation;
    this.source = source;
  }

  void connect(List<? extends IrValue> operands, List<IrBlock> blocks) {
    this.operands = List.copyOf(operands);
    this.blocks = List.copyOf(blocks);
  }

  void assignTo(String userVariable) {
    variable = variable == null ? userVariable : variable;
  }

  @Override
  @Internal
  public Optional<String> variable() {
    return Optional.ofNullable(variable);
  }

  void placeAt(Position position) {
    place = position;
  }

  /** Where the user's C or Java has it. The column is 0 if only the line is known. */
  @Internal
  public Optional<Position> place() {
    return Optional.ofNullable(place);
  }

  public IrBlock block() {
    return block;
  }

  /** The place in its block, from 0. */
  public int index() {
    return index;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public IrType type() {
    return type;
  }

  @Internal
  public IrOperation operation() {
    return operation;
  }

  public IrOpcode opcode() {
    return operation.opcode();
  }

  public boolean is(IrOpcode opcode) {
    return opcode() == opcode;
  }

  @Internal
  public boolean has(IrFlag flag) {
    return operation.has(flag);
  }

  /** The test of a comparison. */
  public IrPredicate predicate() {
    return Objects.requireNonNull(operation.predicate(), "not a comparison");
  }

  /** The type that a {@code getelementptr} steps over or an {@code alloca} holds. */
  @Internal
  public IrType elementType() {
    return Objects.requireNonNull(operation.elementType(), "not a getelementptr or an alloca");
  }

  /** The values used, as {@link IrOpcode} lists them. Blocks are not among them. */
  public List<IrValue> operands() {
    return operands;
  }

  public IrValue operand(int position) {
    return operands.get(position);
  }

  /** The successors of a terminator, or the incoming blocks of a PHI. */
  public List<IrBlock> blocks() {
    return blocks;
  }

  /** What a PHI takes when control comes from a predecessor. */
  public IrValue incoming(IrBlock predecessor) {
    return operands.get(blocks.indexOf(predecessor));
  }

  /** The address of a load or store. */
  public IrValue address() {
    return operand(is(IrOpcode.STORE) ? 1 : 0);
  }

  /** The function that a call names; empty for an indirect call or any other instruction. */
  public Optional<IrGlobal> callee() {
    return is(IrOpcode.CALL)
            && operand(operands.size() - 1) instanceof IrGlobal global
            && global.valueType() instanceof IrType.Signature
        ? Optional.of(global)
        : Optional.empty();
  }

  /** The name of that function, or the empty string. */
  @Internal
  public String calleeName() {
    return callee().map(IrGlobal::name).orElse("");
  }

  /** Whether this calls {@code llvm.memset} with an address, a byte and a length. */
  @Internal
  public boolean isMemset() {
    return calleeName().startsWith("llvm.memset.") && arguments().size() >= 3;
  }

  /**
   * Whether this calls {@code llvm.memcpy} or {@code llvm.memmove} with a target, a source and a
   * length.
   */
  @Internal
  public boolean isMemoryCopy() {
    String callee = calleeName();
    return (callee.startsWith("llvm.memcpy.") || callee.startsWith("llvm.memmove."))
        && arguments().size() >= 3;
  }

  /** The arguments of a call. */
  public List<IrValue> arguments() {
    return operands.subList(0, operands.size() - 1);
  }

  /** The attributes of a call together with those of its callee. */
  @Internal
  public IrAttributes attributes() {
    return operation.attributes().and(callee().map(IrGlobal::attributes).orElse(IrAttributes.NONE));
  }

  /** The instructions that use this one, each once, in the function's order. */
  public List<IrInstruction> users() {
    return block.function().users(this);
  }

  public boolean isTerminator() {
    return block.terminator() == this;
  }

  @Internal
  public Source source() {
    return source;
  }

  @Override
  public String reference() {
    return IrNames.local(name);
  }

  /** The instruction as it was written, or else as LLVM would write it. */
  @Override
  public String toString() {
    return source.text().isEmpty() ? IrPrinter.print(this) : source.text();
  }
}
