package passbook.frontend.llvm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import passbook.frontend.llvm.Token.Sort;
import passbook.ir.IrNames;
import passbook.ir.IrType;
import passbook.source.InputException;
import passbook.source.Limits;

/**
 * Reads types. A named structure is first read as its bare name, and then resolved to its fields
 * everywhere except behind a pointer, so that a structure may point to itself.
 */
final class TypeParser {
  private static final Pattern INTEGER = Pattern.compile("i[1-9][0-9]{0,6}");
  private static final int WIDEST_INTEGER = 1024;

  /**
   * A name for what is no structure is spelt out wherever it is used, so each could double a type.
   */
  private static final int MOST_PARTS_OF_ALIAS = 1000;

  private static final int LAST_ADDRESS_SPACE = (1 << 24) - 1;
  private static final Map<String, Integer> REAL_BITS =
      Map.ofEntries(
          Map.entry("half", 16),
          Map.entry("bfloat", 16),
          Map.entry("float", 32),
          Map.entry("double", 64),
          Map.entry("x86_fp80", 80),
          Map.entry("fp128", 128),
          Map.entry("ppc_fp128", 128));
  private static final Set<String> OTHER_WORDS =
      Set.of("ptr", "void", "label", "metadata", "token", "x86_mmx", "x86_amx", "target");

  private final Tokens tokens;
  private final boolean typedPointers;

  // All keyed by the spelling of a type's name.
  private final Map<String, Integer> definitions = new HashMap<>();
  private final Map<String, IrType> resolved = new HashMap<>();
  private final Map<String, Integer> heights = new HashMap<>();
  private final Set<String> resolving = new HashSet<>();
  private int depth;

  TypeParser(Tokens tokens) {
    this.tokens = tokens;
    this.typedPointers = tokens.contains("*") && !tokens.contains("ptr");
  }

  /** Notes that the definition of a named type starts at the next token. */
  void define(Token name) {
    if (definitions.put(IrNames.local(name.text()), tokens.position()) != null) {
      throw tokens.error(name, "the type " + IrNames.local(name.text()) + " is defined twice");
    }
  }

  /** Reads a definition, so that a fault in it is found even if nothing uses the type. */
  void check(Token name) {
    named(IrNames.local(name.text()), name);
  }

  boolean atType() {
    Token token = tokens.peek();
    return token.is(Sort.LOCAL)
        || token.is("{")
        || token.is("<")
        || (token.is("[") && tokens.peek(1).is(Sort.NUMBER))
        || token.isOneOf(OTHER_WORDS)
        || token.isOneOf(REAL_BITS.keySet())
        || (token.is(Sort.WORD) && INTEGER.matcher(token.text()).matches());
  }

  IrType type() {
    Token start = tokens.peek();
    return limited(resolve(unresolved(), start), start);
  }

  /** The type of the address of a value, in the file's style of pointer. */
  IrType pointerTo(IrType pointee, int addressSpace) {
    return new IrType.Pointer(typedPointers ? byName(pointee) : null, addressSpace);
  }

  /** Reads {@code addrspace(N)} if it is there. */
  int addressSpace() {
    if (!tokens.accept("addrspace")) {
      return 0;
    }
    tokens.expect("(");
    int space = (int) tokens.count(LAST_ADDRESS_SPACE);
    tokens.expect(")");
    return space;
  }

  private IrType unresolved() {
    Token start = tokens.peek();
    IrType type = limited(primary(), start);
    while (tokens.at("*") || tokens.at("(") || tokens.at("addrspace")) {
      if (tokens.accept("(")) {
        type = signature(type);
      } else {
        int space = addressSpace();
        tokens.expect("*");
        type = pointerTo(type, space);
      }
      limited(type, start);
    }
    return type;
  }

  private IrType primary() {
    if (!atType()) {
      throw tokens.expected("a type");
    }
    int start = tokens.position();
    Token token = tokens.next();
    if (token.is(Sort.LOCAL)) {
      String spelling = IrNames.local(token.text());
      if (!definitions.containsKey(spelling)) {
        throw tokens.error(token, "expected a type, but no type is named " + spelling);
      }
      return new IrType.Other(spelling);
    } else if (token.is("{") || (token.is("<") && tokens.accept("{"))) {
      return struct(token.is("<"));
    } else if (token.opensBracket()) {
      return sequence(token);
    } else if (token.is("ptr")) {
      return new IrType.Pointer(null, addressSpace());
    } else if (token.is("target")) {
      tokens.skip();
    }
    Integer bits = REAL_BITS.get(token.text());
    if (bits != null) {
      return new IrType.Real(token.text(), bits);
    }
    return token.isOneOf(OTHER_WORDS) ? new IrType.Other(tokens.textSince(start)) : integer(token);
  }

  private IrType integer(Token token) {
    int bits = Integer.parseInt(token.text().substring(1));
    if (bits > WIDEST_INTEGER) {
      throw tokens.error(token, "an integer may have at most " + WIDEST_INTEGER + " bits");
    }
    return new IrType.Int(bits);
  }

  private IrType struct(boolean packed) {
    List<IrType> fields = new ArrayList<>();
    tokens.list("}", () -> fields.add(unresolved()));
    if (packed) {
      tokens.expect(">");
    }
    return new IrType.Struct(null, fields, packed);
  }

  private IrType sequence(Token open) {
    boolean scalable = tokens.accept("vscale") && tokens.accept("x");
    long length = tokens.count(Long.MAX_VALUE);
    tokens.expect("x");
    IrType element = unresolved();
    tokens.expect(open.is("[") ? "]" : ">");
    if (open.is("[")) {
      return new IrType.Array(length, element);
    } else if (element.isInteger() || element.isReal() || element.isPointer()) {
      return new IrType.Vector(length, element, scalable);
    }
    throw tokens.error(open, "a vector cannot hold " + element);
  }

  private IrType signature(IrType result) {
    List<IrType> parameters = new ArrayList<>();
    boolean variadic = false;
    if (!tokens.at(")")) {
      do {
        variadic = tokens.accept("...");
      } while (!variadic && parameters.add(unresolved()) && tokens.accept(","));
    }
    tokens.expect(")");
    return new IrType.Signature(result, parameters, variadic);
  }

  private IrType resolve(IrType type, Token use) {
    if (++depth > Limits.NESTING) {
      throw tooDeep(use);
    }
    IrType result =
        type instanceof IrType.Other other && definitions.containsKey(other.spelling())
            ? named(other.spelling(), use)
            : mapParts(type, part -> resolve(part, use));
    depth--;
    return result;
  }

  private IrType named(String spelling, Token use) {
    IrType type = resolved.get(spelling);
    if (type == null) {
      if (!resolving.add(spelling)) {
        throw tokens.error(use, "the type " + spelling + " contains itself");
      }
      int resume = tokens.position();
      tokens.seek(Objects.requireNonNull(definitions.get(spelling)));
      Token name = tokens.peek(-3);
      type = tokens.accept("opaque") ? new IrType.Other(spelling) : type();
      heights.put(spelling, height(type));
      if (type instanceof IrType.Struct struct) {
        type = new IrType.Struct(name.text(), struct.fields(), struct.packed());
      } else if (size(type) > MOST_PARTS_OF_ALIAS) {
        throw tokens.error(
            name,
            spelling + " is no structure, and has more than " + MOST_PARTS_OF_ALIAS + " parts");
      }
      tokens.seek(resume);
      resolved.put(spelling, type);
    }
    return type;
  }

  private static IrType byName(IrType type) {
    return type instanceof IrType.Struct struct && struct.name() != null
        ? new IrType.Other(struct.toString())
        : mapParts(type, TypeParser::byName);
  }

  private static IrType mapParts(IrType type, UnaryOperator<IrType> change) {
    if (type instanceof IrType.Array array) {
      return new IrType.Array(array.length(), change.apply(array.element()));
    } else if (type instanceof IrType.Struct struct) {
      return new IrType.Struct(
          struct.name(), struct.fields().stream().map(change).toList(), struct.packed());
    } else if (type instanceof IrType.Signature signature) {
      List<IrType> parameters = signature.parameters().stream().map(change).toList();
      return new IrType.Signature(
          change.apply(signature.result()), parameters, signature.variadic());
    }
    return type;
  }

  private IrType limited(IrType type, Token start) {
    if (height(type) > Limits.NESTING) {
      throw tooDeep(start);
    }
    return type;
  }

  private int height(IrType type) {
    if (type instanceof IrType.Struct struct && struct.name() != null) {
      return heights.getOrDefault(struct.toString(), 1);
    }
    int height = 0;
    for (IrType part : parts(type)) {
      height = Math.max(height, 1 + height(part));
    }
    return height;
  }

  private static long size(IrType type) {
    return 1 + parts(type).stream().mapToLong(TypeParser::size).sum();
  }

  /** The types that are spelt out directly inside one. */
  private static List<IrType> parts(IrType type) {
    if (type instanceof IrType.Array array) {
      return List.of(array.element());
    } else if (type instanceof IrType.Vector vector) {
      return List.of(vector.element());
    } else if (type instanceof IrType.Pointer pointer && pointer.pointee() != null) {
      return List.of(pointer.pointee());
    } else if (type instanceof IrType.Signature signature) {
      return Stream.concat(Stream.of(signature.result()), signature.parameters().stream()).toList();
    }
    return type instanceof IrType.Struct struct && struct.name() == null
        ? struct.fields()
        : List.of();
  }

  private InputException tooDeep(Token token) {
    return tokens.error(token, "this type nests more than " + Limits.NESTING + " deep");
  }
}
