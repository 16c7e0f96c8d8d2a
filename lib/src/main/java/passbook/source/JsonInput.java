package passbook.source;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;

/** Jackson's parser, with a look at the next token, and with malformed text as bad input. */
@Internal
public final class JsonInput {
  private static final JsonFactory STRICT =
      JsonFactory.builder().enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION).build();

  /** Jackson ends some messages with its own settings, which a user cannot choose. */
  private static final String ADVICE =
      "(?s)(: enable `| \\(not recognized as| \\([^(]*\\[Source|, from `).*";

  /** Takes one value from a reader. */
  public interface Reading<T> {
    T from(JsonInput json) throws IOException;
  }

  private final String file;
  private final JsonParser parser;
  private boolean peeked;

  private JsonInput(String file, JsonParser parser) {
    this.file = file;
    this.parser = parser;
  }

  /** Reads the one value that a text holds. */
  public static <T> T read(SourceText source, Reading<T> reading) {
    try (JsonParser parser = STRICT.createParser(source.text())) {
      JsonInput json = new JsonInput(source.name(), parser);
      try {
        T value = reading.from(json);
        json.expect(JsonToken.NOT_AVAILABLE, "the end of the text");
        return value;
      } catch (JsonProcessingException malformed) {
        throw json.at(Objects.requireNonNullElse(malformed.getLocation(), parser.currentLocation()))
            .error("malformed JSON: " + malformed.getOriginalMessage().replaceFirst(ADVICE, ""));
      }
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  /** The kind of the next token, which is not taken; {@code NOT_AVAILABLE} at the end. */
  public JsonToken peek() throws IOException {
    if (!peeked) {
      parser.nextToken();
      peeked = true;
    }
    if (!parser.hasCurrentToken()) {
      return JsonToken.NOT_AVAILABLE;
    } else if (parser.getParsingContext().getNestingDepth() > Limits.NESTING) {
      throw at(parser.currentTokenLocation())
          .error("brackets nest more than " + Limits.NESTING + " deep");
    }
    return parser.currentToken();
  }

  /** Where the next token starts. */
  public Position position() throws IOException {
    boolean atEnd = peek() == JsonToken.NOT_AVAILABLE;
    return at(atEnd ? parser.currentLocation() : parser.currentTokenLocation());
  }

  /** The place of the next token, which must be of the given kind. It is not taken. */
  public Position expect(JsonToken token, String wanted) throws IOException {
    if (peek() != token) {
      throw position().error("expected " + wanted);
    }
    return position();
  }

  /** Takes a bracket, a key or a scalar, and gives its text without quotes. */
  public String take() throws IOException {
    if (peek() == JsonToken.NOT_AVAILABLE) {
      throw position().error("expected a value");
    }
    peeked = false;
    return parser.getText();
  }

  /** Whether the open list or object goes on. If it does not, its closing bracket is taken. */
  public boolean goesOn() throws IOException {
    boolean ends = peek().isStructEnd();
    if (ends) {
      take();
    }
    return !ends;
  }

  /** Takes a whole value. */
  public void skipValue() throws IOException {
    int depth = 0;
    do {
      depth += peek().isStructStart() ? 1 : peek().isStructEnd() ? -1 : 0;
      take();
    } while (depth > 0);
  }

  private Position at(JsonLocation place) {
    return new Position(file, place.getLineNr(), place.getColumnNr());
  }
}
