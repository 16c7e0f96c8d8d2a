package passbook.source;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.function.Function;

/**
 * The text of a file or a cell, with the name that errors give it.
 *
 * @param name a file's extension, if this has one, says which language the text is in
 * @param text has no byte-order mark, and its lines end in {@code \n} alone, however it was given
 */
public record SourceText(String name, String text) {
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  public SourceText {
    text = text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    text = text.replace("\r\n", "\n").replace('\r', '\n');
  }

  /**
   * Reads a file in UTF-8, in UTF-16 with a byte-order mark, or else in Windows-1252.
   *
   * @throws InputException if it is missing, unreadable, empty or too large
   */
  public static SourceText read(Path file) {
    return decode(file.toString(), InputFiles.read(file));
  }

  /**
   * Decodes bytes as {@link #read} does. The rule is fixed, because a statistical detector takes a
   * program with one German word for Greek, or its UTF-8 for Latin-1.
   */
  @Internal
  public static SourceText decode(String name, byte[] bytes) {
    int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
    if (mark == 0xFEFF || mark == 0xFFFE) {
      return new SourceText(name, new String(bytes, UTF_16));
    }
    try {
      return new SourceText(name, UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
    } catch (CharacterCodingException notUtf8) {
      return new SourceText(name, new String(bytes, Charset.forName("windows-1252")));
    }
  }

  /**
   * An error at a character offset into the text, for the caller to throw. If a pasted or invisible
   * character may be the cause, the message names it.
   */
  @Internal
  public InputException error(int offset, String reason) {
    int place = Math.max(0, Math.min(offset, text.length()));
    return new InputException(name, lineAt(place), columnAt(place), withSuspect(place, reason));
  }

  /** Runs a reader that places its own errors, and names characters as {@link #error} does. */
  @Internal
  public <T> T readWith(Function<SourceText, T> reader) {
    try {
      return reader.apply(this);
    } catch (InputException error) {
      if (error.line() == 0 || !error.file().equals(name)) {
        throw error;
      }
      String reason = withSuspect(offsetOf(error.line(), error.column()), error.reason());
      throw new InputException(name, error.line(), error.column(), reason);
    }
  }

  private String withSuspect(int offset, String reason) {
    int suspect = Suspects.near(text, offset).orElse(-1);
    if (suspect < 0) {
      return reason;
    }
    String character = Characters.name(text.codePointAt(suspect));
    String note =
        text.charAt(suspect) == 0
            ? "; with its " + character + ", this may be no text, or UTF-16 that lacks its mark"
            : "; note the " + character + " at " + lineAt(suspect) + ":" + columnAt(suspect);
    return reason.contains(character) ? reason : reason + note;
  }

  private int lineAt(int offset) {
    return 1 + (int) text.chars().limit(offset).filter(character -> character == '\n').count();
  }

  private int columnAt(int offset) {
    return offset - text.lastIndexOf('\n', offset - 1);
  }

  private int offsetOf(int line, int column) {
    long lineStart = text.lines().limit(line - 1L).mapToLong(above -> above.length() + 1L).sum();
    return (int) Math.max(0, Math.min(lineStart + column - 1, text.length()));
  }
}
