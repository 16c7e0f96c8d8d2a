package passbook.frontend.llvm;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import passbook.frontend.llvm.Token.Sort;
import passbook.ir.IrAttributes;

/** Reads attributes, linkage and calling conventions. It keeps words that it does not know. */
final class AttributeParser {
  private static final int MOST_ATTRIBUTES = 200;
  private static final Set<String> TAKE_A_NUMBER = Set.of("align", "cc");

  private final Tokens tokens;
  private final Map<String, IrAttributes> groups = new HashMap<>();

  AttributeParser(Tokens tokens) {
    this.tokens = tokens;
  }

  /** Reads {@code #0 = { ... }}. */
  void defineGroup() {
    String number = tokens.expect(Sort.HASH, "a group such as #0").text();
    tokens.expect("=");
    tokens.expect("{");
    groups.put(number, until(this::atGroup));
    tokens.expect("}");
  }

  /** Reads attributes up to a token that cannot be one, or at which a condition holds. */
  IrAttributes until(BooleanSupplier done) {
    Set<String> words = new LinkedHashSet<>();
    while ((tokens.at(Sort.WORD) || tokens.at(Sort.STRING) || atGroup()) && !done.getAsBoolean()) {
      int start = tokens.position();
      Token token = tokens.next();
      if (token.is(Sort.HASH)) {
        words.addAll(groups.getOrDefault(token.text(), IrAttributes.NONE).words());
      } else {
        skipArgument(token);
        words.add(tokens.textSince(start));
      }
      if (words.size() > MOST_ATTRIBUTES) {
        throw tokens.error(token, "there are more than " + MOST_ATTRIBUTES + " attributes here");
      }
    }
    return new IrAttributes(List.copyOf(words));
  }

  private void skipArgument(Token attribute) {
    if (tokens.at("(")
        || tokens.accept("=")
        || (attribute.isOneOf(TAKE_A_NUMBER) && tokens.at(Sort.NUMBER))) {
      tokens.skip();
    }
  }

  /** The address space that some attributes name, or 0. */
  static int addressSpace(IrAttributes attributes) {
    return attributes.words().stream()
        .filter(word -> word.matches("addrspace\\([0-9]{1,8}\\)"))
        .mapToInt(word -> Integer.parseInt(word.replaceAll("[^0-9]", "")))
        .findFirst()
        .orElse(0);
  }

  private boolean atGroup() {
    return tokens.at(Sort.HASH) && !tokens.peek().text().startsWith("dbg_");
  }
}
