package passbook.frontend.llvm;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import passbook.frontend.llvm.Token.Sort;
import passbook.source.Limits;
import passbook.source.Position;
import passbook.source.SourceText;

/**
 * What a file's debug information says of the user's source. No result depends on it, so a node
 * that is missing or malformed just says nothing.
 */
final class DebugMetadata {
  /**
   * The statement that a variable now has a value.
   *
   * @param value the name of an argument or instruction; empty if the variable has a constant, or
   *     is computed from it
   * @param isInlined whether the variable belongs to a function that was inlined
   */
  record Assignment(String value, String variable, boolean isInlined) {}

  /** How clang names the text that {@link CCompiler} gives it. */
  private static final String STANDARD_INPUT = "<stdin>";

  private final Tokens tokens;
  private final @Nullable SourceText compiled;
  private final Map<String, Integer> starts = new HashMap<>();
  private final Map<String, Map<String, Token>> nodes = new HashMap<>();
  private final Map<Token, SourceText> embedded = new HashMap<>();

  /** The C is given if it was compiled just now. */
  DebugMetadata(Tokens tokens, @Nullable SourceText compiled) {
    this.tokens = tokens;
    this.compiled = compiled;
  }

  /** Notes that the next tokens define a node. It is read when it is needed. */
  void define(Token node) {
    starts.put(node.text(), tokens.position());
  }

  /** The text of a function's file: the C just compiled, or what {@code -gembed-source} kept. */
  Optional<SourceText> source(Token subprogram) {
    Optional<Token> file = field(subprogram, "file");
    String name = file.map(this::fileName).orElse("");
    if (compiled != null && name.equals(compiled.name())) {
      return Optional.of(compiled);
    }
    return file.flatMap(node -> field(node, "source"))
        .map(text -> embedded.computeIfAbsent(text, unused -> new SourceText(name, text.text())));
  }

  /** The place that a location names. Inlined code stands at its outermost call. */
  Optional<Position> place(Token location) {
    Token call = location;
    for (int depth = 0; depth < Limits.NESTING && field(call, "inlinedAt").isPresent(); depth++) {
      call = field(call, "inlinedAt").orElseThrow();
    }
    int line = number(call, "line");
    int column = number(call, "column");
    return field(call, "scope")
        .flatMap(scope -> field(scope, "file"))
        .filter(file -> line > 0)
        .map(file -> new Position(fileName(file), line, column));
  }

  /**
   * Reads a call of {@code llvm.dbg.value} or its like, or a record such as {@code #dbg_value}.
   * Both list a value, a variable and an expression, and end with a location. An expression that is
   * not empty makes the variable differ from the value.
   */
  Optional<Assignment> assignment(List<Token> written) {
    int first = 0;
    while (first < written.size() && !written.get(first).is(Sort.METADATA)) {
      first++;
    }
    List<Token> head =
        written.subList(0, first).stream().filter(each -> !each.is("metadata")).toList();
    List<Token> rest =
        written.subList(first, written.size()).stream()
            .filter(each -> !each.is("metadata"))
            .toList();
    if (rest.size() < 5
        || field(rest.get(0), "flags").filter(flag -> flag.is("DIFlagArtificial")).isPresent()) {
      return Optional.empty();
    }
    boolean isPlain =
        head.size() >= 2 && head.get(head.size() - 2).is(Sort.LOCAL) && rest.get(4).is(")");
    String value = isPlain ? head.get(head.size() - 2).text() : "";
    boolean isInlined = rest.stream().anyMatch(node -> field(node, "inlinedAt").isPresent());
    return field(rest.get(0), "name").map(name -> new Assignment(value, name.text(), isInlined));
  }

  private String fileName(Token file) {
    String name = field(file, "filename").map(Token::text).orElse("");
    return compiled != null && name.equals(STANDARD_INPUT)
        ? compiled.name()
        : name.replaceFirst("^\\./", "");
  }

  private int number(Token node, String name) {
    return field(node, name)
        .map(Token::text)
        .filter(text -> text.matches("[0-9]{1,9}"))
        .map(Integer::valueOf)
        .orElse(0);
  }

  /** The first token of a field's value. */
  private Optional<Token> field(Token node, String name) {
    return node.is(Sort.METADATA) && starts.containsKey(node.text())
        ? Optional.ofNullable(nodes.computeIfAbsent(node.text(), this::read).get(name))
        : Optional.empty();
  }

  private Map<String, Token> read(String node) {
    int resume = tokens.position();
    tokens.seek(starts.getOrDefault(node, resume));
    int start = tokens.position();
    tokens.skipRestOfLine();
    List<Token> written = tokens.since(start);
    tokens.seek(resume);
    Map<String, Token> fields = new HashMap<>();
    for (int index = 0; index + 1 < written.size(); index++) {
      if (written.get(index).is(Sort.LABEL)) {
        fields.putIfAbsent(written.get(index).text(), written.get(index + 1));
      }
    }
    return fields;
  }
}
