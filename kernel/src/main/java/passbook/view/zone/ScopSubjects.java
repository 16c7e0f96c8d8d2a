package passbook.view.zone;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.Statement;
import passbook.scop.UserNames;
import passbook.view.draw.Labels;
import passbook.view.draw.Subject;
import passbook.view.draw.Subjects;
import passbook.zone.decision.ZoneDecision;

/** The lines, statements, accesses and values of a SCoP, as they are named in all its pictures. */
public final class ScopSubjects {
  private static final int MAX_DECISIONS = 6;

  private final Scop scop;
  private final UserNames names;
  private final List<ZoneDecision> decisions;
  private final String prefix;
  private final Map<String, Subject> statements = new HashMap<>();

  public ScopSubjects(Scop scop, UserNames names) {
    this(scop, names, List.of());
  }

  /** With what some passes decided about its statements. */
  public ScopSubjects(Scop scop, UserNames names, List<ZoneDecision> decisions) {
    this.scop = scop;
    this.names = names;
    this.decisions = decisions;
    prefix = "scop " + scop.function().name() + " " + scop.region().entry();
  }

  /** A line of a Java method is the same as in the pictures of its graph. */
  Subject line(int line) {
    return scop.guard()
        .javaMethod()
        .map(method -> Subjects.line(method.schedule().graph().method(), line))
        .orElseGet(() -> Subject.named(prefix + " line " + line, "line " + line));
  }

  /** Its inputs are the statements that write the scalars that it reads. */
  public Subject statement(Statement statement) {
    return statements.computeIfAbsent(statement.name(), name -> describe(statement));
  }

  private Subject describe(Statement statement) {
    Subject subject = Subject.named(name(statement), ScopLabels.heading(names, statement));
    for (int line : names.lines(statement)) {
      subject = subject.inside(line(line));
    }
    Set<ScopArray> read =
        statement.accesses().stream()
            .filter(Access::isRead)
            .map(Access::array)
            .filter(ScopArray::isScalar)
            .collect(Collectors.toSet());
    List<String> reasons =
        decisions.stream()
            .filter(decision -> decision.statement().equals(statement.name()))
            .map(decision -> names.sentence(decision.subject() + ": " + decision.reason()))
            .distinct()
            .toList();
    return subject
        .needing(
            scop.statements().stream()
                .filter(
                    other ->
                        other.accesses().stream()
                            .anyMatch(write -> write.isWrite() && read.contains(write.array())))
                .map(this::name)
                .toList())
        .saying(Labels.some(reasons, MAX_DECISIONS, "\n"));
  }

  /** One run of a statement, which is the same in whatever order a SCoP has it. */
  public Subject instance(Statement statement, List<Long> iteration, Map<String, Long> sizes) {
    return Subject.named(
            name(statement) + iteration + new TreeMap<>(sizes),
            names.instance(statement, iteration, sizes))
        .inside(statement(statement));
  }

  public Subject access(Statement statement, Access access) {
    return touch(
        statement,
        access.array(),
        access.isRead(),
        ScopLabels.kind(access) + " " + ScopLabels.target(names, access));
  }

  /** A statement's reads of one array, or its writes. */
  Subject touch(Statement statement, ScopArray array, boolean isRead, String words) {
    Subject whole = statement(statement);
    return Subject.named(name(statement) + (isRead ? " reads " : " writes ") + array.name(), words)
        .inside(whole)
        .saying(whole.tip());
  }

  /** An element, a scalar or a value in a run, by its label. */
  Subject inRun(SmallRun run, String kind, String label) {
    return Subject.named(prefix + " " + new TreeMap<>(run.parameters()) + kind + label, label);
  }

  private String name(Statement statement) {
    return prefix + " " + statement.name();
  }
}
