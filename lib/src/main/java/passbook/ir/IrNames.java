package passbook.ir;

import java.util.Locale;
import java.util.regex.Pattern;
import passbook.source.Internal;

/** Spells names as LLVM does, in quotes where they need them. */
@Internal
public final class IrNames {
  private static final Pattern PLAIN = Pattern.compile("[-a-zA-Z$._][-a-zA-Z$._0-9]*|[0-9]+");

  private IrNames() {}

  /** The name of an argument, instruction, block or type: {@code %sum}. */
  public static String local(String name) {
    return "%" + quoted(name);
  }

  /** The name of a global variable or function: {@code @A}. */
  public static String global(String name) {
    return "@" + quoted(name);
  }

  static boolean isNumber(String name) {
    return name.chars().allMatch(character -> character >= '0' && character <= '9');
  }

  private static String quoted(String name) {
    if (PLAIN.matcher(name).matches()) {
      return name;
    }
    StringBuilder text = new StringBuilder("\"");
    for (int index = 0; index < name.length(); index++) {
      char character = name.charAt(index);
      boolean escaped = character < ' ' || character == '"' || character == '\\';
      text.append(escaped ? String.format(Locale.ROOT, "\\%02X", (int) character) : character);
    }
    return text.append('"').toString();
  }
}
