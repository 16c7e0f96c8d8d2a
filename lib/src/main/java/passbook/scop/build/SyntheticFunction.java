package passbook.scop.build;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import passbook.ir.IrAttributes;
import passbook.ir.IrBlock;
import passbook.ir.IrBuilder;
import passbook.ir.IrConstant;
import passbook.ir.IrInstruction;
import passbook.ir.IrLayout;
import passbook.ir.IrOpcode;
import passbook.ir.IrOperation;
import passbook.ir.IrType;
import passbook.ir.IrValue;
import passbook.isl.IslMap;
import passbook.scop.ScopBuilder;
import passbook.scop.ScopBuilder.Declaration;
import passbook.scop.ScopBuilder.Step;
import passbook.scop.ScopRegion;
import passbook.source.PassbookException;

/**
 * The LLVM function behind a built SCoP: for each statement, a block in a loop nest of its own.
 * Only the values are meaningful. Domains and schedules say when a block runs, and relations say
 * which element it touches.
 */
public final class SyntheticFunction {
  private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d*)?([eE][-+]?\\d+)?");
  private static final IrValue UNKNOWN = new IrConstant.Undefined(IrType.I1, false);

  private final IrBuilder builder = new IrBuilder(IrLayout.DEFAULT);
  private final Map<String, IrValue> values = new HashMap<>();
  private final Map<String, IrValue> addresses = new HashMap<>();
  private final Map<String, IrValue> parameters = new LinkedHashMap<>();
  private final List<Body> bodies = new ArrayList<>();
  private final ScopRegion region;

  /** The blocks of a statement, and one instruction for each of its steps. */
  record Body(
      List<IrBlock> headers, IrBlock block, List<Step> steps, List<IrInstruction> instructions) {
    IrBlock first() {
      return headers.isEmpty() ? block : headers.get(0);
    }
  }

  public SyntheticFunction(String name, List<String> inputs, List<Declaration> declarations) {
    inputs.forEach(
        input -> values.put(input, builder.argument(input, IrType.DOUBLE, IrAttributes.NONE)));
    IrBlock entry = builder.block("entry");
    declarations.forEach(declaration -> bodies.add(declare(declaration)));
    IrBlock exit = builder.block("exit");
    branch(entry, bodies.get(0).first());
    for (int index = 0; index < bodies.size(); index++) {
      connectValues(bodies.get(index), declarations);
      connectLoops(
          bodies.get(index), index + 1 < bodies.size() ? bodies.get(index + 1).first() : exit);
    }
    add(exit, "", IrOpcode.RET, "ret void");
    List<IrBlock> blocks = builder.build(name, IrType.VOID, IrAttributes.NONE).blocks();
    region =
        new ScopRegion(
            bodies.get(0).first(), exit, new LinkedHashSet<>(blocks.subList(1, blocks.size() - 1)));
  }

  ScopRegion region() {
    return region;
  }

  List<Body> bodies() {
    return bodies;
  }

  Map<String, IrValue> parameters() {
    return parameters;
  }

  IrValue address(IslMap element) {
    return requireNonNull(addresses.get(element.rangeName()));
  }

  IrValue value(String operand) {
    IrValue value =
        NUMBER.matcher(operand).matches()
            ? new IrConstant.Real(IrType.DOUBLE, Double.parseDouble(operand))
            : values.get(operand);
    if (value == null) {
      throw new PassbookException(
          operand + " is not defined: load it, compute it, or declare it with phi or input");
    }
    return value;
  }

  private Body declare(Declaration declaration) {
    String name = declaration.domain().name();
    declareParameters(declaration.domain().parameters());
    declareParameters(declaration.schedule().parameters());
    List<IrBlock> headers =
        IntStream.range(0, declaration.domain().dimensions())
            .mapToObj(depth -> builder.block(name + ".loop" + depth))
            .toList();
    IrBlock block = builder.block(name);
    List<Step> steps =
        declaration.steps().stream()
            .sorted(Comparator.comparing(step -> step.opcode() != IrOpcode.PHI))
            .toList();
    return new Body(
        headers, block, steps, steps.stream().map(step -> declare(step, block)).toList());
  }

  private IrInstruction declare(Step step, IrBlock block) {
    List<String> words = new ArrayList<>();
    step.operands().forEach(operand -> words.add(spell(operand)));
    IslMap element = step.element();
    if (element != null) {
      declareParameters(element.parameters());
      words.add("ptr %" + element.rangeName());
      addresses.computeIfAbsent(
          element.rangeName(),
          array -> builder.argument(array, IrType.POINTER, IrAttributes.of("noalias")));
    }
    String result = step.name().isEmpty() ? "" : "%" + step.name() + " = ";
    String type = step.opcode() == IrOpcode.LOAD ? " double, " : " double ";
    IrInstruction instruction =
        add(
            block,
            step.name(),
            step.opcode(),
            (result + IrOperation.of(step.opcode()) + type + String.join(", ", words)).strip());
    if (!step.name().isEmpty()) {
      values.put(step.name(), instruction);
    }
    return instruction;
  }

  private static String spell(String operand) {
    return NUMBER.matcher(operand).matches() ? operand : "%" + operand;
  }

  private void declareParameters(List<String> names) {
    names.forEach(
        name ->
            parameters.computeIfAbsent(
                name, unused -> builder.argument(name, IrType.I64, IrAttributes.NONE)));
  }

  private void connectValues(Body body, List<Declaration> declarations) {
    for (int index = 0; index < body.steps().size(); index++) {
      Step step = body.steps().get(index);
      List<IrValue> operands = new ArrayList<>();
      for (String operand : step.operands()) {
        operands.add(value(operand));
        ScopBuilder.require(
            body.instructions().indexOf(value(operand)) < index,
            operand + " is used in " + body.block().name() + " before it is defined");
      }
      if (step.element() != null) {
        operands.add(address(step.element()));
      }
      if (step.opcode() == IrOpcode.PHI) {
        connectPhi(body.instructions().get(index), declarations);
      } else {
        builder.connect(body.instructions().get(index), operands, List.of());
      }
    }
  }

  private void connectPhi(IrInstruction phi, List<Declaration> declarations) {
    List<IrValue> operands = new ArrayList<>();
    List<IrBlock> senders = new ArrayList<>();
    for (int index = 0; index < declarations.size(); index++) {
      String operand = declarations.get(index).incoming().get(phi.name());
      if (operand != null) {
        operands.add(value(operand));
        senders.add(bodies.get(index).block());
      }
    }
    ScopBuilder.require(!senders.isEmpty(), "no statement sends a value to the PHI " + phi.name());
    builder.connect(phi, operands, senders);
  }

  private void connectLoops(Body body, IrBlock following) {
    IrBlock outer = following;
    for (int depth = 0; depth < body.headers().size(); depth++) {
      IrBlock header = body.headers().get(depth);
      IrBlock inner =
          depth + 1 < body.headers().size() ? body.headers().get(depth + 1) : body.block();
      builder.connect(
          add(header, "", IrOpcode.BR, "br i1 undef, label " + inner + ", label " + outer),
          List.of(UNKNOWN),
          List.of(inner, outer));
      outer = header;
    }
    branch(body.block(), outer);
  }

  private void branch(IrBlock from, IrBlock to) {
    builder.connect(add(from, "", IrOpcode.BR, "br label " + to), List.of(), List.of(to));
  }

  private IrInstruction add(IrBlock block, String name, IrOpcode opcode, String text) {
    return builder.add(
        block,
        name,
        name.isEmpty() ? IrType.VOID : IrType.DOUBLE,
        IrOperation.of(opcode),
        new IrInstruction.Source(text, 0, List.of()));
  }
}
