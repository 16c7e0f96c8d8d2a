package passbook.graph.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import passbook.graph.Field;
import passbook.graph.Kind;
import passbook.graph.Method;
import passbook.graph.Types;
import passbook.source.Characters;
import passbook.source.Lexer;
import passbook.source.Spelling;

/** Reads the parts that operations are written with: types, fields, methods, lists and choices. */
final class PartParser {
  private final Lexer lexer;

  PartParser(Lexer lexer) {
    this.lexer = lexer;
  }

  <E extends Enum<E>> E choice(Class<E> type) {
    E found =
        Spelling.find(type, lexer.peek())
            .orElseThrow(() -> lexer.expected("one of " + Spelling.choices(type)));
    lexer.expect(Spelling.of(found));
    return found;
  }

  <T> List<T> list(String open, Supplier<T> item, String close) {
    List<T> items = new ArrayList<>();
    lexer.expect(open);
    if (!lexer.accept(close)) {
      do {
        items.add(item.get());
      } while (lexer.accept(","));
      lexer.expect(close);
    }
    return items;
  }

  Field field() {
    boolean isStatic = lexer.accept("static");
    String name = lexer.name("a field, as in Box.a: int");
    if (name.indexOf('.') <= 0) {
      throw lexer.errorAtLast("a field is named with its class, as in Box.a: int");
    }
    String owner = owner(name);
    lexer.expect(":");
    return new Field(owner, name.substring(name.lastIndexOf('.') + 1), valueType(), isStatic);
  }

  /** A name that starts with a dot belongs to no class, whatever other dots it holds. */
  Method signature(boolean isStatic) {
    String written = lexer.name("a method's name");
    int dot = written.startsWith(".") ? 0 : written.lastIndexOf('.');
    String owner = dot > 0 ? owner(written) : "";
    String parameters = String.join("", list("(", this::valueType, ")"));
    lexer.expect(":");
    String result = lexer.accept("void") ? "V" : valueType();
    return new Method(owner, written.substring(dot + 1), "(" + parameters + ")" + result, isStatic);
  }

  private String owner(String member) {
    String type = member.substring(0, member.lastIndexOf('.'));
    String descriptor = descriptor(type);
    if (Kind.of(descriptor) != Kind.REF) {
      throw lexer.errorAtLast(Characters.describe(type) + " is not a class");
    }
    return Types.internalName(descriptor);
  }

  /** Reads a type as Java writes it, and gives its descriptor. */
  String valueType() {
    return descriptor(lexer.name("a type"));
  }

  /** A dot after a class's name tells a class such as {@code int.} from the primitive type. */
  private String descriptor(String javaName) {
    String descriptor = Types.descriptor(javaName).replace("/;", ";");
    if (descriptor.endsWith("V")) {
      throw lexer.errorAtLast("a value cannot be void");
    } else if (javaName.contains("/") || !Descriptors.isValueType(descriptor)) {
      throw lexer.errorAtLast(Characters.describe(javaName) + " is not a type");
    }
    return descriptor;
  }
}
