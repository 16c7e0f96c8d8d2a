package passbook.scop.text;

import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import passbook.isl.IslBudget;
import passbook.isl.IslException;
import passbook.source.InputException;
import passbook.source.JsonInput;
import passbook.source.Position;
import passbook.source.SourceText;

/** A JSON value that remembers its place, so that an error can point at it. */
public record JsonNode(
    Position position,
    JsonToken kind,
    String scalar,
    List<JsonNode> items,
    Map<String, JsonNode> members) {
  public static JsonNode parse(SourceText source) {
    return JsonInput.read(source, json -> new TreeReader(json).value());
  }

  /** Recurses no deeper than the nesting that {@link JsonInput} allows. */
  private static final class TreeReader {
    private static final int MOST_VALUES = 500_000;

    private final JsonInput json;
    private int values;

    TreeReader(JsonInput json) {
      this.json = json;
    }

    JsonNode value() throws IOException {
      JsonToken kind = json.peek();
      Position position = json.position();
      if (++values > MOST_VALUES) {
        throw position.error("a JSCoP text has at most " + MOST_VALUES + " values");
      }
      return switch (kind) {
        case START_ARRAY -> new JsonNode(position, kind, "", items(), Map.of());
        case START_OBJECT -> new JsonNode(position, kind, "", List.of(), members());
        case VALUE_STRING, VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT ->
            new JsonNode(position, JsonToken.VALUE_STRING, json.take(), List.of(), Map.of());
        default -> {
          json.skipValue();
          yield new JsonNode(position, kind, "", List.of(), Map.of());
        }
      };
    }

    private List<JsonNode> items() throws IOException {
      List<JsonNode> items = new ArrayList<>();
      json.take();
      while (json.goesOn()) {
        items.add(value());
      }
      return items;
    }

    private Map<String, JsonNode> members() throws IOException {
      Map<String, JsonNode> members = new HashMap<>();
      json.take();
      while (json.goesOn()) {
        members.put(json.take(), value());
      }
      return members;
    }
  }

  public JsonNode get(String key) {
    require(kind == JsonToken.START_OBJECT, "expected an object with \"" + key + "\"");
    JsonNode member = members.get(key);
    if (member == null) {
      throw error("\"" + key + "\" is missing");
    }
    return member;
  }

  List<JsonNode> list() {
    require(kind == JsonToken.START_ARRAY, "expected a list");
    return items;
  }

  public String text() {
    require(kind == JsonToken.VALUE_STRING, "expected a string");
    return scalar;
  }

  /** Does isl's work on this value, and blames the value if isl refuses or works too long. */
  <T> T withIsl(Supplier<T> work) {
    return withIsl(0, work);
  }

  <T> T withIsl(long parts, Supplier<T> work) {
    try {
      return IslBudget.promptly(parts, work);
    } catch (IslException refused) {
      throw error(String.valueOf(refused.getMessage()));
    }
  }

  public void require(boolean holds, String complaint) {
    if (!holds) {
      throw error(complaint);
    }
  }

  InputException error(String reason) {
    return position.error(reason);
  }
}
