package passbook.loop;

import java.util.regex.Pattern;
import passbook.ir.IrBlock;
import passbook.isl.IslMap;
import passbook.scop.Statement;
import passbook.scop.UserNames;

/**
 * A dimension of a statement's schedule in the user's counters.
 *
 * @param isNegated whether the dimension is minus the text
 * @param counter the innermost one that the text mentions, and {@code line} is its loop's
 */
record TimeFormula(String text, boolean isNegated, String counter, int line) {
  static TimeFormula of(Statement statement, IslMap time, UserNames names) {
    String text = text(time, names);
    String negated = text.contains("-") ? text(Times.apply(time, "-t"), names) : "-";
    boolean isNegated = !negated.contains("-");
    String counter = "";
    int line = 0;
    for (IrBlock loop : statement.loops()) {
      String name = names.counter(loop).name();
      if (Pattern.compile("(?<![A-Za-z_.])" + Pattern.quote(name) + "(?![\\w'])")
          .matcher(text)
          .find()) {
        counter = name;
        line = names.line(loop);
      }
    }
    return new TimeFormula(isNegated ? negated : text, isNegated, counter, line);
  }

  private static String text(IslMap time, UserNames names) {
    return names.subscripts(time).replaceAll("^\\[([^;]*)]$", "$1");
  }
}
