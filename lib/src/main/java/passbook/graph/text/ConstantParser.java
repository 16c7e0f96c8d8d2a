package passbook.graph.text;

import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.DynamicCallSiteDesc;
import java.lang.constant.DynamicConstantDesc;
import java.lang.constant.MethodHandleDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import passbook.graph.Method;
import passbook.source.Characters;
import passbook.source.Lexer;
import passbook.source.Limits;

/** Reads numbers, strings and the other entries of a constant pool, for {@link OpParser}. */
final class ConstantParser {
  private static final Pattern FRACTION =
      Pattern.compile("-?(NaN|Infinity|(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?)f?");

  private final Lexer lexer;
  private final PartParser parts;

  ConstantParser(Lexer lexer, PartParser parts) {
    this.lexer = lexer;
    this.parts = parts;
  }

  ConstantDesc literal() {
    return literal(0);
  }

  /** Reads the bootstrap method and its arguments, which follow a dynamic call's signature. */
  DynamicCallSiteDesc callSite(Method signature) {
    DirectMethodHandleDesc bootstrap = bootstrap(0);
    ConstantDesc[] arguments = bootstrapArguments(0);
    MethodTypeDesc type = checked(() -> MethodTypeDesc.ofDescriptor(signature.descriptor()));
    return checked(() -> DynamicCallSiteDesc.of(bootstrap, signature.name(), type, arguments));
  }

  private ConstantDesc literal(int nesting) {
    if (nesting > Limits.NESTING) {
      throw lexer.errorAtLast("constants are nested more than " + Limits.NESTING + " deep");
    } else if (lexer.atString()) {
      return lexer.string();
    } else if (lexer.accept("class")) {
      return checked(() -> ClassDesc.ofDescriptor(parts.valueType()));
    } else if (lexer.accept("method-type")) {
      return checked(() -> MethodTypeDesc.ofDescriptor(lexer.string()));
    } else if (lexer.accept("handle")) {
      DirectMethodHandleDesc.Kind kind = parts.choice(DirectMethodHandleDesc.Kind.class);
      ClassDesc owner = checked(() -> ClassDesc.ofDescriptor(parts.valueType()));
      return checked(() -> MethodHandleDesc.of(kind, owner, lexer.name("a name"), lexer.string()));
    } else if (lexer.accept("dynamic")) {
      String name = lexer.name("a name");
      lexer.expect(":");
      ClassDesc type = checked(() -> ClassDesc.ofDescriptor(parts.valueType()));
      DirectMethodHandleDesc bootstrap = bootstrap(nesting);
      ConstantDesc[] arguments = bootstrapArguments(nesting);
      return checked(() -> DynamicConstantDesc.ofNamed(bootstrap, name, type, arguments));
    }
    return number(lexer.word("a constant"));
  }

  private ConstantDesc number(String word) {
    try {
      if (word.matches("-?\\d+")) {
        return Integer.valueOf(word);
      } else if (word.matches("-?\\d+L")) {
        return Long.valueOf(word.substring(0, word.length() - 1));
      }
    } catch (NumberFormatException e) {
      throw lexer.errorAtLast(Characters.describe(word) + " is too large; a long ends in L");
    }
    if (!FRACTION.matcher(word).matches()) {
      throw lexer.errorAtLast("expected a constant, found " + Characters.describe(word));
    } else if (word.endsWith("f")) {
      return Float.valueOf(word.substring(0, word.length() - 1));
    }
    return Double.valueOf(word);
  }

  private DirectMethodHandleDesc bootstrap(int nesting) {
    lexer.expect("via");
    if (literal(nesting + 1) instanceof DirectMethodHandleDesc handle) {
      return handle;
    }
    throw lexer.errorAtLast("a bootstrap method must be a handle");
  }

  private ConstantDesc[] bootstrapArguments(int nesting) {
    return parts.list("{", () -> literal(nesting + 1), "}").toArray(ConstantDesc[]::new);
  }

  /** Gives a place to the complaints of {@code java.lang.constant}. */
  private <T> T checked(Supplier<T> construction) {
    try {
      return construction.get();
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw lexer.errorAtLast("not a valid constant: " + e.getMessage());
    }
  }
}
