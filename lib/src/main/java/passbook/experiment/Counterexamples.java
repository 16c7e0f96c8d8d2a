package passbook.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.experiment.programs.Specimen;
import passbook.experiment.programs.TrickyPrograms;
import passbook.experiment.search.Referee;
import passbook.experiment.search.Searcher;
import passbook.experiment.search.Tally;
import passbook.experiment.search.VariantTrial;
import passbook.graph.Graph;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.opt.CasRule;
import passbook.source.Internal;
import passbook.source.Interruption;
import passbook.source.PassbookException;

/**
 * Looks for a small method on which a pass goes wrong. The pass gets a graph as the front end made
 * it, and gives a {@link Graph}, a {@link Schedule} or an {@link Allocation}. It is wrong if it
 * throws, if a checker rejects what it gives, or if that runs otherwise than on the JVM. A pass
 * that changes no program has not been tried, and does not pass.
 *
 * <p>A search tries fixed programs and then seeded random ones, on the calling thread, and always
 * finds the same. Its settings are immutable.
 */
public final class Counterexamples {
  private static final int DEFAULT_PROGRAMS = 30;

  /** Is told how a search is getting on. */
  @Internal
  public interface Listener {
    /** The pass is about to get a method, while searching or while shrinking. */
    default void trying(String source) {}

    /** One more of the {@link #size} programs is done. */
    default void advance() {}
  }

  private final List<Function<Graph, ?>> passes;
  private @Nullable Variant variant;
  private @Nullable Function<Graph, ?> baseline;
  private int programs = DEFAULT_PROGRAMS;
  private long seed;
  private boolean hasFixedPrograms = true;
  private boolean hasFormulas = true;
  private boolean needsFences;
  private List<MethodSet> ownMethods = List.of();
  private List<Class<? extends RuntimeException>> letThrough = List.of();

  private Counterexamples(List<Function<Graph, ?>> passes) {
    this.passes = passes;
  }

  /** The default settings, to be changed before {@link #search()}. */
  public static Counterexamples of(Function<Graph, ?> pass) {
    return new Counterexamples(List.of(pass));
  }

  /**
   * The settings that try what a variant changes. Each program is scheduled, and is allocated too
   * if the variant bears on that. Graph passes get the formulas, kill maps run under {@code
   * KILL_MAPS} unless it names a memory mode, and under a CAS rule a lost fence is a fault.
   */
  public static Counterexamples of(Variant variant) {
    Counterexamples settings = new Counterexamples(List.of());
    settings.variant = variant;
    settings.hasFormulas = variant.choices().stream().anyMatch(PassList::isChangedBy);
    settings.needsFences = variant.choice(CasRule.class).isPresent();
    return settings;
  }

  /** Tries another number of random programs than 30. */
  public Counterexamples withPrograms(int count) {
    if (count < 0) {
      throw new PassbookException("the number of programs cannot be negative: " + count);
    }
    return changed(copy -> copy.programs = count);
  }

  /** Starts the random programs at another seed than 0. Each takes the next seed. */
  public Counterexamples withSeed(long first) {
    return changed(copy -> copy.seed = first);
  }

  /** Tries some methods of your own first. */
  public Counterexamples withMethods(MethodSet methods) {
    List<MethodSet> sets = Stream.concat(ownMethods.stream(), Stream.of(methods)).toList();
    return changed(copy -> copy.ownMethods = sets);
  }

  /** Leaves out the formulas, which only a pass that rewrites arithmetic needs. */
  public Counterexamples withoutFormulas() {
    return changed(copy -> copy.hasFormulas = false);
  }

  /** Leaves out the fixed programs and the fixed formulas. */
  public Counterexamples withoutFixedPrograms() {
    return changed(copy -> copy.hasFixedPrograms = false);
  }

  /** Adds fixed programs with a compare-and-swap, and counts a read that crosses one as a fault. */
  public Counterexamples withFences() {
    return changed(copy -> copy.needsFences = true);
  }

  /** Runs another pass on the same programs, for {@link Search#baselineCost}. */
  public Counterexamples comparedWith(Function<Graph, ?> other) {
    return changed(copy -> copy.baseline = other);
  }

  /** Lets an exception of the pass end the search, as an {@link Interruption} does. */
  public Counterexamples lettingThrough(Class<? extends RuntimeException> kind) {
    List<Class<? extends RuntimeException>> kinds = new ArrayList<>(letThrough);
    kinds.add(kind);
    return changed(copy -> copy.letThrough = List.copyOf(kinds));
  }

  private Counterexamples changed(Consumer<Counterexamples> change) {
    Counterexamples copy = new Counterexamples(passes);
    copy.variant = variant;
    copy.baseline = baseline;
    copy.programs = programs;
    copy.seed = seed;
    copy.hasFixedPrograms = hasFixedPrograms;
    copy.hasFormulas = hasFormulas;
    copy.needsFences = needsFences;
    copy.ownMethods = ownMethods;
    copy.letThrough = letThrough;
    change.accept(copy);
    return copy;
  }

  /** The number of fixed and random programs that a sound pass is tried on, formulas apart. */
  @Internal
  public int size() {
    return (int) Math.min(Integer.MAX_VALUE, (long) fixedPrograms().size() + programs);
  }

  /** Searches, and shrinks what it finds. */
  public Search search() {
    return search(new Listener() {});
  }

  /** The same, with word of its progress. */
  @Internal
  public Search search(Listener listener) {
    VariantTrial trial = variant == null ? null : new VariantTrial(variant);
    if (trial != null && trial.isOutOfReach()) {
      String tried = "no program. " + Tally.notRun(trial);
      return new Search(Optional.empty(), tried, 0, Search.Cost.NOTHING, Search.Cost.NOTHING);
    }
    Searcher searcher =
        new Searcher(
            new Referee(trial == null ? passes : trial.passes(), needsFences, letThrough),
            baseline == null ? null : new Referee(List.of(baseline), false, letThrough),
            new Tally(trial),
            listener,
            seed);
    ownMethods.forEach(searcher::tryOwn);
    searcher.tryFixed(fixedPrograms());
    if (hasFormulas && hasFixedPrograms) {
      searcher.tryFixedFormulas();
    }
    searcher.tryRandom(programs);
    if (hasFormulas) {
      searcher.tryRandomFormulas(programs);
    }
    searcher.drawUntilApplied(hasFormulas);
    return searcher.result();
  }

  private List<Specimen> fixedPrograms() {
    List<Specimen> fixed = new ArrayList<>(needsFences ? TrickyPrograms.withSwaps() : List.of());
    fixed.addAll(hasFixedPrograms ? TrickyPrograms.all() : List.of());
    return fixed;
  }
}
