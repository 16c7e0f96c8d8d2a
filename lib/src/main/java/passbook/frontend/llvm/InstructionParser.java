package passbook.frontend.llvm;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import passbook.frontend.llvm.Token.Sort;
import passbook.ir.IrAttributes;
import passbook.ir.IrConstant;
import passbook.ir.IrFlag;
import passbook.ir.IrOpcode;
import passbook.ir.IrOperation;
import passbook.ir.IrPredicate;
import passbook.ir.IrType;
import passbook.ir.IrValue;

/** Reads one instruction, from its mnemonic to the end of its operands. */
final class InstructionParser {
  /** An instruction whose local operands and labels are still names. */
  record Parsed(
      Token mnemonic, IrType type, IrOperation operation, List<Use> uses, List<Token> labels) {}

  /** Words that carry an instruction on to another line. */
  private static final Set<String> CONTINUATIONS =
      Set.of("to", "unwind", "cleanup", "catch", "filter");

  private static final IrType TOKEN = new IrType.Other("token");
  private static final IrType METADATA = new IrType.Other("metadata");

  private final ModuleParser module;
  private final Tokens tokens;
  private final TypeParser types;
  private final ValueParser values;
  private final Token mnemonic;
  private final IrOpcode opcode;
  private final Typing typing;
  private final List<Use> uses = new ArrayList<>();
  private final List<Token> labels = new ArrayList<>();

  private IrAttributes attributes = IrAttributes.NONE;
  private @Nullable IrType elementType;
  private boolean opaque;

  InstructionParser(ModuleParser module) {
    this.module = module;
    tokens = module.tokens();
    types = module.types();
    values = module.values();
    if (tokens.peek().isOneOf(Mnemonics.TAIL_MARKS)) {
      tokens.next();
    }
    if (!Mnemonics.startsInstruction(tokens.peek())) {
      throw tokens.unexpected("an instruction");
    }
    mnemonic = tokens.next();
    opcode = Mnemonics.opcode(mnemonic);
    typing = new Typing(tokens, types, mnemonic);
  }

  Parsed parse(IrType returnType) {
    opaque = tokens.accept("atomic");
    Set<IrFlag> flags = Mnemonics.flags(tokens);
    IrPredicate predicate = Mnemonics.predicate(tokens, opcode);
    IrType type =
        switch (opcode) {
          case PHI -> phi();
          case ALLOCA -> alloca();
          case LOAD -> load();
          case STORE -> store();
          case GETELEMENTPTR -> elementAddress();
          case CALL -> call();
          case EXTRACTVALUE, INSERTVALUE -> member();
          case BR -> branch();
          case SWITCH -> cases();
          case RET -> exit(returnType);
          case UNREACHABLE -> IrType.VOID;
          case OPAQUE -> unmodelled();
          default -> computation();
        };
    // A PHI stays a PHI whatever its type: the rules of SSA form depend on it.
    opaque |= opcode != IrOpcode.PHI && opcode != IrOpcode.RET && touchesVectors(type);
    IrOperation operation =
        new IrOperation(
            opaque ? IrOpcode.OPAQUE : opcode,
            mnemonic.text(),
            flags,
            predicate,
            elementType,
            attributes);
    return new Parsed(mnemonic, type, operation, uses, labels);
  }

  private boolean touchesVectors(IrType result) {
    return result instanceof IrType.Vector
        || uses.stream().anyMatch(use -> use.type() instanceof IrType.Vector);
  }

  private IrType computation() {
    Use first = operand();
    if (opcode.isCast()) {
      tokens.expect("to");
      return typing.result(uses, types.type());
    } else if (opcode == IrOpcode.SELECT) {
      nextOperand();
      nextOperand();
    } else if (opcode != IrOpcode.FNEG && opcode != IrOpcode.FREEZE) {
      tokens.expect(",");
      uses.add(values.use(first.type()));
    }
    return typing.result(uses, null);
  }

  private IrType phi() {
    IrType type = types.type();
    while (uses.isEmpty() ? tokens.at("[") : tokens.acceptOperandComma()) {
      tokens.expect("[");
      uses.add(values.use(type));
      tokens.expect(",");
      labels.add(tokens.expect(Sort.LOCAL, "the label of a block"));
      tokens.expect("]");
    }
    return type;
  }

  private IrType alloca() {
    module.attributes().until(types::atType);
    IrType held = types.type();
    elementType = held;
    int space = 0;
    while (tokens.acceptOperandComma()) {
      if (tokens.accept("align")) {
        tokens.count(Long.MAX_VALUE);
      } else if (tokens.at("addrspace")) {
        space = types.addressSpace();
      } else {
        Use count = operand();
        typing.require(count.type().isInteger(), count, "an integer count");
      }
    }
    return types.pointerTo(held, space);
  }

  private IrType load() {
    IrType type = types.type();
    typing.requireAddress(nextOperand(), type);
    orderingAndAlignment();
    return type;
  }

  private IrType store() {
    IrType type = operand().type();
    typing.requireAddress(nextOperand(), type);
    orderingAndAlignment();
    return IrType.VOID;
  }

  private void orderingAndAlignment() {
    if (opaque) {
      module.attributes().until(this::atEnd);
    }
    if (tokens.acceptOperandComma()) {
      tokens.expect("align");
      tokens.count(Long.MAX_VALUE);
    }
  }

  private IrType elementAddress() {
    elementType = types.type();
    nextOperand();
    while (tokens.acceptOperandComma()) {
      operand();
    }
    return typing.result(uses, elementType);
  }

  private IrType member() {
    IrType whole = operand().type();
    Use inserted = opcode == IrOpcode.INSERTVALUE ? nextOperand() : null;
    IrType part = whole;
    tokens.expect(",");
    do {
      Token place = tokens.peek();
      part = typing.part(part, tokens.count(Integer.MAX_VALUE), place);
    } while (tokens.acceptOperandComma());
    if (inserted == null) {
      return part;
    }
    typing.require(inserted.type().equals(part), inserted, "a value of type " + part);
    return whole;
  }

  private IrType branch() {
    if (!tokens.at("label")) {
      Use condition = operand();
      typing.require(condition.type().equals(IrType.I1), condition, "a condition of type i1");
      tokens.expect(",");
      label();
      tokens.expect(",");
    }
    label();
    return IrType.VOID;
  }

  private IrType cases() {
    Use selector = operand();
    typing.require(selector.type().isInteger(), selector, "an integer");
    tokens.expect(",");
    label();
    tokens.expect("[");
    Set<IrValue> seen = new HashSet<>();
    while (!tokens.accept("]")) {
      Use key = operand();
      typing.same(selector, key);
      if (!(key.constant() instanceof IrConstant.Int number) || !seen.add(number)) {
        throw tokens.error(key.token(), "each case needs an integer constant of its own");
      }
      tokens.expect(",");
      label();
    }
    return IrType.VOID;
  }

  private IrType exit(IrType returnType) {
    Token place = tokens.peek();
    IrType type = types.type();
    if (!type.equals(returnType)) {
      throw tokens.error(place, "the function returns " + returnType + ", not " + type);
    } else if (!type.equals(IrType.VOID)) {
      uses.add(values.use(type));
    }
    return IrType.VOID;
  }

  /** The callee comes first in the text, but its type follows from the arguments. */
  private IrType call() {
    attributes = module.attributes().until(types::atType);
    IrType written = types.type();
    int calleeStart = tokens.position();
    skipCallee();
    tokens.expect("(");
    tokens.list(")", this::argument);
    int end = tokens.position();

    List<IrType> given = uses.stream().map(Use::type).toList();
    IrType.Signature signature =
        written instanceof IrType.Signature whole
            ? whole
            : new IrType.Signature(written, given, false);
    int fixed =
        signature.variadic() ? Math.min(given.size(), signature.parameters().size()) : given.size();
    if (!given.subList(0, fixed).equals(signature.parameters())) {
      throw tokens.error(mnemonic, "the arguments do not fit the type " + signature);
    }
    tokens.seek(calleeStart);
    opaque |= tokens.at("asm");
    module.declareIfIntrinsic(tokens.peek(), signature);
    uses.add(values.use(types.pointerTo(signature, AttributeParser.addressSpace(attributes))));
    tokens.seek(end);

    attributes = attributes.and(module.attributes().until(() -> atEnd() || tokens.at("to")));
    if (tokens.at("[")) {
      opaque = true; // An operand bundle may have any meaning.
      scanOperands();
    }
    return signature.result();
  }

  private void skipCallee() {
    if (!values.atValue()) {
      throw tokens.expected("a function to call");
    }
    boolean isExpression = tokens.at(Sort.WORD) && Mnemonics.startsInstruction(tokens.peek());
    while (!tokens.at("(") && !tokens.peek(1).startsLine()) {
      tokens.next();
    }
    if (isExpression) {
      tokens.skip();
    }
  }

  private void argument() {
    if (!tokens.accept("...")) {
      IrType type = types.type();
      if (type.equals(METADATA)) {
        uses.add(values.metadata(type));
      } else {
        module.attributes().until(values::atValue);
        uses.add(values.use(type));
      }
    }
  }

  private IrType unmodelled() {
    if (mnemonic.is("invoke") || mnemonic.is("callbr")) {
      IrType result = call();
      scanOperands();
      return result;
    }
    List<IrType> written = scanOperands();
    return switch (mnemonic.text()) {
      case "landingpad", "insertelement" -> nth(written, 0);
      case "atomicrmw", "va_arg", "ptrtoaddr" -> nth(written, 1);
      case "cmpxchg" -> new IrType.Struct(null, List.of(nth(written, 1), IrType.I1), false);
      case "extractelement" -> Typing.scalar(nth(written, 0));
      case "shufflevector" -> Typing.shapedLike(nth(written, 2), Typing.scalar(nth(written, 0)));
      case "catchswitch", "catchpad", "cleanuppad" -> TOKEN;
      default -> IrType.VOID;
    };
  }

  /** Picks the operands and labels out of the rest of an instruction, and gives the types seen. */
  private List<IrType> scanOperands() {
    List<IrType> written = new ArrayList<>();
    int depth = 0;
    while (depth > 0 || !atEnd()) {
      if (tokens.at("label")) {
        label();
      } else if (tokens.accept("within") || tokens.accept("from")) {
        uses.add(values.use(TOKEN));
      } else if (types.atType()) {
        IrType type = types.type();
        written.add(type);
        if (values.atValue() && !tokens.peek().startsLine()) {
          uses.add(values.use(type));
        }
      } else if (tokens.at(Sort.END)) {
        throw tokens.error(mnemonic, "this instruction never ends");
      } else {
        Token token = tokens.next();
        depth += token.opensBracket() ? 1 : token.closesBracket() ? -1 : 0;
      }
    }
    return written;
  }

  private boolean atEnd() {
    Token token = tokens.peek();
    return (token.startsLine() && !token.isOneOf(CONTINUATIONS))
        || token.is("}")
        || (token.is(",") && tokens.peek(1).is(Sort.METADATA))
        || token.isOneOf(Mnemonics.TERMINATORS)
        || (opcode == IrOpcode.CALL && Mnemonics.startsInstruction(token));
  }

  private IrType nth(List<IrType> written, int position) {
    if (position >= written.size()) {
      throw tokens.error(mnemonic, mnemonic.text() + " has too few operands");
    }
    return written.get(position);
  }

  private Use operand() {
    Use use = values.typedUse();
    uses.add(use);
    return use;
  }

  private Use nextOperand() {
    tokens.expect(",");
    return operand();
  }

  private void label() {
    tokens.expect("label");
    labels.add(tokens.expect(Sort.LOCAL, "the label of a block"));
  }
}
