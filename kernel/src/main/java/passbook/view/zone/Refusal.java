package passbook.view.zone;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.Statement;
import passbook.scop.UserNames;
import passbook.source.PassbookException;
import passbook.zone.MappingDecision;
import passbook.zone.PassResult;
import passbook.zone.ZoneSetup;
import passbook.zone.decision.Conflict;
import passbook.zone.decision.ZoneDecision;

/**
 * A mapping that DeLICM refused for a conflict.
 *
 * @param scop as it stood then, with the earlier mappings made and the later ones not
 * @param number its place among the result's conflicts, from 1
 */
public record Refusal(MappingDecision decision, Scop scop, ZoneSetup setup, int number, int total) {
  /** The positions of the decisions that have a conflict. */
  public static List<Integer> conflicts(PassResult result) {
    List<ZoneDecision> all = result.decisions();
    return IntStream.range(0, all.size())
        .filter(
            index ->
                all.get(index) instanceof MappingDecision mapping && mapping.conflict().isPresent())
        .boxed()
        .toList();
  }

  public static Refusal of(PassResult result, int number) {
    List<Integer> conflicts = conflicts(result);
    if (number < 1 || number > conflicts.size()) {
      throw new PassbookException(
          "there is no conflict "
              + number
              + "; this result has "
              + conflicts.size()
              + ", counted from 1");
    }
    int position = conflicts.get(number - 1);
    List<String> mapped =
        result.decisions().subList(0, position).stream()
            .filter(ZoneDecision::isApplied)
            .map(ZoneDecision::subject)
            .toList();
    List<Statement> statements =
        result.before().statements().stream()
            .map(before -> withMappings(before, result.after(), mapped))
            .toList();
    return new Refusal(
        (MappingDecision) result.decisions().get(position),
        result.before().withStatements(statements),
        result.setup(),
        number,
        conflicts.size());
  }

  private static Statement withMappings(Statement before, Scop after, List<String> mapped) {
    List<Access> changed = after.statement(before.name()).orElseThrow().accesses();
    List<Access> accesses = new ArrayList<>(before.accesses());
    for (int position = 0; position < accesses.size(); position++) {
      if (mapped.contains(accesses.get(position).array().name())) {
        accesses.set(position, changed.get(position));
      }
    }
    return before.withAccesses(accesses);
  }

  public Conflict conflict() {
    return decision.conflict().orElseThrow();
  }

  /** The scalar, as its row is labelled. */
  String scalar() {
    return UserNames.of(scop).array(scop.array(decision.subject()).orElseThrow());
  }

  /** The element, as its row is labelled. */
  String element() {
    return UserNames.of(scop)
        .element(scop.array(conflict().array()).orElseThrow(), conflict().element());
  }
}
