package passbook.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import passbook.TestFiles;
import passbook.experiment.Pipeline;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Location;
import passbook.graph.Method;
import passbook.graph.ReadDecision;
import passbook.graph.Schedule;
import passbook.opt.CasMode;
import passbook.opt.Feature;
import passbook.option.Option;
import passbook.source.SourceText;
import passbook.source.Spelling;
import passbook.verify.ScheduleChecker;

/**
 * Runs the files in {@code placement/}. A comment such as {@code // expect latest: in arm depth 1,
 * at-uses} says where the reads of its line go under the options named, and why; {@code , illegal}
 * adds that the checker must object.
 */
class PlacementTest {
  private static final Pattern EXPECTATION = Pattern.compile("expect ?([\\w -]*): ([^;]+)");

  @TestFactory
  Stream<DynamicTest> readsGoWhereTheirCommentsSay() {
    return TestFiles.in("placement").stream().flatMap(PlacementTest::cases);
  }

  private static Stream<DynamicTest> cases(SourceText file) {
    JavaProgram program = JavaProgram.compile(file);
    List<String> lines = file.text().lines().toList();
    return IntStream.rangeClosed(1, lines.size())
        .boxed()
        .flatMap(
            line ->
                EXPECTATION
                    .matcher(lines.get(line - 1))
                    .results()
                    .map(
                        match ->
                            DynamicTest.dynamicTest(
                                file.name() + ":" + line + " " + match.group(1),
                                () ->
                                    assertThat(observe(program, line, match.group(1)))
                                        .isEqualTo(match.group(2).strip()))));
  }

  private static String observe(JavaProgram program, int line, String options) {
    StringJoiner seen = new StringJoiner(" and ").setEmptyValue("no read");
    for (Method method : program.methods()) {
      Schedule schedule = Pipeline.schedule(program.graph(method).orElseThrow(), parse(options));
      for (ReadDecision decision : schedule.reads()) {
        if (decision.read().origin().line() == line
            && decision.read().location() != Location.FINAL) {
          int depth = schedule.blocks().loops().depth(decision.chosen());
          seen.add(
              ("in " + schedule.blocks().role(decision.chosen()))
                  + (depth == 0 ? "" : " depth " + depth)
                  + (", " + Spelling.of(decision.reason()))
                  + (ScheduleChecker.check(schedule).isLegal() ? "" : ", illegal"));
        }
      }
    }
    return seen.toString();
  }

  private static Option[] parse(String options) {
    List<String> words = List.of(options.split(" "));
    return Stream.<Option[]>of(
            Strategy.values(), MemoryMode.values(), CasMode.values(), Feature.values())
        .flatMap(Stream::of)
        .filter(option -> words.contains(option.toString()))
        .toArray(Option[]::new);
  }
}
