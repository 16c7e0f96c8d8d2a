package passbook;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ManualLinksTest {
  private static final Pattern LOCAL_LINK =
      Pattern.compile("]\\(([^):# ]*)(?:#([^) ]*))?(?: \"[^\"]*\")?\\)");

  @Test
  void everyLinkLeadsToAFileAndAHeading() throws IOException {
    List<String> broken = new ArrayList<>();
    for (String page : Manual.pages()) {
      String prose = Manual.text(page).replaceAll("(?s)```.*?```", "").replaceAll("`[^`\n]*`", "");
      for (MatchResult link : LOCAL_LINK.matcher(prose).results().toList()) {
        Path here = Manual.CHECKOUT.resolve(page);
        Path target = link.group(1).isEmpty() ? here : here.resolveSibling(link.group(1));
        if (!Files.exists(target)
            || (link.group(2) != null && !anchorsOf(target).contains(link.group(2)))) {
          broken.add(page + ": " + link.group());
        }
      }
    }
    assertThat(broken).isEmpty();
  }

  @Test
  void theReadmeListsEveryPage() throws IOException {
    assertThat(Manual.text("README.md"))
        .contains(
            Manual.pages().stream()
                .filter(page -> !page.equals("README.md"))
                .map(page -> "](" + page + ")")
                .toList());
  }

  private static List<String> anchorsOf(Path page) throws IOException {
    return Files.readAllLines(page).stream()
        .filter(line -> line.startsWith("#"))
        .map(line -> line.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", ""))
        .map(words -> words.strip().replace(' ', '-'))
        .toList();
  }
}
