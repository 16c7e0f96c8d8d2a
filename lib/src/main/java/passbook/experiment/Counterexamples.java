package passbook.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import passbook.experiment.Search.Cost;
import passbook.graph.Graph;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.source.Internal;
import passbook.source.Interruption;
import passbook.source.PassbookException;

/**
 * Looks for a small method on which a pass goes wrong. The pass gets a graph as the front end made
 * it, and gives a {@link Graph}, a {@link Schedule} or an {@link Allocation}. It is wrong if it
 * throws, if a checker rejects what it gives, or if that runs otherwise than on the JVM.
 *
 * <p>A search tries fixed programs and then seeded random ones, on the calling thread, and always
 * finds the same. Its settings are immutable.
 */
public final class Counterexamples {
  private static final int DEFAULT_PROGRAMS = 30;
  private static final int BATCH = 50;

  /** After a mere finding, so many more programs may yet show a wrong result. */
  private static final int PATIENCE = 20;

  /** Is told how a search is getting on. */
  @Internal
  public interface Listener {
    /** The pass is about to get a method, while searching or while shrinking. */
    default void trying(String source) {}

    /** One more of the {@link #size} programs is done. */
    default void advance() {}
  }

  private final Function<Graph, ?> pass;
  private @Nullable Function<Graph, ?> baseline;
  private int programs = DEFAULT_PROGRAMS;
  private long seed;
  private boolean hasFixedPrograms = true;
  private boolean needsFences;
  private List<Class<? extends RuntimeException>> letThrough = List.of();

  private Counterexamples(Function<Graph, ?> pass) {
    this.pass = pass;
  }

  /** The default settings, to be changed before {@link #search()}. */
  public static Counterexamples of(Function<Graph, ?> pass) {
    return new Counterexamples(pass);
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

  /** Tries the random programs alone. */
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
    Counterexamples copy = new Counterexamples(pass);
    copy.baseline = baseline;
    copy.programs = programs;
    copy.seed = seed;
    copy.hasFixedPrograms = hasFixedPrograms;
    copy.needsFences = needsFences;
    copy.letThrough = letThrough;
    change.accept(copy);
    return copy;
  }

  /** The number of programs, fixed and random, that a sound pass is tried on. */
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
    Referee referee = new Referee(pass, needsFences, letThrough);
    Function<Subject, Referee.Ruling> judge =
        subject -> {
          listener.trying(subject.specimen().toString());
          return referee.judge(subject);
        };
    Cost cost = Cost.NOTHING;
    Cost baselineCost = Cost.NOTHING;
    Shrinker shrinker = null;
    List<Subject> batch = List.of();
    int end = size();
    int done = 0;
    while (done < end) {
      batch = done % BATCH == 0 ? compile(done, Math.min(end - done, BATCH)) : batch;
      Subject subject = batch.get(done++ % BATCH);
      Referee.Ruling ruling = judge.apply(subject);
      listener.advance();
      Counterexample fault = ruling.fault().orElse(null);
      if (fault == null) {
        cost = cost.plus(ruling.cost());
        baselineCost = baselineCost.plus(costOfBaseline(subject));
      } else if (shrinker == null || fault.difference().isPresent()) {
        shrinker = new Shrinker(subject.specimen(), fault, judge.andThen(Referee.Ruling::fault));
        boolean isMereFinding = fault.product().isPresent() && fault.difference().isEmpty();
        end = isMereFinding ? done + Math.min(end - done, PATIENCE) : done;
      }
    }
    return new Search(
        Optional.ofNullable(shrinker).map(Shrinker::shrink), describe(done), cost, baselineCost);
  }

  private Cost costOfBaseline(Subject subject) {
    return baseline == null
        ? Cost.NOTHING
        : new Referee(baseline, false, letThrough).judge(subject).cost();
  }

  private List<Subject> compile(int first, int count) {
    List<Specimen> fixed = fixedPrograms();
    return Subject.compile(
        IntStream.range(first, first + count)
            .mapToObj(
                index ->
                    index < fixed.size()
                        ? fixed.get(index)
                        : Specimen.random(seed + index - fixed.size()))
            .toList());
  }

  private List<Specimen> fixedPrograms() {
    List<Specimen> fixed = new ArrayList<>(needsFences ? TrickyPrograms.withSwaps() : List.of());
    fixed.addAll(hasFixedPrograms ? TrickyPrograms.all() : List.of());
    return fixed;
  }

  private String describe(int done) {
    int fixed = Math.min(done, fixedPrograms().size());
    return String.format(
        Locale.ROOT,
        "%d fixed and %,d random programs (from seed %d), each checked and run on %d sets of arguments",
        fixed,
        done - fixed,
        seed,
        Referee.ARGUMENT_SETS);
  }
}
