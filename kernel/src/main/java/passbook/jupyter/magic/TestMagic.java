package passbook.jupyter.magic;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.platform.launcher.core.DiscoveryIssueException;
import passbook.course.CompilerAssertions;
import passbook.course.Credit;
import passbook.course.Unanswered;
import passbook.shell.CellException;
import passbook.shell.Session;
import passbook.shell.Shell;
import passbook.source.PassbookException;
import passbook.source.SourceText;
import passbook.view.TestReport;
import passbook.view.TestReport.Row;
import passbook.view.TestReport.Status;

/** {@code %%test}: runs a cell's JUnit tests, and shows their results. */
final class TestMagic {
  private static final int MAX_CAUSES = 10;

  /** What a cell may name without an import, under {@code org.junit.jupiter}. */
  private static final String JUNIT_TYPES =
      """
      api.AfterAll api.AfterEach api.Assertions api.Assumptions api.BeforeAll api.BeforeEach
      api.Disabled api.DisplayName api.DynamicTest api.Nested api.RepeatedTest api.Test
      api.TestFactory api.TestInfo api.TestInstance api.Timeout params.ParameterizedTest
      params.provider.Arguments params.provider.CsvSource params.provider.EnumSource
      params.provider.MethodSource params.provider.NullSource params.provider.ValueSource
      """;

  private TestMagic() {}

  static Optional<Object> run(Magic.Call call) throws CellException {
    Shell shell = call.shell();
    SourceText cell = call.body();
    if (!call.argument().isEmpty()) {
      throw cell.error(0, "%%test takes no argument; the tests start on the next line");
    }
    TestSource source = TestSource.of(cell);
    shell.run(source.imports());
    TestRun run =
        shell.callWithClass(
            source.members(),
            CompilerAssertions.class,
            typesNamedIn(source),
            TestRun.class,
            TestRun::of);
    TestReport report =
        new TestReport(
            run.results().stream()
                .sorted(
                    Comparator.comparingInt(result -> source.methods().indexOf(result.method())))
                .map(result -> rowOf(result, shell))
                .toList());
    if (report.rows().isEmpty()) {
      throw cell.error(0, "this cell has no test; write one as: @Test void name() { ... }");
    }
    return Optional.of(
        shell.call(cell, TestReport.class, () -> requirePassed(report, run.credit())));
  }

  private static List<String> typesNamedIn(TestSource source) {
    return Pattern.compile("\\s+")
        .splitAsStream(JUNIT_TYPES)
        .filter(type -> source.members().text().contains(type.substring(type.lastIndexOf('.') + 1)))
        .map(type -> "org.junit.jupiter." + type)
        .toList();
  }

  /** A cell that fails has no value, so its table is shown first. */
  private static TestReport requirePassed(TestReport report, Credit credit) {
    boolean failed = report.count(Status.FAILED) > 0;
    if (!failed && report.count(Status.UNANSWERED) == 0) {
      return report;
    }
    Session.current().display(report);
    if (credit.isPartial()) {
      Session.current().display(credit);
    }
    throw failed ? new PassbookException("tests: " + report.summary()) : new Unanswered();
  }

  private static Row rowOf(TestRun.Result result, Shell shell) {
    if (result.thrown().isEmpty()) {
      Status status = result.skipped().isPresent() ? Status.SKIPPED : Status.PASSED;
      return new Row(result.name(), status, result.skipped().orElse(""));
    }
    Throwable thrown = result.thrown().get();
    if (Stream.iterate(thrown, Objects::nonNull, Throwable::getCause)
        .limit(MAX_CAUSES)
        .anyMatch(Unanswered.class::isInstance)) {
      return new Row(result.name(), Status.UNANSWERED, "");
    }
    String why = shell.explainBriefly(thrown);
    return new Row(
        result.name(),
        Status.FAILED,
        thrown instanceof DiscoveryIssueException ? issuesIn(why) : why);
  }

  /** The numbered issues, without JUnit's places for them, which are in a made-up class. */
  private static String issuesIn(String message) {
    return message.lines().filter(line -> line.startsWith("(")).collect(Collectors.joining("\n"));
  }
}
