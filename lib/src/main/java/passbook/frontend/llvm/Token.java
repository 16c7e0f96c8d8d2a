package passbook.frontend.llvm;

import java.util.Set;

/**
 * One token of LLVM IR.
 *
 * @param text a name or string without its sigil, quotes and escapes; anything else as written
 * @param column from 1, as is the line
 */
record Token(
    Token.Sort sort, String text, int start, int end, int line, int column, boolean startsLine) {
  enum Sort {
    WORD,
    NUMBER,
    STRING,
    LOCAL,
    GLOBAL,
    LABEL,
    METADATA,
    /** An attribute group such as {@code #0}, or the head of a debug record. */
    HASH,
    SYMBOL,
    END
  }

  boolean is(Sort wanted) {
    return sort == wanted;
  }

  /** Whether this is a given keyword or piece of punctuation. */
  boolean is(String spelling) {
    return (sort == Sort.WORD || sort == Sort.SYMBOL) && text.equals(spelling);
  }

  boolean isOneOf(Set<String> words) {
    return sort == Sort.WORD && words.contains(text);
  }

  boolean opensBracket() {
    return sort == Sort.SYMBOL && "([{<".contains(text);
  }

  boolean closesBracket() {
    return sort == Sort.SYMBOL && ")]}>".contains(text);
  }
}
