package passbook.frontend.bril;

import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import passbook.frontend.bril.BrilSyntax.Definition;
import passbook.frontend.bril.BrilSyntax.Import;
import passbook.frontend.bril.BrilSyntax.Literal;
import passbook.frontend.bril.BrilSyntax.Name;
import passbook.frontend.bril.BrilSyntax.Parameter;
import passbook.frontend.bril.BrilSyntax.Statement;
import passbook.frontend.bril.BrilSyntax.Unit;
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

  static Unit read(SourceText source) {
    return JsonInput.read(source, json -> new JsonFormReader(json).program());
  }

  private Unit program() throws IOException {
    Position start = open("a Bril program");
    List<Import> imports = new ArrayList<>();
    List<Definition> functions = null;
    while (json.goesOn()) {
      switch (key()) {
        case "functions" -> functions = list(this::function);
        case "imports" -> list(this::importsOfFile).forEach(imports::addAll);
        default -> json.skipValue();
      }
    }
    return new Unit(imports, present(functions, "functions", start));
  }

  private List<Import> importsOfFile() throws IOException {
    Position start = open("an import");
    Name path = null;
    List<Function<Name, Import>> functions = List.of();
    while (json.goesOn()) {
      switch (key()) {
        case "path" -> path = name();
        case "functions" -> functions = list(this::importFromPath);
        default -> json.skipValue();
      }
    }
    Name file = present(path, "path", start);
    return functions.stream().map(function -> function.apply(file)).toList();
  }

  /** The path may come after the functions. */
  private Function<Name, Import> importFromPath() throws IOException {
    Position start = open("an imported function");
    Map<String, Name> names = new HashMap<>();
    while (json.goesOn()) {
      String key = key();
      switch (key) {
        case "name", "alias" -> names.put(key, name());
        default -> json.skipValue();
      }
    }
    Name function = present(names.get("name"), "name", start);
    return path -> new Import(path, function, names.getOrDefault("alias", function));
  }

  private Definition function() throws IOException {
    Position start = open("a function");
    Name name = null;
    List<Parameter> parameters = List.of();
    BrilType result = BrilType.VOID;
    List<Statement> body = List.of();
    while (json.goesOn()) {
      switch (key()) {
        case "name" -> name = name();
        case "args" -> parameters = list(this::parameter);
        case "type" -> result = type();
        case "instrs" -> body = list(this::statement);
        default -> json.skipValue();
      }
    }
    return new Definition(present(name, "name", start), parameters, result, body);
  }

  private Parameter parameter() throws IOException {
    Position start = open("a parameter");
    Name name = null;
    BrilType type = null;
    while (json.goesOn()) {
      switch (key()) {
        case "name" -> name = name();
        case "type" -> type = type();
        default -> json.skipValue();
      }
    }
    return new Parameter(present(name, "name", start), present(type, "type", start));
  }

  private Statement statement() throws IOException {
    Position start = open("an instruction or a label");
    Map<String, Name> names = new HashMap<>();
    Map<String, List<Name>> lists = new HashMap<>();
    BrilType type = null;
    Literal literal = null;
    while (json.goesOn()) {
      String key = key();
      switch (key) {
        case "label", "op", "dest" -> names.put(key, name());
        case "args", "labels", "funcs" -> lists.put(key, list(this::name));
        case "type" -> type = type();
        case "value" -> literal = literal();
        default -> json.skipValue();
      }
    }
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
            operator == Operator.CONST ? present(literal, "value", start) : null)
        .withShadows();
  }

  private BrilType type() throws IOException {
    int depth = 0;
    for (; json.peek() == JsonToken.START_OBJECT; depth++) {
      Position start = open("a type");
      if (!json.goesOn() || !json.take().equals("ptr")) {
        throw start.error("expected a type, as in {\"ptr\": \"int\"}");
      }
    }
    Position position = json.expect(JsonToken.VALUE_STRING, "a type");
    BrilType type = BrilType.of(json.take(), depth, position);
    for (; depth > 0; depth--) {
      json.expect(JsonToken.END_OBJECT, "the end of a pointer type");
      json.take();
    }
    return type;
  }

  private Literal literal() throws IOException {
    JsonToken token = json.peek();
    Position position = json.position();
    return switch (token) {
      case VALUE_TRUE, VALUE_FALSE -> new Literal(json.take(), BrilType.BOOL, position);
      case VALUE_STRING -> new Literal(json.take(), BrilType.CHAR, position);
      case VALUE_NUMBER_INT -> new Literal(json.take(), BrilType.INT, position);
      case VALUE_NUMBER_FLOAT -> new Literal(json.take(), BrilType.FLOAT, position);
      default -> throw position.error("expected a constant");
    };
  }

  private Name name() throws IOException {
    Position position = json.expect(JsonToken.VALUE_STRING, "a name");
    if (++words > Limits.WORDS) {
      throw position.error(Limits.TOO_MANY_WORDS);
    }
    return new Name(json.take(), position);
  }

  private <T> List<T> list(Item<T> item) throws IOException {
    json.expect(JsonToken.START_ARRAY, "a list");
    List<T> items = new ArrayList<>();
    json.take();
    while (json.goesOn()) {
      Interruption.poll();
      items.add(item.read());
    }
    return items;
  }

  private Position open(String wanted) throws IOException {
    Position start = json.expect(JsonToken.START_OBJECT, wanted + ", as an object");
    json.take();
    return start;
  }

  /**
   * The key of the next member. One whose value is null counts as absent, and has the empty key.
   */
  private String key() throws IOException {
    String key = json.take();
    return json.peek() == JsonToken.VALUE_NULL ? "" : key;
  }

  private static <T> T present(@Nullable T member, String key, Position owner) {
    if (member == null) {
      throw owner.error("\"" + key + "\" is missing");
    }
    return member;
  }
}
