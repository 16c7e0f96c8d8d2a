package passbook.run;

import java.util.Locale;
import passbook.source.Internal;
import passbook.source.PassbookException;

/** A run took more steps than it was allowed. */
@Internal
public final class StepLimitException extends PassbookException {
  private static final long serialVersionUID = 1;

  StepLimitException(long limit, String place) {
    super(
        String.format(
            Locale.ROOT,
            "stopped in %s after %,d steps; if the program does end, raise the limit with --max-steps or withMaxSteps",
            place,
            limit));
  }
}
