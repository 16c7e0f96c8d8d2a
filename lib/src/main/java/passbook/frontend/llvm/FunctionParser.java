package passbook.frontend.llvm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import passbook.frontend.llvm.InstructionParser.Parsed;
import passbook.frontend.llvm.Token.Sort;
import passbook.ir.IrAttributes;
import passbook.ir.IrBlock;
import passbook.ir.IrBuilder;
import passbook.ir.IrFunction;
import passbook.ir.IrGlobal;
import passbook.ir.IrInstruction;
import passbook.ir.IrLayout;
import passbook.ir.IrNames;
import passbook.ir.IrOpcode;
import passbook.ir.IrType;
import passbook.ir.IrValue;
import passbook.source.Interruption;

/**
 * Reads the body of one function, numbers what has no name, and ties each name to its definition.
 */
final class FunctionParser {
  /** A parameter in a function's header. */
  record Parameter(Token place, boolean named, IrType type, IrAttributes attributes) {}

  private static final Pattern PHI_OF_VARIABLE = Pattern.compile("(\\w+)\\.(?:addr\\.)?\\d+");

  private final ModuleParser module;
  private final Tokens tokens;
  private final IrGlobal header;
  private final IrType returnType;
  private final IrBuilder builder;
  private final Map<String, IrValue> values = new HashMap<>();
  private final Map<String, IrBlock> blocks = new HashMap<>();
  private final Map<IrInstruction, Parsed> written = new LinkedHashMap<>();
  private final List<DebugMetadata.Assignment> assignments = new ArrayList<>();
  private long nextNumber;

  FunctionParser(ModuleParser module, IrGlobal header, IrLayout layout) {
    this.module = module;
    this.tokens = module.tokens();
    this.header = header;
    this.returnType = ((IrType.Signature) header.valueType()).result();
    this.builder = new IrBuilder(layout);
  }

  IrFunction parse(List<Parameter> parameters) {
    for (Parameter parameter : parameters) {
      String name = claimName(parameter.place(), parameter.named());
      values.put(name, builder.argument(name, parameter.type(), parameter.attributes()));
    }
    if (tokens.peek(-2).is(Sort.METADATA) && tokens.peek(-1).is(Sort.METADATA)) {
      module.debugInfo().source(tokens.peek(-1)).ifPresent(builder::source);
    }
    tokens.expect("{");
    do {
      block();
      while (tokens.accept("uselistorder")) {
        tokens.skipRestOfLine();
      }
    } while (!tokens.accept("}"));
    written.forEach(this::connect);
    assignments.forEach(this::assign);
    assignByName();
    IrFunction function = builder.build(header.name(), returnType, header.attributes());
    new SsaCheck(tokens).check(written);
    return function;
  }

  private void block() {
    String name = claimName(tokens.peek(), tokens.at(Sort.LABEL));
    if (tokens.at(Sort.LABEL)) {
      tokens.next();
    }
    IrBlock block = builder.block(name);
    blocks.put(name, block);
    boolean ended = false;
    while (!ended) {
      Interruption.poll();
      if (tokens.at(Sort.LABEL) || tokens.at("}")) {
        throw tokens.error(
            tokens.peek(), "block " + block + " must end with a terminator, such as br or ret");
      } else if (tokens.at(Sort.HASH) && tokens.peek(1).is("(")) {
        int record = tokens.position();
        tokens.next();
        tokens.skip();
        noteAssignment(record);
      } else {
        ended = Mnemonics.TERMINATORS.contains(instruction(block).operation().mnemonic());
      }
    }
  }

  private Parsed instruction(IrBlock block) {
    int start = tokens.position();
    Token first = tokens.peek();
    boolean named = first.is(Sort.LOCAL);
    if (named) {
      tokens.next();
      tokens.expect("=");
    }
    Parsed parsed = new InstructionParser(module).parse(returnType);
    String text = tokens.textSince(start);
    Map<String, Token> metadata = attachments();
    boolean hasValue = !parsed.type().equals(IrType.VOID);
    if (named && !hasValue) {
      throw tokens.error(first, "this instruction has no value to name");
    }
    if (hasValue || !describesVariable(parsed)) {
      String name = hasValue ? claimName(first, named) : "";
      IrInstruction.Source source =
          new IrInstruction.Source(text, first.line(), List.copyOf(metadata.keySet()));
      IrInstruction instruction =
          builder.add(block, name, parsed.type(), parsed.operation(), source);
      values.put(name, instruction);
      written.put(instruction, parsed);
      Optional.ofNullable(metadata.get("dbg"))
          .flatMap(module.debugInfo()::place)
          .ifPresent(place -> builder.place(instruction, place));
    } else {
      noteAssignment(start);
    }
    return parsed;
  }

  private void noteAssignment(int start) {
    module.debugInfo().assignment(tokens.since(start)).ifPresent(assignments::add);
  }

  /**
   * An inlined function's parameters would rename what its caller passes, but its PHIs are its own.
   */
  private void assign(DebugMetadata.Assignment assignment) {
    IrValue value = values.get(assignment.value());
    boolean isPhi = value instanceof IrInstruction instruction && instruction.is(IrOpcode.PHI);
    if (value != null && !assignment.value().isEmpty() && (isPhi || !assignment.isInlined())) {
      builder.variable(value, assignment.variable());
    }
  }

  /** LLVM loses the assignment when it rewrites a PHI, but keeps a name such as {@code j.020}. */
  private void assignByName() {
    Set<String> variables =
        assignments.stream().map(DebugMetadata.Assignment::variable).collect(Collectors.toSet());
    for (IrInstruction instruction : written.keySet()) {
      Matcher name = PHI_OF_VARIABLE.matcher(instruction.name());
      if (name.matches() && variables.contains(name.group(1))) {
        builder.variable(instruction, name.group(1));
      }
    }
  }

  private static boolean describesVariable(Parsed parsed) {
    return parsed.operation().opcode() == IrOpcode.CALL
        && parsed.uses().get(parsed.uses().size() - 1).constant() instanceof IrGlobal callee
        && callee.name().startsWith("llvm.dbg.");
  }

  /** Each kind of metadata, with its node. */
  private Map<String, Token> attachments() {
    Map<String, Token> nodes = new LinkedHashMap<>();
    while (tokens.accept(",")) {
      String kind = tokens.expect(Sort.METADATA, "metadata such as !dbg").text();
      nodes.put(kind, tokens.expect(Sort.METADATA, "a metadata node such as !0"));
      if (tokens.at("(") || tokens.at("{")) {
        tokens.skip();
      }
    }
    return nodes;
  }

  /** Values and blocks share their names, and one counter for those that have none. */
  private String claimName(Token place, boolean named) {
    String name = named ? place.text() : String.valueOf(nextNumber);
    if (values.containsKey(name) || blocks.containsKey(name)) {
      throw tokens.error(place, IrNames.local(name) + " is defined twice");
    } else if (name.matches("[0-9]{1,18}")) {
      nextNumber = Math.max(nextNumber, Long.parseLong(name) + 1);
    }
    return name;
  }

  private void connect(IrInstruction instruction, Parsed parsed) {
    List<IrValue> operands = parsed.uses().stream().map(this::value).toList();
    builder.connect(instruction, operands, parsed.labels().stream().map(this::target).toList());
  }

  private IrValue value(Use use) {
    IrValue value = use.constant() != null ? use.constant() : values.get(use.token().text());
    if (value == null) {
      String name = use.token().text();
      String cause =
          blocks.containsKey(name) ? " is a block, not a value" : " is not defined in " + header;
      throw tokens.error(use.token(), IrNames.local(name) + cause);
    } else if (!value.type().equals(use.type())) {
      throw tokens.error(
          use.token(),
          value.reference() + " has type " + value.type() + ", but is used as " + use.type());
    }
    return value;
  }

  private IrBlock target(Token label) {
    IrBlock block = blocks.get(label.text());
    if (block == null) {
      throw tokens.error(
          label, "no block of " + header + " is labelled " + IrNames.local(label.text()));
    }
    return block;
  }
}
