package passbook.shell;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jdk.jshell.SourceCodeAnalysis;
import jdk.jshell.SourceCodeAnalysis.Documentation;
import jdk.jshell.SourceCodeAnalysis.Suggestion;
import passbook.shell.definitions.WrapperNames;
import passbook.shell.syntax.Splitter;
import passbook.source.SourceText;

/** Answers an editor's questions about a cell that has not been run. Offsets count chars. */
public final class Assistant {
  private static final Pattern COMPONENTS_BEFORE_MEMBER = Pattern.compile("\\([^()]*\\)(?=[.(])");
  private static final Pattern TYPE_WITH_COMPONENTS =
      Pattern.compile("(?<type>([^ (<]+\\.)?(?<name>[^ (<.]+)(<[^(]*>)?)\\(.*");

  private final SourceCodeAnalysis analysis;

  /** Texts that could replace what lies between {@code start} and the cursor. */
  public record Completions(int start, List<String> matches) {}

  Assistant(SourceCodeAnalysis analysis) {
    this.analysis = analysis;
  }

  /** The names that could stand at the cursor, those of the expected type first. */
  public Completions complete(String code, int cursor) {
    String snippet = lastSnippet(code.substring(0, cursor));
    int[] anchor = {snippet.length()};
    List<String> matches =
        analysis.completionSuggestions(snippet, snippet.length(), anchor).stream()
            .sorted(Comparator.comparing(suggestion -> !suggestion.matchesType()))
            .map(Suggestion::continuation)
            .distinct()
            .toList();
    return new Completions(cursor - snippet.length() + anchor[0], matches);
  }

  /** The signatures of the name at the cursor, or else of the call that the cursor is in. */
  public List<String> signatures(String code, int cursor) {
    int end = cursor;
    while (end < code.length() && Character.isJavaIdentifierPart(code.charAt(end))) {
      end++;
    }
    String snippet = lastSnippet(code.substring(0, end));
    for (String question : List.of(snippet, snippet + "(")) {
      List<Documentation> found = analysis.documentation(question, question.length(), false);
      if (!found.isEmpty()) {
        return found.stream()
            .map(entry -> withoutComponents(WrapperNames.cleanText(entry.signature()), question))
            .toList();
      }
    }
    return List.of();
  }

  /** JDK 25 prints a record's components after its name, where they would pass for parameters. */
  private static String withoutComponents(String signature, String question) {
    Matcher components = COMPONENTS_BEFORE_MEMBER.matcher(signature);
    if (components.find()) {
      return components.replaceFirst("");
    }
    Matcher type = TYPE_WITH_COMPONENTS.matcher(signature);
    return type.matches() && question.endsWith(type.group("name")) ? type.group("type") : signature;
  }

  /** Whether a console should run the code, or wait for another line. */
  public boolean isComplete(String code) {
    return switch (analysis.analyzeCompletion(lastSnippet(code)).completeness()) {
      case CONSIDERED_INCOMPLETE, DEFINITELY_INCOMPLETE -> false;
      default -> true;
    };
  }

  /** JShell analyses one snippet at a time. */
  private static String lastSnippet(String code) {
    int start =
        Splitter.split(new SourceText("cell", code), 0).pieces().stream()
            .mapToInt(piece -> piece.offset() + piece.source().length())
            .filter(end -> end <= code.length())
            .max()
            .orElse(0);
    return code.substring(start);
  }
}
