package passbook.shell;

import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import jdk.jshell.JShell;
import jdk.jshell.MethodSnippet;
import jdk.jshell.SourceCodeAnalysis.Suggestion;
import passbook.shell.definitions.CellSnippet;
import passbook.shell.definitions.Definitions;
import passbook.shell.syntax.Splitter;
import passbook.source.Typos;

/** Says what to do about the compile errors that a newcomer to the notebook meets first. */
final class Advice {
  private static final Pattern PACKAGE = Pattern.compile("\\b(passbook|java)(\\.[a-z]+)+\\.");
  private static final Pattern OVERLOAD =
      Pattern.compile("method passbook\\.notebook\\.\\w+\\.(\\w+\\(.*\\)) is not applicable");
  private static final Pattern MISMATCH =
      Pattern.compile("([\\w.]+) cannot be converted to ([\\w.]+)");
  private static final Pattern PICTURE_METHOD =
      Pattern.compile(
          "method (save|blocks|read|text)\\(.*\\s+location: .* passbook\\.[a-z]+\\."
              + "(Graph|Schedule|Allocation|Scop|PassResult)\\b");

  private static final Pattern UNQUOTED =
      Pattern.compile("\\b(graph|methods)\\(\\s*((?:\\w+(?:\\.|::))*(\\w+))\\s*([,)])");
  private static final Pattern WORD = Pattern.compile("\\w+");
  private static final Pattern SYMBOL = Pattern.compile("(method|variable|class) ([^\\s(<]+)");

  /** The step that was left out, by the type given and the type wanted. */
  private static final Map<String, String> MISSING_STEPS =
      Map.of(
          "String Graph", "graph(\"name\") gives the graph of a method",
          "String Schedule", "schedule(graph(\"name\")) gives the schedule of a method",
          "String Path", "Path.of(\"name\") gives the path of a file",
          "Graph Schedule", "schedule(g) gives the schedule of a graph",
          "Schedule Lir", "give a number of registers, as in allocate(s, 4) or lower(s, 4)",
          "BrilProgram String", "graph(program, \"main\") gives the graph of a function",
          "BrilProgram Graph", "graph(program, \"main\") gives the graph of a function",
          "BrilProgram Schedule", "schedule(graph(program, \"main\")) schedules a function",
          "IrModule Scop", "scop(module) gives the first SCoP of a module",
          "PassResult Scop", "result.after() gives the SCoP after a pass");

  /** Lines that are not Java, by their shape. */
  private static final List<Map.Entry<String, String>> FOREIGN_LINES =
      List.of(
          Map.entry(
              "%%\\w+.*|%(help|jars|classpath|maven|load)\\b.*",
              "a magic must be at the top of its cell"),
          Map.entry(
              "(.*;\\s*)?package\\s+[\\w.]+\\s*;.*",
              "a package line must be the first of its cell"),
          Map.entry(
              "help|\\?+\\w*|\\w+\\?+", "%help lists the calls, and %help NAME explains one"));

  private final JShell jshell;
  private final Definitions definitions;
  private final List<String> imports;

  Advice(JShell jshell, Definitions definitions, List<String> imports) {
    this.jshell = jshell;
    this.definitions = definitions;
    this.imports = imports;
  }

  /** javac spends two long lines on each overload of a notebook call that does not fit. */
  static String shortened(String reason) {
    List<String> overloads = OVERLOAD.matcher(reason).results().map(call -> call.group(1)).toList();
    if (overloads.isEmpty() || reason.contains("lambda")) {
      return reason;
    }
    String choices = String.join("\n  ", overloads);
    String text = reason.lines().findFirst().orElseThrow() + "; the nearest are\n  " + choices;
    return PACKAGE.matcher(text).replaceAll("").replace(",", ", ");
  }

  /** A hint for javac's reason to refuse a line, if one is known. */
  Optional<String> on(String reason, String line) {
    return FOREIGN_LINES.stream()
        .filter(foreign -> line.strip().matches(foreign.getKey()))
        .map(Map.Entry::getValue)
        .findFirst()
        .or(() -> unquoted(reason, line))
        .or(
            () ->
                Optional.of("declare its subtypes in the same cell, or name them after permits")
                    .filter(hint -> reason.contains("sealed class must have subclasses")))
        .or(() -> hiddenCall(reason, line))
        .or(() -> mismatch(reason))
        .or(() -> pictureMethod(reason));
  }

  /** A statement runs before the rest of its cell is read, so it cannot use what that declares. */
  static Optional<String> declaredBelow(String symbol, CellSnippet user) {
    Matcher missing = SYMBOL.matcher(symbol);
    if (!missing.find() || user.offset() < 0) {
      return Optional.empty();
    }
    String name = missing.group(2);
    return Splitter.split(user.cell(), user.offset()).pieces().stream()
        .skip(1)
        .filter(piece -> piece.key().equals(name) || piece.key().startsWith(name + "["))
        .findFirst()
        .map(
            piece ->
                "a cell runs from the top, so move the declaration of " + name + " above this");
  }

  /**
   * The name in scope that is nearest to one that javac lacks.
   *
   * @param symbol as javac says it: {@code method shedule(Graph)}
   * @param from a position in the snippet at or before its use
   */
  Optional<String> nearest(String symbol, String snippet, int from) {
    Matcher missing = SYMBOL.matcher(symbol);
    if (!missing.find()) {
      return Optional.empty();
    }
    Matcher use =
        Pattern.compile("(?<![\\w$])" + Pattern.quote(missing.group(2)) + "(?![\\w$])")
            .matcher(snippet);
    if (!use.find(Math.min(from, snippet.length()))) {
      return Optional.empty();
    }
    boolean called = missing.group(1).equals("method");
    String before = snippet.substring(0, use.start());
    Stream<String> names = namesAfter(before);
    if (!before.stripTrailing().endsWith(".")) {
      // Inside a method JShell may offer nothing, so take the top level's names and its own.
      Stream<String> own =
          WORD.matcher(before).results().map(MatchResult::group).filter(SourceVersion::isName);
      names = Stream.of(names, namesAfter(""), own).flatMap(some -> some);
    }
    Stream<String> fitting =
        names
            .filter(name -> name.contains("(") == called)
            .map(name -> name.replaceFirst("\\P{javaJavaIdentifierPart}.*", ""));
    return Typos.meant(missing.group(2), fitting).map(name -> "the nearest name is " + name);
  }

  private Stream<String> namesAfter(String code) {
    return jshell
        .sourceCodeAnalysis()
        .completionSuggestions(code, code.length(), new int[1])
        .stream()
        .map(Suggestion::continuation);
  }

  /** A method is not a value in Java, so the calls that take one take its name. */
  private Optional<String> unquoted(String reason, String line) {
    return UNQUOTED
        .matcher(line)
        .results()
        .filter(
            call ->
                call.group(2).contains("::")
                    || (reason.matches("(?s).*symbol: +variable " + call.group(3) + "\\b.*")
                        && (call.group(4).equals(")") || definitions.declares(call.group(3)))))
        .map(
            call ->
                "the name goes in quotes: %s(\"%s\")"
                    .formatted(call.group(1), call.group(2).replace("::", ".")))
        .findFirst();
  }

  /** A cell's method hides every imported one of its name, whatever their parameters. */
  private Optional<String> hiddenCall(String reason, String line) {
    if (!reason.matches("(?s).*(cannot be (applied|converted)|no suitable method).*")) {
      return Optional.empty();
    }
    return definitions.declarations().stream()
        .filter(own -> own.snippet() instanceof MethodSnippet && calls(line, own.name()))
        .flatMap(own -> importersOf(own.name()).map(owner -> hides(own, owner)))
        .findFirst();
  }

  private static String hides(CellSnippet own, Class<?> owner) {
    String hidden = owner.getSimpleName() + "." + own.name();
    return ("your own " + own.name() + ", from " + own.cell().name())
        + (", hides the imported one; to call that, write " + hidden + "(...)");
  }

  private static boolean calls(String line, String method) {
    return Pattern.compile("(?<![\\w.])" + Pattern.quote(method) + "\\s*\\(").matcher(line).find();
  }

  private Stream<Class<?>> importersOf(String method) {
    return imports.stream()
        .filter(name -> name.startsWith("static ") && name.endsWith(".*"))
        .<Class<?>>map(name -> load(name.substring("static ".length(), name.lastIndexOf('.'))))
        .filter(
            owner ->
                Stream.of(owner.getMethods())
                    .filter(member -> Modifier.isStatic(member.getModifiers()))
                    .anyMatch(member -> member.getName().equals(method)));
  }

  private static Class<?> load(String name) {
    try {
      return Class.forName(name);
    } catch (ClassNotFoundException unexpected) {
      throw new LinkageError("the imported " + name + " is gone", unexpected);
    }
  }

  private static Optional<String> mismatch(String reason) {
    return MISMATCH
        .matcher(reason)
        .results()
        .flatMap(types -> mismatch(types.group(1), types.group(2)).stream())
        .findFirst();
  }

  private static Optional<String> mismatch(String given, String wanted) {
    String own = given.contains(".") ? wanted : given;
    String imported = given.contains(".") ? given : wanted;
    if (own.contains(".")) {
      String step = PACKAGE.matcher(given + " " + wanted).replaceAll("");
      return Optional.ofNullable(MISSING_STEPS.get(step));
    }
    return imported.endsWith("." + own)
        ? Optional.of("your own " + own + " hides the imported one; for that, write " + imported)
        : Optional.empty();
  }

  private static Optional<String> pictureMethod(String reason) {
    Matcher missing = PICTURE_METHOD.matcher(reason);
    return missing.find()
        ? Optional.of("its picture has that method: picture(value)." + missing.group(1) + "(...)")
        : Optional.empty();
  }
}
