package passbook.experiment.programs;

import java.util.regex.Pattern;

/** The variables of random programs, each of which tells its type by its first letter. */
final class RandomVariables {
  /** A local has a number after its letter, and a parameter has none. */
  static final Pattern LOCAL = Pattern.compile("\\b[cdikmw]\\d+\\b");

  private RandomVariables() {}

  static String typeOf(String variable) {
    return switch (variable.charAt(0)) {
      case 'p', 'q', 'c' -> "Cell";
      case 'a', 'b', 'm' -> "int[]";
      case 'd' -> "double";
      case 'w' -> "long";
      default -> "int";
    };
  }

  static String initialValue(String local) {
    return switch (local.charAt(0)) {
      case 'c' -> "p";
      case 'd' -> "0.5";
      case 'i' -> "x";
      case 'k' -> "0";
      case 'm' -> "a";
      default -> "y";
    };
  }
}
