package passbook.frontend.llvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import passbook.frontend.llvm.Token.Sort;
import passbook.source.Characters;
import passbook.source.Interruption;
import passbook.source.Limits;
import passbook.source.SourceText;

/** Cuts LLVM IR into tokens, and sees that its brackets pair up and do not nest too deep. */
final class Tokenizer {
  /** Several megabytes of IR. More would not fit a small heap. */
  private static final int MOST_TOKENS = 1_000_000;

  private final SourceText source;
  private final String text;
  private final List<Token> tokens = new ArrayList<>();
  private final Deque<Token> openBrackets = new ArrayDeque<>();
  private int offset;
  private int line = 1;
  private int lineStart;

  private Tokenizer(SourceText source) {
    this.source = source;
    this.text = source.text();
  }

  /** All tokens, and one more that marks the end. */
  static List<Token> tokenize(SourceText source) {
    Tokenizer tokenizer = new Tokenizer(source);
    Token token;
    do {
      Interruption.poll();
      token = tokenizer.next();
      if (tokenizer.tokens.size() > MOST_TOKENS) {
        throw source.error(
            token.start(), "the file has more than " + MOST_TOKENS + " words and signs");
      }
      tokenizer.pairBrackets(token);
      tokenizer.tokens.add(token);
    } while (!token.is(Sort.END));
    return tokenizer.tokens;
  }

  private void pairBrackets(Token token) {
    if (token.opensBracket()) {
      openBrackets.push(token);
      if (openBrackets.size() > Limits.NESTING) {
        throw source.error(token.start(), "brackets nest more than " + Limits.NESTING + " deep");
      }
    } else if (token.closesBracket() || token.is(Sort.END)) {
      Token open = openBrackets.poll();
      if (open == null && token.closesBracket()) {
        throw source.error(token.start(), "this '" + token.text() + "' closes nothing");
      } else if (open != null
          && !token.is(String.valueOf(")]}>".charAt("([{<".indexOf(open.text()))))) {
        throw token.is(Sort.END) || open.line() == token.line() || !open.is("{")
            ? source.error(open.start(), "this '" + open.text() + "' is never closed")
            : source.error(token.start(), "this '" + token.text() + "' closes nothing");
      }
    }
  }

  private Token next() {
    skipBlanksAndComments();
    int start = offset;
    if (offset == text.length()) {
      return token(Sort.END, "", start);
    }
    char first = text.charAt(offset);
    if (first == '%' || first == '@') {
      offset++;
      String name = at('"') ? string() : word();
      if (name.isEmpty()) {
        throw source.error(start, "expected a name after '" + first + "'");
      }
      return token(first == '%' ? Sort.LOCAL : Sort.GLOBAL, name, start);
    } else if (first == '!' || first == '#') {
      offset++;
      return token(first == '!' ? Sort.METADATA : Sort.HASH, word(), start);
    } else if (first == '"') {
      return labelOr(Sort.STRING, string(), start);
    } else if (isWordPart(first)) {
      boolean numeric = first == '-' || first == '+' || (first >= '0' && first <= '9');
      return labelOr(numeric ? Sort.NUMBER : Sort.WORD, word(), start);
    } else if ("()[]{}<>=,*|^:".indexOf(first) >= 0) {
      offset++;
      return token(Sort.SYMBOL, String.valueOf(first), start);
    }
    throw source.error(start, "unexpected character " + Characters.describe(String.valueOf(first)));
  }

  private Token labelOr(Sort sort, String spelling, int start) {
    boolean isLabel = at(':');
    offset += isLabel ? 1 : 0;
    return token(isLabel ? Sort.LABEL : sort, spelling, start);
  }

  private Token token(Sort sort, String spelling, int start) {
    boolean startsLine =
        sort == Sort.END || tokens.isEmpty() || tokens.get(tokens.size() - 1).line() != line;
    return new Token(sort, spelling, start, offset, line, start - lineStart + 1, startsLine);
  }

  private void skipBlanksAndComments() {
    for (boolean inComment = false; offset < text.length(); offset++) {
      if (at('\n')) {
        inComment = false;
        line++;
        lineStart = offset + 1;
      } else if (at(';')) {
        inComment = true;
      } else if (!inComment && !Characters.isBlank(text.charAt(offset))) {
        return;
      }
    }
  }

  private String word() {
    int start = offset;
    while (offset < text.length() && isWordPart(text.charAt(offset))) {
      offset++;
    }
    return text.substring(start, offset);
  }

  private static boolean isWordPart(char character) {
    return character < 128
        && (Character.isLetterOrDigit(character) || "-+$._\\".indexOf(character) >= 0);
  }

  /** An escape stands for a byte, and the bytes spell UTF-8. */
  private String string() {
    int start = offset++;
    while (!at('"')) {
      if (offset == text.length() || at('\n')) {
        throw source.error(start, "this string is never closed");
      }
      offset++;
    }
    byte[] written = text.substring(start + 1, offset++).getBytes(UTF_8);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    int index = 0;
    while (index < written.length) {
      byte next = written[index++];
      if (next == '\\' && index < written.length && written[index] == '\\') {
        index++;
      } else if (next == '\\'
          && index + 1 < written.length
          && HexFormat.isHexDigit(written[index])
          && HexFormat.isHexDigit(written[index + 1])) {
        next = (byte) HexFormat.fromHexDigits(new String(written, index, 2, UTF_8));
        index += 2;
      }
      bytes.write(next);
    }
    return bytes.toString(UTF_8);
  }

  private boolean at(char character) {
    return offset < text.length() && text.charAt(offset) == character;
  }
}
