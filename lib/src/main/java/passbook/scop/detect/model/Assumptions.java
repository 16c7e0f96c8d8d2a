package passbook.scop.detect.model;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import passbook.ir.IrBlock;
import passbook.isl.IslSet;
import passbook.scop.Guard;
import passbook.scop.ScopContext;
import passbook.scop.detect.Candidate;
import passbook.scop.detect.Rejected;
import passbook.scop.detect.Rejection;
import passbook.scop.scev.Scev;

/** Collects what a model takes for granted, and sums it up in the four sets of a context. */
final class Assumptions {
  /** What makes a model invalid, under the words for its absence. */
  enum Hazard {
    WRAPPING("no number wraps round"),
    ENDLESS_LOOP("every loop ends"),
    UNKNOWN_CALL("no unknown function is called"),
    OUT_OF_BOUNDS("subscripts are in bounds"),
    EXCEPTION("nothing is thrown"),
    NO_ALLOCATION("its new arrays are needed");

    private final String absence;

    Hazard(String absence) {
      this.absence = absence;
    }
  }

  private final Candidate candidate;
  private final Parameters parameters;
  private final Map<IrBlock, AffineWriter> writers = new LinkedHashMap<>();
  private final List<IslSet> required = new ArrayList<>();
  private final Map<Hazard, List<IslSet>> invalid = new EnumMap<>(Hazard.class);
  private final List<IslSet> undefined = new ArrayList<>();

  Assumptions(Candidate candidate, Parameters parameters) {
    this.candidate = candidate;
    this.parameters = parameters;
  }

  /** The writer for a block. Its hazards count wherever that block runs. */
  AffineWriter writer(IrBlock block) {
    return writers.computeIfAbsent(block, unused -> new AffineWriter(candidate, parameters, block));
  }

  /** The model holds only for these values of the parameters. */
  void require(IslSet values) {
    required.add(values);
  }

  /** The model does not hold for these. */
  void exclude(IslSet values, Hazard hazard) {
    invalid.computeIfAbsent(hazard, unused -> new ArrayList<>()).add(values);
  }

  /** The program itself has no meaning for these, so nothing would have to check for them. */
  void markUndefined(IslSet values) {
    undefined.add(values);
  }

  /** Sums up, given the values of the parameters for which some statement runs. */
  ScopContext context(Domains domains, IslSet running) {
    writers.forEach(
        (block, writer) -> {
          IslSet domain = domains.of(block);
          writer
              .hazards()
              .forEach(
                  hazard ->
                      exclude(
                          domain.intersect(parameters.points(domain.dimensions(), hazard)).params(),
                          Hazard.WRAPPING));
        });
    IslSet known = parameters.ranges(candidate.evolution().algebra());
    IslSet assumed = required.stream().reduce(known.universe(), IslSet::intersect).coalesce();
    IslSet excluded = union(invalid.values().stream().flatMap(List::stream).toList(), known);
    IslSet defined =
        known.intersect(assumed).subtract(excluded).subtract(union(undefined, known)).coalesce();
    if (known.intersect(assumed).intersect(running).isSubset(excluded)) {
      throw new Rejected(
          Rejection.Reason.INFEASIBLE,
          candidate.region().entry(),
          "whenever it runs, a subscript leaves its row, a number wraps round, a loop never ends, or it throws or calls an unknown function");
    }
    IslSet simplified = candidate.errorBlocks().isEmpty() ? assumed.gist(running) : assumed;
    return new ScopContext(parameters.list(), known, simplified.gist(known), excluded, defined);
  }

  /** The same assumptions as tests, each without what the tests before it have ensured. */
  List<Guard.Condition> conditions(IslSet known, IslSet running) {
    List<Guard.Condition> all = new ArrayList<>();
    all.add(
        new Guard.Condition(
            required.stream().reduce(known.universe(), IslSet::intersect),
            "subscripts stay in their rows"));
    invalid.forEach(
        (hazard, sets) ->
            all.add(new Guard.Condition(union(sets, known).complement(), hazard.absence)));
    all.add(new Guard.Condition(union(undefined, known).complement(), "no counter overflows"));
    List<Guard.Condition> needed = new ArrayList<>();
    IslSet ensured = known;
    for (Guard.Condition condition : all) {
      if (!ensured.isSubset(condition.values())) {
        IslSet values = plainest(condition.values().coalesce(), ensured, running);
        needed.add(new Guard.Condition(values, condition.purpose()));
        ensured = ensured.intersect(values).coalesce();
      }
    }
    return needed;
  }

  /** A test may also fail where nothing runs, if that makes it shorter. It may not pass more. */
  private static IslSet plainest(IslSet values, IslSet ensured, IslSet running) {
    IslSet shorter = values.gist(ensured.intersect(running)).coalesce();
    return shorter.intersect(ensured).isSubset(values) ? shorter : values.gist(ensured).coalesce();
  }

  private static IslSet union(List<IslSet> sets, IslSet known) {
    return sets.stream()
        .filter(set -> !set.intersect(known).isEmpty())
        .map(set -> set.gist(known))
        .reduce(known.empty(), (left, right) -> left.union(right).coalesce());
  }

  /** Writes the size of an array, whose hazards count whether or not any statement runs. */
  String size(Scev size) {
    AffineWriter writer = new AffineWriter(candidate, parameters, candidate.region().entry());
    String text = writer.write(size);
    writer.hazards().forEach(hazard -> exclude(parameters.values(hazard), Hazard.WRAPPING));
    return text;
  }
}
