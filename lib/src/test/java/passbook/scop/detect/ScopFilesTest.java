package passbook.scop.detect;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import passbook.TestFiles;
import passbook.frontend.llvm.LlvmReader;
import passbook.scop.Scop;

/**
 * Runs the functions in {@code scops/}. Above each, {@code ; expect:} gives a piece of its printed
 * model, and {@code ; rejected:} the reason why it has none.
 */
class ScopFilesTest {
  private static final Pattern CASE =
      Pattern.compile("((?:^;.*\\n)+)define [^@]*@(\\w+)", Pattern.MULTILINE);

  @TestFactory
  Stream<DynamicTest> functions() {
    return TestFiles.in("scops").stream()
        .flatMap(
            file -> {
              Detection detection = Scops.detect(LlvmReader.read(file));
              return CASE.matcher(file.text())
                  .results()
                  .map(
                      found ->
                          DynamicTest.dynamicTest(
                              found.group(2),
                              () -> check(detection, found.group(2), found.group(1))));
            });
  }

  private static void check(Detection detection, String function, String comments) {
    String model =
        detection.scops().stream()
            .filter(scop -> scop.function().name().equals(function))
            .map(Scop::toString)
            .collect(joining())
            .replaceAll("\\s+", " ");
    assertThat(comments).containsAnyOf("; expect: ", "; rejected: ");
    for (String line : comments.lines().toList()) {
      String wanted = line.substring(line.indexOf(':') + 1).strip();
      if (line.startsWith("; expect: ")) {
        assertThat(model).contains(wanted);
      } else if (line.startsWith("; rejected: ")) {
        assertThat(model).isEmpty();
        assertThat(
                detection.rejections().stream()
                    .filter(each -> each.function().equals(function))
                    .map(Rejection::reason))
            .contains(Rejection.Reason.valueOf(wanted));
      }
    }
  }
}
