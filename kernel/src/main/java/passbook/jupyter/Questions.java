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
import passbook.notebook.Passbook;
import passbook.shell.Assistant;
import passbook.shell.Assistant.Completions;

/** Answers the requests that run nothing. Jupyter counts code points where Java counts chars. */
final class Questions {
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
    Completions completions =
        Magics.startsWithMagic(code)
            ? new Completions(0, magics.namesStartingWith(code.substring(0, cursor)))
            : completeJava(assistant, code, cursor);
    return new CompleteReply(
        completions.matches(),
        code.codePointCount(0, completions.start()),
        code.codePointCount(0, cursor),
        Map.of());
  }

  /**
   * JShell does not offer the calls that {@link Passbook} inherits from package-private classes.
   */
  static Completions completeJava(Assistant assistant, String code, int cursor) {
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
  static String explain(Assistant assistant, Magics magics, String code, int cursor) {
    int java = 0;
    if (Magics.startsWithMagic(code)) {
      String name = code.strip().split("\\s", 2)[0];
      java = (code + "\n").indexOf('\n', code.indexOf('%'));
      if (cursor <= java) {
        return Help.ofMagic(magics.all(), name);
      } else if (name.startsWith("%%")) {
        return "";
      }
    }
    return Help.at(assistant, code.substring(java), cursor - java);
  }

  /** In a console, an empty line ends a cell magic. */
  static IsCompleteReply isComplete(Assistant assistant, String code) {
    boolean complete =
        Magics.startsWithMagic(code)
            ? !code.stripLeading().startsWith("%%") || code.endsWith("\n\n")
            : assistant.isComplete(code);
    return complete
        ? IsCompleteReply.VALID_CODE
        : IsCompleteReply.getIncompleteReplyWithIndent("  ");
  }

  private static int charOffset(String code, int codePoints) {
    int available = code.codePointCount(0, code.length());
    return code.offsetByCodePoints(0, Math.max(0, Math.min(codePoints, available)));
  }
}
