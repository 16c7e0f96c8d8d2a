package passbook.frontend.bril;

import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import passbook.frontend.bril.Syntax.Definition;
import passbook.frontend.bril.Syntax.Literal;
import passbook.frontend.bril.Syntax.Name;
import passbook.frontend.bril.Syntax.Parameter;
import passbook.frontend.bril.Syntax.Statement;
import passbook.source.Interruption;
import passbook.source.JsonInput;
import passbook.source.Limits;
import passbook.source.Position;
import passbook.source.SourceText;

/**
 * Parses Bril's JSON form. Members that it does not know, such as source positions, are skipped.
 */
final class JsonFormReader {
  private interface Item<T> {
    T read() throws IOException;
  }

  private final JsonInput json;
  private int words;

  private JsonFormReader(JsonInput json) {
    this.json = json;
  }

  static List<Definition> read(SourceText source) {
    return JsonInput.read(source, json -> new JsonFormReader(json).program());
  }

  private List<Definition> program() throws IOException {
    Position start = open("a Bril program");
    List<Definition> functions = null;
    for (Set<String> seen = new HashSet<>(); json.hasNext(); ) {
      switch (key(seen)) {
        case "functions" -> functions = list(this::function);
        case "imports" ->
            list(
                () -> {
                  throw json.position().error("imports are not supported");
                });
        default -> json.skipValue();
      }
    }
    json.endObject();
    return present(functions, "functions", start);
  }

  private Definition function() throws IOException {
    Position start = open("a function");
    Name name = null;
    List<Parameter> parameters = List.of();
    BrilType result = BrilType.VOID;
    List<Statement> body = List.of();
    for (Set<String> seen = new HashSet<>(); json.hasNext(); ) {
      switch (key(seen)) {
        case "name" -> name = name();
        case "args" -> parameters = list(this::parameter);
        case "type" -> result = type();
        case "instrs" -> body = list(this::statement);
        default -> json.skipValue();
      }
    }
    json.endObject();
    return new Definition(present(name, "name", start), parameters, result, body);
  }

  private Parameter parameter() throws IOException {
    Position start = open("a parameter");
    Name name = null;
    BrilType type = null;
    for (Set<String> seen = new HashSet<>(); json.hasNext(); ) {
      switch (key(seen)) {
        case "name" -> name = name();
        case "type" -> type = type();
        default -> json.skipValue();
      }
    }
    json.endObject();
    return new Parameter(present(name, "name", start), present(type, "type", start));
  }

  private Statement statement() throws IOException {
    Position start = open("an instruction or a label");
    Map<String, Name> names = new HashMap<>();
    Map<String, List<Name>> lists = new HashMap<>();
    BrilType type = null;
    Literal literal = null;
    for (Set<String> seen = new HashSet<>(); json.hasNext(); ) {
      String key = key(seen);
      switch (key) {
        case "label", "op", "dest" -> names.put(key, name());
        case "args", "labels", "funcs" -> lists.put(key, list(this::name));
        case "type" -> type = type();
        case "value" -> literal = literal();
        default -> json.skipValue();
      }
    }
    json.endObject();
    Name label = names.get("label");
    if (label != null && !names.containsKey("op")) {
      return Statement.label(label);
    }
    Operator operator = Operator.named(present(names.get("op"), "op", start));
    return new Statement(
        operator,
        start,
        names.get("dest"),
        type,
        lists.getOrDefault("args", List.of()),
        lists.getOrDefault("labels", List.of()),
        lists.getOrDefault("funcs", List.of()),
        operator == Operator.CONST ? present(literal, "value", start) : null);
  }

  private BrilType type() throws IOException {
    int depth = 0;
    for (; json.peek() == JsonToken.BEGIN_OBJECT; depth++) {
      Position start = open("a type");
      if (!json.hasNext() || !json.nextName().equals("ptr")) {
        throw start.error("expected a type, as in {\"ptr\": \"int\"}");
      }
    }
    Position position = json.expect(JsonToken.STRING, "a type");
    BrilType type = BrilType.of(json.nextString(), depth, position);
    for (; depth > 0; depth--) {
      json.expect(JsonToken.END_OBJECT, "the end of a pointer type");
      json.endObject();
    }
    return type;
  }

  private Literal literal() throws IOException {
    JsonToken token = json.peek();
    Position position = json.position();
    return switch (token) {
      case BOOLEAN -> new Literal(String.valueOf(json.nextBoolean()), BrilType.BOOL, position);
      case STRING -> new Literal(json.nextString(), BrilType.CHAR, position);
      case NUMBER -> {
        String number = json.nextString();
        yield new Literal(
            number, number.matches("-?\\d+") ? BrilType.INT : BrilType.FLOAT, position);
      }
      default -> throw position.error("expected a constant");
    };
  }

  private Name name() throws IOException {
    Position position = json.expect(JsonToken.STRING, "a name");
    if (++words > Limits.WORDS) {
      throw position.error(Limits.TOO_MANY_WORDS);
    }
    return new Name(json.nextString(), position);
  }

  private <T> List<T> list(Item<T> item) throws IOException {
    json.expect(JsonToken.BEGIN_ARRAY, "a list");
    List<T> items = new ArrayList<>();
    json.beginArray();
    while (json.hasNext()) {
      Interruption.poll();
      items.add(item.read());
    }
    json.endArray();
    return items;
  }

  private Position open(String wanted) throws IOException {
    Position start = json.expect(JsonToken.BEGIN_OBJECT, wanted + ", as an object");
    json.beginObject();
    return start;
  }

  /**
   * The key of the next member. One whose value is null counts as absent, and has the empty key.
   */
  private String key(Set<String> seen) throws IOException {
    String key = json.nextKey(seen);
    seen.add(key);
    return json.peek() == JsonToken.NULL ? "" : key;
  }

  private static <T> T present(@Nullable T member, String key, Position owner) {
    if (member == null) {
      throw owner.error("\"" + key + "\" is missing");
    }
    return member;
  }
}
