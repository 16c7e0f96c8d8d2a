package passbook.view.explore;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import passbook.experiment.Variant;
import passbook.experiment.ZonePipeline;
import passbook.experiment.code.JavaCode;
import passbook.scop.Scop;
import passbook.scop.Statement;
import passbook.scop.UserNames;
import passbook.view.draw.Figure;
import passbook.view.draw.Subject;
import passbook.view.zone.ScopSourceFigure;
import passbook.view.zone.ScopSubjects;
import passbook.view.zone.ZoneFigure;
import passbook.zone.PassResult;
import passbook.zone.decision.ZoneDecision;

/** A SCoP's source, generated code and zone timeline, before and after the zone passes. */
public record ScopPanes(Scop scop, Variant variant) implements Panes {
  @Override
  public String title() {
    return "SCoP of " + UserNames.of(scop).function();
  }

  @Override
  public List<Switch> switches() {
    return List.of(new Switch("Zone passes", List.of("before", "after"), 0));
  }

  @Override
  public List<Pane> panes(List<Integer> setting) {
    List<PassResult> results =
        setting.get(0) == 0 ? List.of() : ZonePipeline.run(scop, ZonePipeline.DEFAULT, variant);
    Scop shown = results.isEmpty() ? scop : results.get(results.size() - 1).after();
    List<ZoneDecision> decisions = new ArrayList<>();
    results.forEach(result -> decisions.addAll(result.decisions()));
    return List.of(
        new Pane("Source", new ScopSourceFigure(shown, decisions)),
        new Pane("Generated code", CodeFigure.orWhyNot("No code", () -> code(shown, decisions))),
        new Pane(
            "Zones",
            CodeFigure.orWhyNot(
                "No zones", () -> new ZoneFigure(ZonePipeline.zones(shown, variant), Map.of()))));
  }

  private static Figure code(Scop shown, List<ZoneDecision> decisions) {
    JavaCode code = JavaCode.of(shown);
    ScopSubjects subjects = new ScopSubjects(shown, UserNames.of(shown), decisions);
    List<String> lines = code.toString().lines().toList();
    return CodeFigure.ofSource(
        "Generated code",
        lines,
        1,
        lines.size(),
        line -> subject(code.statementsOf(lines.get(line - 1)), subjects));
  }

  /** A line that several statements have is a part of each. */
  private static Subject subject(List<Statement> authors, ScopSubjects subjects) {
    if (authors.size() == 1) {
      return subjects.statement(authors.get(0));
    }
    return authors.stream()
        .map(subjects::statement)
        .reduce(Subject.NONE, (line, author) -> line.inside(author).saying(author.tip()));
  }
}
