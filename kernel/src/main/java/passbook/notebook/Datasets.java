package passbook.notebook;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.regex.Pattern;
import passbook.source.InputException;
import passbook.source.Internal;
import passbook.source.PassbookException;
import passbook.source.SourceText;

/** The sample programs that the jar carries. The table in their README is the index. */
@Internal
public final class Datasets {
  private static final Pattern LISTED =
      Pattern.compile("`([\\w-]+\\.(?:java|graph|lir|bril|ll|c|jscop))`");

  private Datasets() {}

  public static List<String> names() {
    return LISTED
        .matcher(resource("README.md").text())
        .results()
        .map(match -> match.group(1))
        .distinct()
        .toList();
  }

  static SourceText read(String name) {
    if (!names().contains(name)) {
      throw new PassbookException(
          "there is no dataset " + name + "; there are " + String.join(", ", names()));
    }
    return resource(name);
  }

  static SourceText resource(String name) {
    try (InputStream stream =
        requireNonNull(Datasets.class.getResourceAsStream("/datasets/" + name))) {
      return SourceText.decode(name, stream.readAllBytes());
    } catch (IOException e) {
      throw new InputException(name, "cannot be read from the jar: " + e.getMessage());
    }
  }
}
