package passbook.cli;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.lir.Interval;
import passbook.lir.Lir;
import passbook.lir.Register;
import passbook.notebook.Passbook;
import passbook.source.PassbookException;
import passbook.verify.RegisterContents;
import passbook.verify.RegisterVerdict;
import passbook.verify.ScheduleChecker;
import passbook.verify.ScheduleVerdict;
import passbook.verify.SymbolicVerifier;
import passbook.view.Picture;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "allocate",
    description = "Print each method's intervals, allocated code, register states and verdict.",
    footer = {
      "%nThe kind of picture is chart: intervals, registers and pressure.",
      "%nExample:",
      "  passbook allocate datasets/Reads.java --method accumulate --registers 4"
    })
final class AllocateCommand extends MethodsCommand {
  private enum PictureKind {
    CHART
  }

  @Mixin private final MachineFlags machine = new MachineFlags();

  @Override
  Report report(Schedule schedule) {
    ScheduleVerdict legality = ScheduleChecker.check(schedule);
    Allocation allocation = machine.allocate(schedule);
    RegisterVerdict verdict = SymbolicVerifier.verify(allocation);
    return new Report(
        legality.isLegal() && verdict.isValid(),
        () ->
            String.join(
                "\n",
                intervals(allocation),
                allocation.toString(),
                states(verdict),
                legality.toString(),
                verdict.toString()),
        () -> json(legality, verdict));
  }

  @Override
  Optional<Function<Schedule, Picture>> painter(PictureFlags flags) {
    Optional<PictureKind> kind = flags.kind(PictureKind.CHART);
    if (flags.read().isPresent()) {
      throw new PassbookException("an allocation's chart shows no reads; use --blocks instead");
    }
    return kind.map(chart -> schedule -> Passbook.chart(machine.allocate(schedule)));
  }

  private static String intervals(Allocation allocation) {
    StringBuilder text = new StringBuilder("intervals of " + allocation.lir().method() + "\n");
    for (Interval interval : allocation.intervals()) {
      text.append(
          String.format(
              Locale.ROOT,
              "  %-20s %-8s %s\n",
              allocation.lir().value(interval.value()),
              interval.storage(),
              interval.ranges().stream().map(Object::toString).collect(joining(" "))));
    }
    return text.toString();
  }

  private static String states(RegisterVerdict verdict) {
    Lir lir = verdict.allocation().lir();
    RegisterContents contents = verdict.contents();
    StringBuilder text = new StringBuilder("what the registers hold\n");
    for (int block = 0; block < lir.blockCount(); block++) {
      text.append(
          "  "
              + Blocks.name(block)
              + " at its start  "
              + state(lir, contents, lir.start(block) + 1)
              + "\n");
      text.append(
          "  "
              + Blocks.name(block)
              + " at its end    "
              + state(lir, contents, lir.end(block) - 1)
              + "\n");
    }
    return text.toString();
  }

  private static String state(Lir lir, RegisterContents contents, int position) {
    StringJoiner state = new StringJoiner("  ").setEmptyValue("nothing");
    for (Register register : lir.machine().registers()) {
      Ints values = contents.at(position, register);
      if (!values.isEmpty()) {
        state.add(register + "=" + values.stream().mapToObj(id -> "v" + id).collect(joining("/")));
      }
    }
    return state.toString();
  }

  private static JsonObject json(ScheduleVerdict legality, RegisterVerdict verdict) {
    Allocation allocation = verdict.allocation();
    Allocation.Counts counts = allocation.counts();
    return Json.with(
        Json.method(allocation.lir().method()),
        "machine",
        allocation.machine().toString(),
        "legal",
        legality.isLegal(),
        "valid",
        verdict.isValid(),
        "findings",
        verdict.findings().stream().map(finding -> finding.describe(allocation)).toList(),
        "spills",
        counts.spills(),
        "reloads",
        counts.reloads(),
        "moves",
        counts.moves(),
        "intervals",
        allocation.intervals().stream().map(AllocateCommand::interval).toList(),
        "code",
        allocation.toString().lines().toList());
  }

  private static JsonObject interval(Interval interval) {
    return Json.of(
        "value", interval.value(),
        "location", interval.storage().toString(),
        "ranges",
            interval.ranges().stream().map(range -> List.of(range.from(), range.to())).toList());
  }
}
