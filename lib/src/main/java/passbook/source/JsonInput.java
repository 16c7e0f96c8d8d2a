package passbook.source;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gson's strict reader, made to tell its place and to report malformed text as bad input. */
@Internal
public final class JsonInput extends JsonReader {
  /** Gson advises lenient parsing for all of these, which a user cannot choose. */
  private static final String NOT_STRICT =
      "look for a comment, a stray sign, or text outside double quotes";

  private static final Pattern PLACE = Pattern.compile(" at line (\\d+) column (\\d+)");

  /** Gson spells out the keys around a value each time that it is asked for its place. */
  private static final int LONGEST_KEY = 200;

  /** Takes one value from a reader. */
  public interface Reading<T> {
    T from(JsonInput json) throws IOException;
  }

  private final String file;

  private JsonInput(SourceText source) {
    super(new StringReader(source.text()));
    this.file = source.name();
  }

  /** Reads the one value that a text holds. */
  public static <T> T read(SourceText source, Reading<T> reading) {
    JsonInput json = new JsonInput(source);
    json.setStrictness(Strictness.STRICT);
    json.setNestingLimit(Limits.NESTING);
    try {
      T value = reading.from(json);
      json.expect(JsonToken.END_DOCUMENT, "the end of the text");
      return value;
    } catch (IOException malformed) {
      String cause = String.valueOf(malformed.getMessage()).split(" at line ", -1)[0];
      throw json.position().error(reworded(cause));
    }
  }

  private static String reworded(String cause) {
    if (cause.startsWith("Nesting limit")) {
      return "brackets nest more than " + Limits.NESTING + " deep";
    } else if (cause.equals("Expected name")) {
      return "malformed JSON: expected a key in double quotes; look for a comma too many";
    }
    return "malformed JSON: " + (cause.contains("Strictness") ? NOT_STRICT : cause);
  }

  /** The place of the next token, which must be of the given kind. It is not taken. */
  public Position expect(JsonToken token, String wanted) throws IOException {
    if (peek() != token) {
      throw position().error("expected " + wanted);
    }
    return position();
  }

  /** Takes the key of an object's next member, which must be none of those {@code seen}. */
  public String nextKey(Set<String> seen) throws IOException {
    String key = nextName();
    if (key.length() > LONGEST_KEY) {
      throw position().error("a key has at most " + LONGEST_KEY + " characters");
    } else if (seen.contains(key)) {
      throw position().error(Characters.describe(key) + " is given twice");
    }
    return key;
  }

  /** Gson tells its place only in text, and has by then read a character of the peeked value. */
  public Position position() {
    Matcher place = PLACE.matcher(toString());
    if (!place.find()) {
      throw new IllegalStateException("Gson no longer tells its place: " + this);
    }
    int column = Math.max(1, Integer.parseInt(place.group(2)) - 1);
    return new Position(file, Integer.parseInt(place.group(1)), column);
  }
}
