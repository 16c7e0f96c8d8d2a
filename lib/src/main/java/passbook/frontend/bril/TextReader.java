package passbook.frontend.bril;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import passbook.frontend.bril.BrilSyntax.Definition;
import passbook.frontend.bril.BrilSyntax.Import;
import passbook.frontend.bril.BrilSyntax.Literal;
import passbook.frontend.bril.BrilSyntax.Name;
import passbook.frontend.bril.BrilSyntax.Parameter;
import passbook.frontend.bril.BrilSyntax.Statement;
import passbook.frontend.bril.BrilSyntax.Unit;
import passbook.source.Characters;
import passbook.source.InputException;
import passbook.source.Interruption;
import passbook.source.Limits;
import passbook.source.Position;
import passbook.source.SourceText;

/** Parses Bril's text form. */
final class TextReader {
  private static final Pattern NAME = Pattern.compile("[\\p{L}_%][\\p{L}\\d_%.]*+");
  private static final Pattern INTEGER = Pattern.compile("[-+]?\\d++(?![.eE])");
  private static final Pattern FRACTION =
      Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");
  private static final Pattern TRUTH = Pattern.compile("(true|false)\\b");
  private static final Pattern CHARACTER = Pattern.compile("'(\\\\[0abtnvfr]|[^\\n])'");
  private static final Pattern FROM = Pattern.compile("from\\b");
  private static final Pattern IMPORT = Pattern.compile("import\\b");
  private static final Pattern AS = Pattern.compile("as\\b");
  private static final Pattern PATH = Pattern.compile("\"[^\"\\n]*+\"");
  private static final String ESCAPES = "0abtnvfr";
  private static final String ESCAPED = "\0\7\b\t\n\13\f\r";

  private final String file;
  private final String text;
  private int offset;
  private int line = 1;
  private int lineStart;
  private int words;

  private TextReader(SourceText source) {
    this.file = source.name();
    this.text = source.text();
  }

  static Unit read(SourceText source) {
    TextReader reader = new TextReader(source);
    List<Import> imports = new ArrayList<>();
    List<Definition> functions = new ArrayList<>();
    for (reader.skip(0); reader.offset < reader.text.length(); ) {
      if (reader.match(FROM).isPresent()) {
        reader.readImports(imports);
      } else {
        functions.add(reader.function());
      }
    }
    return new Unit(imports, functions);
  }

  private void readImports(List<Import> imports) {
    Position position = position();
    String quoted = match(PATH).orElseThrow(() -> expected("a file's name in double quotes"));
    Name path = new Name(quoted.substring(1, quoted.length() - 1), position);
    if (match(IMPORT).isEmpty()) {
      throw expected("'import'");
    }
    do {
      Name function = functionName();
      imports.add(new Import(path, function, match(AS).isPresent() ? functionName() : function));
    } while (accept(','));
    expect(';');
  }

  private Name functionName() {
    expect('@');
    return name("a function's name");
  }

  private Definition function() {
    if (!accept('@')) {
      throw expected("a function, as in @main { ... }");
    }
    Name name = name("a function's name");
    List<Parameter> parameters = new ArrayList<>();
    if (accept('(') && !accept(')')) {
      do {
        Name parameter = name("a parameter");
        expect(':');
        parameters.add(new Parameter(parameter, type()));
      } while (accept(','));
      expect(')');
    }
    BrilType result = accept(':') ? type() : BrilType.VOID;
    expect('{');
    List<Statement> body = new ArrayList<>();
    while (!accept('}')) {
      Interruption.poll();
      body.add(accept('.') ? label() : instruction());
    }
    return new Definition(name, parameters, result, body);
  }

  private Statement label() {
    Name name = name("a label");
    expect(':');
    return Statement.label(name);
  }

  private Statement instruction() {
    Name first = name("an instruction, a label or '}'");
    BrilType type = accept(':') ? type() : null;
    boolean assigns = accept('=');
    if (type != null && !assigns) {
      throw expected("'='");
    }
    Operator operator = Operator.named(assigns ? name("an operation") : first);
    Literal literal = operator == Operator.CONST ? literal() : null;
    List<Name> arguments = new ArrayList<>();
    List<Name> labels = new ArrayList<>();
    List<Name> functions = new ArrayList<>();
    while (!accept(';')) {
      if (accept('.')) {
        labels.add(name("a label"));
      } else if (accept('@')) {
        functions.add(name("a function's name"));
      } else {
        arguments.add(name("an operand or ';'"));
      }
    }
    return new Statement(
            operator,
            first.position(),
            assigns ? first : null,
            type,
            arguments,
            labels,
            functions,
            literal)
        .withShadows();
  }

  private BrilType type() {
    int depth = 0;
    Name base = name("a type");
    for (; base.text().equals("ptr"); depth++) {
      expect('<');
      base = name("a type");
    }
    BrilType type = BrilType.of(base.text(), depth, base.position());
    for (; depth > 0; depth--) {
      expect('>');
    }
    return type;
  }

  private Literal literal() {
    Position position = position();
    return match(INTEGER)
        .map(word -> new Literal(word, BrilType.INT, position))
        .or(() -> match(FRACTION).map(word -> new Literal(word, BrilType.FLOAT, position)))
        .or(() -> match(TRUTH).map(word -> new Literal(word, BrilType.BOOL, position)))
        .or(() -> match(CHARACTER).map(word -> new Literal(unquote(word), BrilType.CHAR, position)))
        .orElseThrow(() -> expected("a constant"));
  }

  private static String unquote(String quoted) {
    String inner = quoted.substring(1, quoted.length() - 1);
    return inner.length() == 2 && inner.startsWith("\\")
        ? String.valueOf(ESCAPED.charAt(ESCAPES.indexOf(inner.charAt(1))))
        : inner;
  }

  private Name name(String wanted) {
    Position position = position();
    if (++words > Limits.WORDS) {
      throw position.error(Limits.TOO_MANY_WORDS);
    }
    return new Name(match(NAME).orElseThrow(() -> expected(wanted)), position);
  }

  private Optional<String> match(Pattern pattern) {
    Matcher matcher = pattern.matcher(text).region(offset, text.length());
    if (!matcher.lookingAt()) {
      return Optional.empty();
    }
    skip(matcher.end() - offset);
    return Optional.of(matcher.group());
  }

  private boolean accept(char sign) {
    boolean found = offset < text.length() && text.charAt(offset) == sign;
    if (found) {
      skip(1);
    }
    return found;
  }

  private void expect(char sign) {
    if (!accept(sign)) {
      throw expected("'" + sign + "'");
    }
  }

  /** Passes a token, and the white space and comments after it. */
  private void skip(int length) {
    boolean inComment = false;
    for (offset += length; offset < text.length(); offset++) {
      char next = text.charAt(offset);
      if (next == '\n') {
        inComment = false;
        line++;
        lineStart = offset + 1;
      } else if (next == '#') {
        inComment = true;
      } else if (!inComment && !Characters.isBlank(next)) {
        return;
      }
    }
  }

  private Position position() {
    return new Position(file, line, offset - lineStart + 1);
  }

  private InputException expected(String wanted) {
    Position position = position();
    String found =
        offset == text.length()
            ? "the end of the text"
            : Characters.describe(
                match(NAME).orElseGet(() -> Character.toString(text.codePointAt(offset))));
    return position.error("expected " + wanted + ", found " + found);
  }
}
