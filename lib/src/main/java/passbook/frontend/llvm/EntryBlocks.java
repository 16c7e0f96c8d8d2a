package passbook.frontend.llvm;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Moves all but the leading allocas of each entry block into a block of their own, in opt's output.
 * A SCoP cannot hold the entry block, and would otherwise lose the guard and the first loads of its
 * loop. Polly's {@code -polly-prepare} does the same, but not every opt has Polly.
 */
final class EntryBlocks {
  /** The groups are the text up to the last alloca, the entry's label, and the rest of the body. */
  private static final Pattern FUNCTION =
      Pattern.compile(
          "(?md)^(define .*\\{\\n([\\w.]+):.*\\n"
              + "(?:(?: +(?:#dbg_|call void @llvm\\.dbg\\.).*\\n)*+  %\\S+ = alloca .*\\n)*+)((?s:.*?))^\\}");

  private EntryBlocks() {}

  static String split(String module) {
    return FUNCTION.matcher(module).replaceAll(match -> Matcher.quoteReplacement(split(match)));
  }

  private static String split(MatchResult function) {
    String entry = function.group(2);
    String label = entry + ".split";
    for (int attempt = 1; function.group().contains("%" + label); attempt++) {
      label = entry + ".split" + attempt;
    }
    // Nothing branches to an entry block, so only PHIs and comments mention it.
    String rest =
        function.group(3).replaceAll("%" + Pattern.quote(entry) + "(?![-\\w.$])", "%" + label);
    return function.group(1) + "  br label %" + label + "\n\n" + label + ":\n" + rest + "}";
  }
}
