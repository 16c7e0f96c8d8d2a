package passbook.frontend.llvm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

  private final ModuleParser module;
  private final Tokens tokens;
  private final IrGlobal header;
  private final IrType returnType;
  private final IrBuilder builder;
  private final Map<String, IrValue> values = new HashMap<>();
  private final Map<String, IrBlock> blocks = new HashMap<>();
  private final Map<IrInstruction, Parsed> written = new LinkedHashMap<>();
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
    tokens.expect("{");
    do {
      block();
      while (tokens.accept("uselistorder")) {
        tokens.skipRestOfLine();
      }
    } while (!tokens.accept("}"));
    written.forEach(this::connect);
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
        tokens.next(); // A debug record.
        tokens.skip();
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
    List<String> metadata = attachments();
    boolean hasValue = !parsed.type().equals(IrType.VOID);
    if (named && !hasValue) {
      throw tokens.error(first, "this instruction has no value to name");
    }
    if (hasValue || !describesVariable(parsed)) {
      String name = hasValue ? claimName(first, named) : "";
      IrInstruction.Source source =
          new IrInstruction.Source(text, first.line(), first.column(), metadata);
      IrInstruction instruction =
          builder.add(block, name, parsed.type(), parsed.operation(), source);
      values.put(name, instruction);
      written.put(instruction, parsed);
    }
    return parsed;
  }

  private static boolean describesVariable(Parsed parsed) {
    return parsed.operation().opcode() == IrOpcode.CALL
        && parsed.uses().get(parsed.uses().size() - 1).constant() instanceof IrGlobal callee
        && callee.name().startsWith("llvm.dbg.");
  }

  private List<String> attachments() {
    List<String> kinds = new ArrayList<>();
    while (tokens.accept(",")) {
      kinds.add(tokens.expect(Sort.METADATA, "metadata such as !dbg").text());
      tokens.expect(Sort.METADATA, "a metadata node such as !0");
      if (tokens.at("(") || tokens.at("{")) {
        tokens.skip();
      }
    }
    return kinds;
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
