package passbook.source;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Path;

/**
 * The text of a file or a cell, with the name that errors give it. Lines end in {@code \n} alone.
 */
public record SourceText(String name, String text) {
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  public SourceText {
    text = text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    text = text.replace("\r\n", "\n").replace('\r', '\n');
  }

  public static SourceText read(Path file) {
    return decode(file.toString(), InputFiles.read(file));
  }

  /** Decodes UTF-16 that starts with its mark, else UTF-8, else Windows-1252. */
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

  /** An error at a character offset into the text, for the caller to throw. */
  public InputException error(int offset, String reason) {
    int end = Math.min(offset, text.length());
    int line = 1 + (int) text.chars().limit(end).filter(c -> c == '\n').count();
    return new InputException(name, line, end - text.lastIndexOf('\n', end - 1), reason);
  }
}
