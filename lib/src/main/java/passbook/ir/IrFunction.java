package passbook.ir;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import passbook.cfg.Dominators;
import passbook.cfg.FlowGraph;
import passbook.cfg.Ints;
import passbook.cfg.Loops;
import passbook.source.Internal;
import passbook.source.SourceText;

/** A function with a body, in SSA form. It never changes. */
public final class IrFunction {
  private final String name;
  private final IrType returnType;
  private final IrAttributes attributes;
  private final IrLayout layout;
  private final List<IrArgument> arguments;
  private final List<IrBlock> blocks;
  private final @Nullable SourceText source;
  private final FlowGraph flow;
  private final Dominators dominators;
  private final Loops loops;
  private final Map<IrValue, List<IrInstruction>> users = new HashMap<>();

  IrFunction(
      String name,
      IrType returnType,
      IrAttributes attributes,
      IrLayout layout,
      List<IrArgument> arguments,
      List<IrBlock> blocks,
      @Nullable SourceText source) {
    this.source = source;
    this.name = name;
    this.returnType = returnType;
    this.attributes = attributes;
    this.layout = layout;
    this.arguments = List.copyOf(arguments);
    this.blocks = List.copyOf(blocks);
    flow = FlowGraph.of(blocks.stream().map(IrFunction::successorIds).toArray(Ints[]::new));
    dominators = new Dominators(flow);
    loops = new Loops(flow, dominators);
    for (IrBlock block : blocks) {
      for (IrInstruction user : block.instructions()) {
        for (IrValue operand : new HashSet<>(user.operands())) {
          users.computeIfAbsent(operand, unused -> new ArrayList<>()).add(user);
        }
      }
    }
  }

  private static Ints successorIds(IrBlock block) {
    return Ints.of(block.successors().stream().mapToInt(IrBlock::id).toArray());
  }

  public String name() {
    return name;
  }

  @Internal
  public IrAttributes attributes() {
    return attributes;
  }

  @Internal
  public IrLayout layout() {
    return layout;
  }

  /** The whole file or cell of C or Java that it was compiled from, if that is at hand. */
  public Optional<SourceText> source() {
    return Optional.ofNullable(source);
  }

  public List<IrArgument> arguments() {
    return arguments;
  }

  /** All blocks in the order of the text, unreachable ones included. The first is the entry. */
  public List<IrBlock> blocks() {
    return blocks;
  }

  @Internal
  public IrBlock block(int id) {
    return blocks.get(id);
  }

  public IrBlock entry() {
    return blocks.get(0);
  }

  /** All instructions in the order of the text. */
  public List<IrInstruction> instructions() {
    return blocks.stream().flatMap(block -> block.instructions().stream()).toList();
  }

  /** The instructions that have a value as an operand, each once, in the order of the text. */
  public List<IrInstruction> users(IrValue value) {
    return Collections.unmodifiableList(users.getOrDefault(value, List.of()));
  }

  @Internal
  public FlowGraph flow() {
    return flow;
  }

  @Internal
  public Dominators dominators() {
    return dominators;
  }

  @Internal
  public Loops loops() {
    return loops;
  }

  /** The signature and the instructions, without attributes and metadata. */
  @Override
  public String toString() {
    List<String> parameters = arguments.stream().map(each -> each.type() + " " + each).toList();
    StringBuilder text = new StringBuilder("define " + returnType + " " + IrNames.global(name));
    text.append('(').append(String.join(", ", parameters)).append(") {\n");
    for (IrBlock block : blocks) {
      text.append(block.toString().substring(1)).append(":\n");
      block.instructions().forEach(each -> text.append("  ").append(each).append('\n'));
    }
    return text.append("}\n").toString();
  }
}
