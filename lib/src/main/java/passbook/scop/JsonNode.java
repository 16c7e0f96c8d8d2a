package passbook.scop;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import passbook.isl.IslException;
import passbook.source.InputException;
import passbook.source.SourceText;

/** A JSON value that remembers its place, so that an error can point at it. */
record JsonNode(
    String file,
    int line,
    int column,
    JsonToken kind,
    String scalar,
    List<JsonNode> items,
    Map<String, JsonNode> members) {
  private static final Pattern PLACE = Pattern.compile(" at line (\\d+) column (\\d+)");
  private static final int MAX_DEPTH = 16;

  static JsonNode parse(SourceText source) {
    JsonReader reader = new JsonReader(new StringReader(source.text()));
    reader.setStrictness(Strictness.STRICT);
    reader.setNestingLimit(MAX_DEPTH);
    try {
      JsonNode root = read(source.name(), reader);
      root.require(reader.peek() == JsonToken.END_DOCUMENT, "there is more after this value");
      return root;
    } catch (IOException malformed) {
      String cause = String.valueOf(malformed.getMessage()).split(" at line ", -1)[0];
      throw here(source.name(), reader, JsonToken.NULL)
          .error("malformed JSON" + (cause.contains("Strictness") ? "" : ": " + cause));
    }
  }

  private static JsonNode read(String file, JsonReader reader) throws IOException {
    JsonNode node = here(file, reader, reader.peek());
    switch (node.kind) {
      case BEGIN_ARRAY -> {
        reader.beginArray();
        while (reader.hasNext()) {
          node.items.add(read(file, reader));
        }
        reader.endArray();
      }
      case BEGIN_OBJECT -> {
        reader.beginObject();
        while (reader.hasNext()) {
          String key = reader.nextName();
          JsonNode member = read(file, reader);
          member.require(node.members.put(key, member) == null, "\"" + key + "\" is given twice");
        }
        reader.endObject();
      }
      case STRING, NUMBER -> {
        return new JsonNode(
            file,
            node.line,
            node.column,
            JsonToken.STRING,
            reader.nextString(),
            List.of(),
            Map.of());
      }
      default -> reader.skipValue();
    }
    return node;
  }

  /** Gson tells its place only in text, and has by then read one character of the value. */
  private static JsonNode here(String file, JsonReader reader, JsonToken kind) {
    Matcher place = PLACE.matcher(reader.toString());
    boolean known = place.find();
    int line = known ? Integer.parseInt(place.group(1)) : 1;
    int column = known ? Math.max(1, Integer.parseInt(place.group(2)) - 1) : 1;
    return new JsonNode(file, line, column, kind, "", new ArrayList<>(), new HashMap<>());
  }

  JsonNode get(String key) {
    require(kind == JsonToken.BEGIN_OBJECT, "expected an object with \"" + key + "\"");
    JsonNode member = members.get(key);
    if (member == null) {
      throw error("\"" + key + "\" is missing");
    }
    return member;
  }

  List<JsonNode> list() {
    require(kind == JsonToken.BEGIN_ARRAY, "expected a list");
    return items;
  }

  String text() {
    require(kind == JsonToken.STRING, "expected a string");
    return scalar;
  }

  <T> T parsed(Function<String, T> parser) {
    try {
      return parser.apply(text());
    } catch (IslException refused) {
      throw error(String.valueOf(refused.getMessage()));
    }
  }

  void require(boolean holds, String complaint) {
    if (!holds) {
      throw error(complaint);
    }
  }

  InputException error(String reason) {
    return new InputException(file, line, column, reason);
  }
}
