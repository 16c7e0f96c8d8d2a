package passbook.frontend.llvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import passbook.source.InputException;
import passbook.source.SourceText;

/** Places clang's first error in the user's text, which clang knows only as its standard input. */
final class ClangErrors {
  /** Asks for one error on one line, at its true place whatever {@code #line} says. */
  static final String FLAGS =
      "-w -ferror-limit=1 -fno-caret-diagnostics -fno-color-diagnostics -fno-crash-diagnostics"
          + " -Xclang -fno-diagnostics-use-presumed-location";

  private static final Pattern ERROR =
      Pattern.compile("(?m)^(.+?):(\\d{1,9}):(\\d{1,9}): (?:fatal )?error: (.*)$");
  private static final Pattern INCLUDE =
      Pattern.compile("(?m)^In file included from <stdin>:(\\d{1,9}):");

  private ClangErrors() {}

  /** An error in a header is placed at the user's {@code #include}, and names its own place too. */
  static InputException first(SourceText source, ToolRun clang) {
    Matcher error = ERROR.matcher(clang.errors());
    if (!error.find()) {
      return new InputException(source.name(), clang.failure());
    }
    int line = Integer.parseInt(error.group(2));
    int column = Integer.parseInt(error.group(3));
    if (error.group(1).equals("<stdin>")) {
      return new InputException(
          source.name(), line, characterColumn(source, line, column), error.group(4));
    }
    String header = error.group(1).replaceFirst("^\\.[/\\\\]", "");
    String reason = "in " + header + ":" + line + ":" + column + ": " + error.group(4);
    Matcher include = INCLUDE.matcher(clang.errors()).region(0, error.start());
    return include.find()
        ? new InputException(source.name(), Integer.parseInt(include.group(1)), 1, reason)
        : new InputException(source.name(), reason);
  }

  /** Clang counts columns in bytes. */
  private static int characterColumn(SourceText source, int line, int byteColumn) {
    byte[] bytes =
        source.text().lines().skip(Math.max(line - 1, 0)).findFirst().orElse("").getBytes(UTF_8);
    int before = Math.max(0, Math.min(byteColumn - 1, bytes.length));
    return new String(bytes, 0, before, UTF_8).length() + 1;
  }
}
