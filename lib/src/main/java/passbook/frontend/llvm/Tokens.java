package passbook.frontend.llvm;

import java.util.List;
import passbook.frontend.llvm.Token.Sort;
import passbook.source.Characters;
import passbook.source.InputException;
import passbook.source.SourceText;

/** A place in the tokens of a file, shared by the parsers of its parts. */
final class Tokens {
  private final SourceText source;
  private final List<Token> tokens;
  private int position;

  Tokens(SourceText source) {
    this.source = source;
    this.tokens = Tokenizer.tokenize(source);
  }

  int position() {
    return position;
  }

  void seek(int newPosition) {
    position = newPosition;
  }

  /** Whether a keyword or symbol occurs anywhere in the file. */
  boolean contains(String spelling) {
    return tokens.stream().anyMatch(token -> token.is(spelling));
  }

  Token peek() {
    return peek(0);
  }

  Token peek(int ahead) {
    return tokens.get(Math.min(position + ahead, tokens.size() - 1));
  }

  Token next() {
    Token token = peek();
    position += token.is(Sort.END) ? 0 : 1;
    return token;
  }

  boolean at(String spelling) {
    return peek().is(spelling);
  }

  boolean at(Sort sort) {
    return peek().is(sort);
  }

  boolean accept(String spelling) {
    boolean found = at(spelling);
    position += found ? 1 : 0;
    return found;
  }

  /** Takes a comma, unless it introduces attached metadata. */
  boolean acceptOperandComma() {
    return !peek(1).is(Sort.METADATA) && accept(",");
  }

  void expect(String spelling) {
    if (!accept(spelling)) {
      throw expected("'" + spelling + "'");
    }
  }

  Token expect(Sort sort, String description) {
    if (!at(sort)) {
      throw expected(description);
    }
    return next();
  }

  /** A whole number from 0 up to a bound. */
  long count(long largest) {
    if (!at(Sort.NUMBER)
        || !peek().text().matches("[0-9]{1,18}")
        || Long.parseLong(peek().text()) > largest) {
      throw expected("a number from 0 to " + largest);
    }
    return Long.parseLong(next().text());
  }

  /** Reads items between commas, and then a closing bracket. */
  void list(String closer, Runnable item) {
    if (!accept(closer)) {
      do {
        item.run();
      } while (accept(","));
      expect(closer);
    }
  }

  /** Passes one token, or a bracket with all that it holds. */
  void skip() {
    if (at(Sort.END) || peek().closesBracket()) {
      throw expected("more");
    }
    int depth = 0;
    do {
      Token token = next();
      depth += token.opensBracket() ? 1 : token.closesBracket() ? -1 : 0;
    } while (depth > 0);
  }

  void skipRestOfLine() {
    while (!peek().startsLine()) {
      skip();
    }
  }

  /** The tokens that have been read since a position. */
  List<Token> since(int start) {
    return tokens.subList(start, position);
  }

  /** What has been read since a position, on one line and without comments. */
  String textSince(int start) {
    StringBuilder text = new StringBuilder();
    for (int index = start; index < position; index++) {
      Token token = tokens.get(index);
      boolean apart = index > start && tokens.get(index - 1).end() < token.start();
      text.append(apart ? " " : "").append(source.text(), token.start(), token.end());
    }
    return text.toString();
  }

  /** Blames the end of the line before if the line was cut short, and the next token otherwise. */
  InputException expected(String wanted) {
    if (position > 0 && peek().startsLine()) {
      return source.error(
          tokens.get(position - 1).end(), "expected " + wanted + " before the end of the line");
    }
    return unexpected(wanted);
  }

  /** Blames the next token. */
  InputException unexpected(String wanted) {
    String found = source.text().substring(peek().start(), peek().end());
    return error(peek(), "expected " + wanted + ", found " + Characters.describe(found));
  }

  InputException error(Token token, String reason) {
    return source.error(token.start(), reason);
  }
}
