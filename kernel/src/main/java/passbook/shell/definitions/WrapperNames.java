package passbook.shell.definitions;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import passbook.shell.Shell;

/**
 * The names that JShell makes up. It compiles each snippet inside a wrapper class, such as {@code
 * REPL.$JShell$12B}, whose name changes whenever the snippet changes shape. Overloads may share
 * one, as in {@code REPL.$JShell$12B_13}.
 */
public final class WrapperNames {
  /** The method of a wrapper that runs a statement, an expression or an initialiser. */
  public static final String BODY = "do_it$";

  private static final String WRAPPER = "\\$JShell\\$\\d+[A-Z]*(?:_\\d+[A-Z]*)*";
  private static final Pattern IN_CLASS_NAME = Pattern.compile("REPL/" + WRAPPER);
  private static final Pattern IN_FIELD_NAME = Pattern.compile("REPL\\$" + WRAPPER + "\\$");
  private static final Pattern IN_TEXT =
      Pattern.compile("(REPL[./])?" + WRAPPER + "[.$]|" + Pattern.quote(Shell.CELL_CLASS) + "[.$]");

  private WrapperNames() {}

  /** The wrapper that a class is, or is nested in. Both names are internal. */
  public static Optional<String> wrapperOf(String className) {
    Matcher matcher = IN_CLASS_NAME.matcher(className);
    return matcher.lookingAt() ? Optional.of(matcher.group()) : Optional.empty();
  }

  /** The internal names of the wrappers that a wrapper's source refers to. */
  static Stream<String> mentionedIn(String source) {
    return Pattern.compile(WRAPPER).matcher(source).results().map(name -> "REPL/" + name.group());
  }

  /** Our name for a later compilation of a wrapper. JShell's numbers have no leading zero. */
  public static String revised(String wrapper, int revision) {
    return wrapper + "_0" + revision;
  }

  public static boolean isWrapper(String className) {
    return IN_CLASS_NAME.matcher(className).matches();
  }

  /** The table that javac makes for a switch on an enum has the enum's full name in its own. */
  public static String cleanField(String name) {
    return IN_FIELD_NAME.matcher(name).replaceAll("");
  }

  public static String cleanText(String text) {
    return IN_TEXT.matcher(text).replaceAll("");
  }
}
