package passbook.scop.detect.model;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import passbook.source.Interruption;

/**
 * isl reads no {@code ?:} inside an expression, so a condition that has one is split into cases.
 */
final class Cases {
  private static final Pattern INNERMOST = Pattern.compile("\\{([^{}?]*)\\?([^{}:]*):([^{}]*)}");

  private Cases() {}

  /** A stand-in for a choice, which {@link #split} takes out again. */
  static String choice(String test, String ifTrue, String ifFalse) {
    return "{" + test + "?" + ifTrue + ":" + ifFalse + "}";
  }

  static String split(String condition) {
    Interruption.poll();
    Matcher choice = INNERMOST.matcher(condition);
    return choice.find()
        ? "((%1$s) and (%2$s)) or ((not (%1$s)) and (%3$s))"
            .formatted(
                choice.group(1),
                split(condition.replace(choice.group(), choice.group(2))),
                split(condition.replace(choice.group(), choice.group(3))))
        : condition;
  }
}
