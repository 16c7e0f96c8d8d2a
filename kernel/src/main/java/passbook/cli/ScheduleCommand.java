package passbook.cli;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import passbook.graph.Blocks;
import passbook.graph.CasDecision;
import passbook.graph.Node;
import passbook.graph.ReadDecision;
import passbook.graph.Schedule;
import passbook.notebook.Passbook;
import passbook.schedule.ScheduleTrace;
import passbook.source.PassbookException;
import passbook.verify.ScheduleChecker;
import passbook.verify.ScheduleVerdict;
import passbook.view.Picture;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "schedule",
    description = "Print each method's schedule, with the reason for each read's place.",
    footer = {
      "%nThe kinds of picture are schedule (the default), graph (the default for .dot), chart, dominators, memory and source.",
      "%nExample:",
      "  passbook schedule jrt:/java.base/java/util/HashMap.class --method getNode"
    })
final class ScheduleCommand extends MethodsCommand {
  private enum PictureKind {
    SCHEDULE,
    GRAPH,
    CHART,
    DOMINATORS,
    MEMORY,
    SOURCE
  }

  @Option(
      names = "--trace",
      description =
          "First dump the scheduler's three stages; under kill-maps, with its maps and climbs.")
  private boolean trace;

  @Option(
      names = "--location",
      paramLabel = "L",
      description = "The location that --draw memory shows, as in Box.a.")
  private @Nullable String location;

  @Override
  Report report(Schedule schedule) {
    ScheduleVerdict legality = ScheduleChecker.check(schedule);
    Supplier<String> dump = () -> trace ? ScheduleTrace.of(schedule) : "";
    return new Report(
        legality.isLegal(),
        () -> dump.get() + schedule + legality,
        () -> Json.with(json(legality), "trace", trace ? dump.get() : null));
  }

  @Override
  Optional<Function<Schedule, Picture>> painter(PictureFlags flags) {
    Optional<PictureKind> chosen =
        flags.kind(flags.wantsDot() ? PictureKind.GRAPH : PictureKind.SCHEDULE);
    if (chosen.equals(Optional.of(PictureKind.MEMORY)) != (location != null)) {
      throw new PassbookException(
          "--draw memory and --location go together, as in --draw memory --location Box.a");
    }
    return chosen.map(
        kind ->
            schedule -> {
              Picture picture = draw(kind, schedule);
              return flags
                  .read()
                  .map(read -> picture.read(schedule.why(read).decision().read().id()))
                  .orElse(picture);
            });
  }

  private Picture draw(PictureKind kind, Schedule schedule) {
    return switch (kind) {
      case SCHEDULE -> Passbook.picture(schedule);
      case GRAPH -> Passbook.picture(schedule.graph());
      case CHART -> Passbook.chart(schedule);
      case DOMINATORS -> Passbook.dominatorTree(schedule);
      case MEMORY -> Passbook.memoryGraph(schedule, requireNonNull(location));
      case SOURCE -> Passbook.sourceView(schedule);
    };
  }

  private static JsonObject json(ScheduleVerdict legality) {
    Schedule schedule = legality.schedule();
    return Json.with(
        Json.method(schedule.graph().method()),
        "legal",
        legality.isLegal(),
        "violations",
        legality.messages(),
        "warnings",
        legality.warningMessages(),
        "cas",
        schedule.casDecisions().stream().map(ScheduleCommand::cas).toList(),
        "reads",
        schedule.reads().stream().map(decision -> read(schedule, decision)).toList(),
        "blocks",
        IntStream.range(0, schedule.blocks().size())
            .mapToObj(block -> block(schedule, block))
            .toList());
  }

  private static JsonObject read(Schedule schedule, ReadDecision decision) {
    return Json.of(
        "node", decision.read().id(),
        "block", Blocks.name(decision.chosen()),
        "reason", schedule.explain(decision),
        "earliest", Blocks.name(decision.earliest()),
        "latest", Blocks.name(decision.latest()),
        "kill", decision.kill() == null ? null : decision.kill().id());
  }

  private static JsonObject cas(CasDecision decision) {
    return Json.of(
        "node",
        decision.cas().id(),
        "location",
        decision.location().toString(),
        "fence",
        decision.fence(),
        "outcome",
        decision.reason().toString(),
        "reason",
        decision.toString());
  }

  private static JsonObject block(Schedule schedule, int block) {
    Blocks blocks = schedule.blocks();
    return Json.of(
        "id", Blocks.name(block),
        "dominator", block == 0 ? null : Blocks.name(blocks.dominators().immediate(block)),
        "successors", blocks.flow().successors(block).stream().mapToObj(Blocks::name).toList(),
        "loopDepth", blocks.loops().depth(block),
        "nodes", schedule.nodes(block).stream().map(ScheduleCommand::node).toList());
  }

  private static JsonObject node(Node node) {
    return Json.of(
        "id", node.id(),
        "op", node.code().toString(),
        "location", node.op().location() == null ? null : node.location().toString(),
        "inputs", node.inputs().stream().toArray(),
        "line", node.origin().line() == 0 ? null : node.origin().line());
  }
}
