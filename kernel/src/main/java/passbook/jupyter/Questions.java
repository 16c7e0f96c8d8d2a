package passbook.jupyter;

import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.dflib.jjava.jupyter.kernel.display.DisplayData;
import org.dflib.jjava.jupyter.messages.Header;
import org.dflib.jjava.jupyter.messages.reply.CompleteReply;
import org.dflib.jjava.jupyter.messages.reply.InspectReply;
import org.dflib.jjava.jupyter.messages.reply.IsCompleteReply;
import org.dflib.jjava.jupyter.messages.request.CompleteRequest;
import org.dflib.jjava.jupyter.messages.request.InspectRequest;
import passbook.jupyter.help.CallNames;
import passbook.jupyter.help.Help;
import passbook.jupyter.magic.Magics;
import passbook.notebook.Passbook;
import passbook.shell.Assistant;
import passbook.shell.Assistant.Completions;
import passbook.source.Internal;

/** Answers the requests that run nothing. Jupyter counts code points where Java counts chars. */
@Internal
public final class Questions {
  private Questions() {}

  static Map<String, Object> kernelInfo(String version) {
    String java = System.getProperty("java.specification.version");
    return Map.of(
        "protocol_version",
        Header.PROTOCOL_VERISON,
        "implementation",
        "passbook",
        "implementation_version",
        version,
        "banner",
        "Passbook " + version + " on Java " + java + ". Try %help.",
        "help_links",
        List.of(),
        "language_info",
        Map.of(
            "name", "java",
            "version", java,
            "mimetype", "text/x-java",
            "file_extension", ".java",
            "pygments_lexer", "java",
            "codemirror_mode", "java"));
  }

  static CompleteReply complete(Assistant assistant, Magics magics, CompleteRequest request) {
    String code = request.getCode();
    int cursor = charOffset(code, request.getCursorPos());
    Completions completions = completionsAt(assistant, magics, code, cursor);
    return new CompleteReply(
        completions.matches(),
        code.codePointCount(0, completions.start()),
        code.codePointCount(0, cursor),
        Map.of());
  }

  private static Completions completionsAt(
      Assistant assistant, Magics magics, String code, int cursor) {
    int java = 0;
    for (Magics.Line line : Magics.linesOf(code)) {
      if (cursor <= line.end() || line.takesTheRest()) {
        int start = Math.min(line.start(), cursor);
        return new Completions(start, magics.namesStartingWith(code.substring(start, cursor)));
      }
      java = line.end();
    }
    return completeJava(assistant, " ".repeat(java) + code.substring(java), cursor);
  }

  /**
   * JShell does not offer the calls that {@link Passbook} inherits from package-private classes.
   */
  public static Completions completeJava(Assistant assistant, String code, int cursor) {
    Completions known = assistant.complete(code, cursor);
    String prefix = CallNames.at(code.substring(0, cursor), cursor);
    if (prefix.isEmpty()) {
      return known;
    }
    Stream<String> calls =
        Stream.of(Passbook.class.getMethods())
            .filter(method -> Modifier.isStatic(method.getModifiers()))
            .map(method -> method.getName() + "(")
            .filter(call -> call.startsWith(prefix))
            .sorted();
    return new Completions(
        cursor - prefix.length(),
        Stream.concat(known.matches().stream(), calls).distinct().toList());
  }

  static InspectReply inspect(Assistant assistant, Magics magics, InspectRequest request) {
    String code = request.getCode();
    String text = explain(assistant, magics, code, charOffset(code, request.getCursorPos()));
    return text.isEmpty()
        ? new InspectReply(false, new DisplayData())
        : new InspectReply(true, new DisplayData(text));
  }

  /** Help for the magic, the name or the call at the cursor; empty if there is none. */
  public static String explain(Assistant assistant, Magics magics, String code, int cursor) {
    int java = 0;
    for (Magics.Line line : Magics.linesOf(code)) {
      if (cursor <= line.end()) {
        return Help.ofMagic(magics.all(), line.name());
      } else if (line.takesTheRest()) {
        return "";
      }
      java = line.end();
    }
    return Help.at(assistant, code.substring(java), cursor - java);
  }

  /** In a console, an empty line ends a cell magic. */
  static IsCompleteReply isComplete(Assistant assistant, String code) {
    List<Magics.Line> lines = Magics.linesOf(code);
    int java = lines.isEmpty() ? 0 : lines.get(lines.size() - 1).end();
    boolean complete =
        lines.stream().anyMatch(Magics.Line::takesTheRest)
            ? code.endsWith("\n\n")
            : assistant.isComplete(code.substring(java));
    return complete
        ? IsCompleteReply.VALID_CODE
        : IsCompleteReply.getIncompleteReplyWithIndent("  ");
  }

  private static int charOffset(String code, int codePoints) {
    int available = code.codePointCount(0, code.length());
    return code.offsetByCodePoints(0, Math.max(0, Math.min(codePoints, available)));
  }
}
