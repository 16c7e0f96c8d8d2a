package passbook.frontend.llvm;

import java.io.File;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import passbook.source.InputException;
import passbook.source.SourceText;

/** Checks the user's {@code -I} and {@code -D}, which are all that clang takes from the user. */
final class PreprocessorFlags {
  private static final Pattern MACRO = Pattern.compile("[A-Za-z_]\\w*(\\(.*\\))?(=.*)?");

  private PreprocessorFlags() {}

  /** Each flag as one word. Folders become absolute, since clang runs beside the file. */
  static List<String> of(SourceText source, List<String> words) {
    List<String> flags = new ArrayList<>();
    for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
      String word = rest.next();
      String flag = word.length() == 2 && rest.hasNext() ? word + rest.next() : word;
      String value = flag.substring(Math.min(2, flag.length()));
      if (flag.startsWith("-D") && MACRO.matcher(value).matches()) {
        flags.add(flag);
      } else if (!flag.startsWith("-I") || value.isEmpty()) {
        throw new InputException(
            source.name(), "'" + flag + "' is none of -I FOLDER, -D NAME and -D NAME=VALUE");
      } else if (new File(value).isDirectory()) {
        flags.add("-I" + new File(value).getAbsolutePath());
      } else {
        throw new InputException(source.name(), "-I " + value + ": no such folder");
      }
    }
    return flags;
  }
}
