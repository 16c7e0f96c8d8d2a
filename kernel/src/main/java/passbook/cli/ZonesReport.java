package passbook.cli;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.Optional;
import passbook.run.scop.Difference;
import passbook.scop.Scop;
import passbook.scop.Statement;
import passbook.scop.detect.Rejection;
import passbook.source.Spelling;
import passbook.verify.scop.ScopVerdict;
import passbook.zone.PassResult;

/**
 * What the {@code zones} command prints.
 *
 * @param rejections why each region that is no SCoP was refused
 */
record ZonesReport(String file, List<Run> runs, List<Rejection> rejections) {
  /** A SCoP and what each pass did to it. */
  record Run(Scop scop, List<PassResult> results, Optional<ScopVerdict> verdict) {
    Scop last() {
      return results.isEmpty() ? scop : results.get(results.size() - 1).after();
    }
  }

  /** Whether some result is wrong, or may be. */
  boolean hasDifference() {
    return runs.stream()
        .flatMap(run -> run.verdict().stream())
        .map(ScopVerdict::status)
        .anyMatch(
            status ->
                status == ScopVerdict.Status.DIFFERENT || status == ScopVerdict.Status.UNCONFIRMED);
  }

  String text() {
    StringBuilder text = new StringBuilder();
    for (Run run : runs) {
      text.append(run.scop());
      run.results()
          .forEach(
              result -> text.append("Pass ").append(result.name()).append(":\n").append(result));
      run.verdict().ifPresent(verdict -> text.append("Verify: ").append(verdict).append('\n'));
      text.append('\n');
    }
    if (runs.isEmpty()) {
      text.append(file)
          .append(" has no SCoP")
          .append(
              rejections.isEmpty()
                  ? ": it defines no function with a loop or a branch to model.\n"
                  : ".\n");
    }
    // Nested regions fail for one cause, which is said once.
    rejections.stream()
        .map(rejection -> "Rejected: " + rejection + "\n")
        .distinct()
        .forEach(text::append);
    return text.toString();
  }

  JsonObject json() {
    return Json.of(
        "scops",
        runs.stream().map(ZonesReport::scop).toList(),
        "rejected",
        rejections.stream().map(ZonesReport::rejection).toList());
  }

  private static JsonObject rejection(Rejection rejection) {
    return Json.of(
        "function",
        rejection.function(),
        "region",
        rejection.region(),
        "reason",
        rejection.toString());
  }

  private static JsonObject scop(Run run) {
    Scop scop = run.last();
    return Json.of(
        "function",
        scop.function().name(),
        "region",
        scop.region().toString(),
        "context",
        scop.context().known().toString(),
        "leftOut",
        scop.leftOut(),
        "guard",
        scop.guard().toString(),
        "assumedNotToAlias",
        scop.guard().apart().stream()
            .map(pair -> List.of(pair.first().name(), pair.second().name()))
            .toList(),
        "passes",
        run.results().stream().map(ZonesReport::pass).toList(),
        "verify",
        run.verdict().map(ZonesReport::verdict).orElse(null),
        "statements",
        scop.statements().stream().map(ZonesReport::statement).toList());
  }

  private static JsonObject verdict(ScopVerdict verdict) {
    return Json.of(
        "status",
        Spelling.of(verdict.status()),
        "proved",
        verdict.isProved(),
        "parameters",
        verdict.parameters(),
        "fallbackTrials",
        verdict.fallbackTrials(),
        "instances",
        verdict.instances(),
        "limits",
        verdict.limits(),
        "difference",
        verdict.difference().map(ZonesReport::difference).orElse(null));
  }

  private static JsonObject difference(Difference difference) {
    return Json.of(
        "stage",
        difference.stage(),
        "parameters",
        difference.parameters(),
        "outcome",
        difference.outcome(),
        "firstWrongRead",
        difference.firstWrongRead().map(ZonesReport::wrongRead).orElse(null));
  }

  private static JsonObject wrongRead(Difference.WrongRead read) {
    return Json.of(
        "statement",
        read.statement(),
        "instance",
        read.instance(),
        "value",
        read.value(),
        "place",
        read.place(),
        "found",
        read.found(),
        "expected",
        read.expected());
  }

  private static JsonObject pass(PassResult result) {
    return Json.of(
        "name",
        result.name(),
        "millis",
        result.millis(),
        "outOfBudget",
        result.outOfBudget(),
        "statistics",
        result.statistics(),
        "decisions",
        result.decisions().stream()
            .map(
                decision ->
                    Json.of(
                        "statement",
                        decision.statement(),
                        "subject",
                        decision.subject(),
                        "reason",
                        decision.reason()))
            .toList());
  }

  private static JsonObject statement(Statement statement) {
    return Json.of(
        "name",
        statement.name(),
        "domain",
        statement.domain().toString(),
        "schedule",
        statement.schedule().toString(),
        "accesses",
        statement.accesses().stream()
            .map(
                access ->
                    Json.of(
                        "kind",
                        Spelling.of(access.kind()),
                        "relation",
                        access.relation().toString()))
            .toList());
  }
}
