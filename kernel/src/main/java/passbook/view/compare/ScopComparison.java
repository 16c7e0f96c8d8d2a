package passbook.view.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import passbook.ir.IrInstruction;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.Statement;
import passbook.scop.UserNames;
import passbook.source.Interruption;
import passbook.view.compare.Listing.Line;
import passbook.view.compare.Listing.Rank;
import passbook.view.draw.Subject;
import passbook.view.zone.ScopLabels;
import passbook.view.zone.ScopSubjects;

/**
 * SCoPs statement by statement. Statements are paired by name, and accesses by the instruction or
 * scalar that they were first made for, so that one that a pass redirects counts as changed.
 */
public record ScopComparison(List<Scop> scops) implements Comparison {
  private static final String ACCESS = "access ";
  private static final String INSTRUCTION = "instruction ";
  private static final String DOMAIN = "domain ";
  private static final String TIME = "time ";

  @Override
  public String title() {
    return "SCoPs of "
        + Comparison.subjects(scops.stream().map(scop -> UserNames.of(scop).function()));
  }

  @Override
  public List<Listing> listings() {
    return scops.stream().map(ScopComparison::listing).toList();
  }

  private static Listing listing(Scop scop) {
    UserNames names = UserNames.of(scop);
    ScopSubjects subjects = new ScopSubjects(scop, names);
    Listing.Keys keys = new Listing.Keys();
    List<Line> lines = new ArrayList<>();
    if (!scop.guard().isAlwaysTrue()) {
      lines.add(line("guard", Rank.FIXED, "guard: " + names.guard(), Subject.NONE));
    }
    for (Statement statement : scop.statements()) {
      Interruption.poll();
      String name = statement.name();
      Subject whole = subjects.statement(statement);
      Subject part = Subject.NONE.inside(whole);
      lines.add(line(name, Rank.HEADING, ScopLabels.quotation(names, statement), whole));
      lines.add(
          line(DOMAIN + name, Rank.FIXED, "runs " + ScopLabels.domain(names, statement), part));
      lines.add(
          line(TIME + name, Rank.FIXED, "at time " + names.subscripts(statement.schedule()), part));
      for (Access access :
          statement.accesses().stream().sorted(Comparator.comparing(Access::isWrite)).toList()) {
        String text = ScopLabels.kind(access) + " " + ScopLabels.target(names, access);
        lines.add(
            line(
                keys.next(ACCESS + name + " " + origin(access)),
                Rank.LOOSE,
                text,
                subjects.access(statement, access)));
      }
      for (IrInstruction instruction : statement.instructions()) {
        lines.add(
            line(
                keys.next(INSTRUCTION + name + " " + instruction),
                Rank.LOOSE,
                names.definition(instruction),
                part));
      }
    }
    String scalars = scop.scalarAccesses() == 1 ? " scalar access" : " scalar accesses";
    return new Listing(scop.scalarAccesses() + scalars + " to remove", lines);
  }

  private static String origin(Access access) {
    ScopArray array = access.originalArray();
    return access.isRead() + " " + (array.isScalar() ? array.name() : access.instruction());
  }

  private static Line line(String key, Rank rank, String text, Subject subject) {
    return new Line(key, rank, 0, text, text, subject);
  }

  @Override
  public String summary(Alignment alignment) {
    return Comparison.againstFirst(
        alignment,
        side -> {
          List<String> differences = new ArrayList<>();
          differences.addAll(
              Comparison.edits(alignment, side, "access", line -> line.key().startsWith(ACCESS)));
          differences.addAll(
              Comparison.edits(
                  alignment, side, "instruction", line -> line.key().startsWith(INSTRUCTION)));
          differences.addAll(
              Comparison.edits(alignment, side, "statement", line -> line.rank() == Rank.HEADING));
          differences.add(
              Comparison.tally(
                  Comparison.changed(alignment, side, line -> line.key().startsWith(DOMAIN)),
                  "domain",
                  "changed"));
          differences.add(
              Comparison.tally(
                  Comparison.changed(alignment, side, line -> line.key().startsWith(TIME)),
                  "schedule",
                  "changed"));
          return differences;
        });
  }
}
