package passbook.frontend.llvm;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import passbook.frontend.llvm.Token.Sort;
import passbook.ir.IrAttributes;
import passbook.ir.IrConstant;
import passbook.ir.IrFlag;
import passbook.ir.IrGlobal;
import passbook.ir.IrNames;
import passbook.ir.IrOpcode;
import passbook.ir.IrOperation;
import passbook.ir.IrPredicate;
import passbook.ir.IrType;
import passbook.ir.IrValue;
import passbook.source.Characters;
import passbook.source.InputException;

/** Reads operands, and holds constants and globals to the type that is written before them. */
final class ValueParser {
  private static final Pattern INTEGER = Pattern.compile("-?[0-9]{1,5000}");
  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?[0-9]++\\.[0-9]*+([eE][-+]?[0-9]++)?");
  private static final Pattern DOUBLE_BITS = Pattern.compile("0x\\p{XDigit}{1,16}");
  private static final Pattern OTHER_BITS = Pattern.compile("0x[HKLMR]\\p{XDigit}+");
  private static final Set<String> LITERALS =
      Set.of("true", "false", "null", "zeroinitializer", "undef", "poison", "none", "asm");

  /** Each of these is followed by one token or bracket, and kept as text. */
  private static final Set<String> PREFIXES =
      Set.of("c", "blockaddress", "dso_local_equivalent", "no_cfi", "splat", "ptrauth");

  private final Tokens tokens;
  private final TypeParser types;
  private final Map<String, IrGlobal> globals;

  ValueParser(Tokens tokens, TypeParser types, Map<String, IrGlobal> globals) {
    this.tokens = tokens;
    this.types = types;
    this.globals = globals;
  }

  boolean atValue() {
    Token token = tokens.peek();
    return token.is(Sort.LOCAL)
        || token.is(Sort.GLOBAL)
        || token.is(Sort.NUMBER)
        || token.is("[")
        || token.is("{")
        || token.is("<")
        || token.isOneOf(LITERALS)
        || token.isOneOf(PREFIXES)
        || (Mnemonics.startsInstruction(token) && !token.startsLine());
  }

  Use typedUse() {
    return use(types.type());
  }

  Use use(IrType type) {
    Token token = tokens.peek();
    if (token.is(Sort.LOCAL) && !tokens.peek(1).is("=")) {
      return new Use(tokens.next(), type, null);
    }
    return new Use(token, type, constant(type));
  }

  /** Reads a metadata argument. A value inside it is no use of that value. */
  Use metadata(IrType type) {
    Token token = tokens.peek();
    int start = tokens.position();
    while (!tokens.at(",") && !tokens.at(")")) {
      tokens.skip();
    }
    return new Use(token, type, new IrConstant.Other(type, tokens.textSince(start)));
  }

  IrValue constant(IrType type) {
    Token token = tokens.peek();
    if (!atValue() || token.is(Sort.LOCAL)) {
      throw tokens.expected(
          (token.is(Sort.LOCAL) && !token.startsLine() ? "a constant" : "a value")
              + " of type "
              + type);
    }
    int start = tokens.position();
    tokens.next();
    if (token.is(Sort.GLOBAL)) {
      return global(token, type);
    } else if (token.is(Sort.NUMBER)) {
      return number(token, type);
    } else if (token.opensBracket()) {
      return aggregate(token, type);
    } else if (Mnemonics.startsInstruction(token)) {
      return expression(token, type, start);
    } else if (token.isOneOf(PREFIXES)) {
      tokens.skip();
    } else if (token.is("asm")) {
      skipAssembly();
    } else if (!token.is("none")) {
      return literal(token, type);
    }
    return new IrConstant.Other(type, tokens.textSince(start));
  }

  private IrValue global(Token token, IrType type) {
    IrGlobal global = globals.get(token.text());
    if (global == null) {
      throw tokens.error(token, IrNames.global(token.text()) + " is not defined or declared");
    } else if (!global.type().equals(type)) {
      throw tokens.error(token, global + " has type " + global.type() + ", but is used as " + type);
    }
    return global;
  }

  private IrValue number(Token token, IrType type) {
    String text = token.text();
    if (type.isInteger() && INTEGER.matcher(text).matches()) {
      return new IrConstant.Int(type, new BigInteger(text));
    } else if (type.isReal() && DECIMAL.matcher(text).matches()) {
      return new IrConstant.Real(type, Double.parseDouble(text));
    } else if (type.isReal() && DOUBLE_BITS.matcher(text).matches()) {
      return new IrConstant.Real(
          type, Double.longBitsToDouble(Long.parseUnsignedLong(text.substring(2), 16)));
    } else if (type.isReal() && OTHER_BITS.matcher(text).matches()) {
      return new IrConstant.Other(type, text);
    }
    throw notOfType(token, type);
  }

  private IrValue literal(Token token, IrType type) {
    if (token.is("undef") || token.is("poison")) {
      return new IrConstant.Undefined(type, token.is("poison"));
    } else if (token.is("zeroinitializer") && type.isInteger()) {
      return IrConstant.of(type, 0);
    } else if (token.is("zeroinitializer") && type.isReal()) {
      return new IrConstant.Real(type, 0);
    } else if (token.is("zeroinitializer") || (token.is("null") && type.isPointer())) {
      return new IrConstant.Zero(type);
    } else if (!token.is("null") && type.equals(IrType.I1)) {
      return IrConstant.of(type, token.is("true") ? 1 : 0);
    }
    throw notOfType(token, type);
  }

  private IrValue aggregate(Token open, IrType type) {
    boolean packed = open.is("<") && type instanceof IrType.Struct && tokens.accept("{");
    List<IrValue> elements = new ArrayList<>();
    tokens.list(
        open.is("[") ? "]" : open.is("{") || packed ? "}" : ">",
        () -> elements.add(constant(types.type())));
    if (packed) {
      tokens.expect(">");
    }
    if (!Typing.isMadeOf(type, elements.stream().map(IrValue::type).toList())) {
      throw tokens.error(open, "these elements do not make a value of type " + type);
    }
    return new IrConstant.Aggregate(type, elements);
  }

  private IrValue expression(Token mnemonic, IrType type, int start) {
    IrOpcode opcode = Mnemonics.opcode(mnemonic);
    Set<IrFlag> flags = Mnemonics.flags(tokens);
    IrPredicate predicate = Mnemonics.predicate(tokens, opcode);
    if (tokens.accept("inrange")) {
      tokens.skip();
    }
    if (opcode == IrOpcode.OPAQUE
        || opcode == IrOpcode.EXTRACTVALUE
        || opcode == IrOpcode.INSERTVALUE) {
      tokens.skip();
      return new IrConstant.Other(type, tokens.textSince(start));
    }
    tokens.expect("(");
    IrType elementType = opcode == IrOpcode.GETELEMENTPTR ? types.type() : null;
    List<Use> uses = new ArrayList<>();
    while ((uses.isEmpty() && elementType == null) || tokens.accept(",")) {
      tokens.accept("inrange");
      IrType operandType = types.type();
      uses.add(new Use(tokens.peek(), operandType, constant(operandType)));
    }
    IrType target = tokens.accept("to") ? types.type() : null;
    tokens.expect(")");
    IrType result =
        new Typing(tokens, types, mnemonic)
            .result(uses, elementType == null ? target : elementType);
    if (!result.equals(type)) {
      throw tokens.error(
          mnemonic, "this expression has type " + result + ", but is used as " + type);
    }
    IrOperation operation =
        new IrOperation(opcode, mnemonic.text(), flags, predicate, elementType, IrAttributes.NONE);
    return new IrConstant.Expression(
        type, operation, uses.stream().map(use -> Objects.requireNonNull(use.constant())).toList());
  }

  private void skipAssembly() {
    while (tokens.at(Sort.WORD)) {
      tokens.next();
    }
    tokens.expect(Sort.STRING, "assembly code");
    tokens.expect(",");
    tokens.expect(Sort.STRING, "constraints");
  }

  private InputException notOfType(Token token, IrType type) {
    return tokens.error(
        token, Characters.describe(token.text()) + " is not a value of type " + type);
  }
}
