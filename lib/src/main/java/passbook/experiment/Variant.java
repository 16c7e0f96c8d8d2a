package passbook.experiment;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import passbook.alloc.Allocator;
import passbook.alloc.GraphColouring;
import passbook.alloc.SpillHeuristic;
import passbook.graph.Graph;
import passbook.opt.CasRule;
import passbook.opt.GraphPass;
import passbook.option.Option;
import passbook.schedule.Placer;
import passbook.source.PassbookException;

/**
 * This compiler, but with some passes or options changed. Of two choices of one kind, the later
 * counts. A variant is immutable, and is itself an option.
 */
public final class Variant implements Option {
  /** The compiler as it is shipped. */
  public static final Variant DEFAULT = new Variant(null, List.of());

  /** The compiler with graph colouring in place of linear scan. */
  public static final Variant COLOURING = new Variant("colouring", List.of(new GraphColouring()));

  private final @Nullable String name;
  private final List<Option> choices;

  private Variant(@Nullable String name, List<Option> choices) {
    this.name = name;
    this.choices = List.copyOf(choices);
  }

  /** A copy with loaded passes, options, or all the choices of other variants. */
  public Variant with(Option... more) {
    List<Option> all = new ArrayList<>(choices);
    for (Option option : more) {
      if (option == null) {
        throw new PassbookException("a variant takes passes and options, and null is neither");
      }
      all.addAll(option instanceof Variant variant ? variant.choices : List.of(option));
    }
    return new Variant(name, all);
  }

  /** A copy that goes by another name, in labels and tables. */
  public Variant named(String newName) {
    if (newName == null || newName.isBlank() || newName.chars().anyMatch(Character::isISOControl)) {
      throw new PassbookException("a variant's name is one line of text, as in named(\"mine\")");
    }
    return new Variant(newName, choices);
  }

  /** A copy in which a lambda picks each floating node's block, as in {@code c -> c.latest()}. */
  public Variant withPlacer(Placer placer) {
    return with(placer);
  }

  /** A copy in which linear scan asks a lambda what it costs to spill a value. */
  public Variant withSpillHeuristic(SpillHeuristic heuristic) {
    return with(heuristic);
  }

  /** A copy in which a lambda gives each value a home, in place of linear scan. */
  public Variant withAllocator(Allocator allocator) {
    return with(allocator);
  }

  /** A copy in which a lambda decides what a compare-and-swap kills. */
  public Variant withCasRule(CasRule rule) {
    return with(rule);
  }

  /**
   * A copy with one more graph pass, as in {@code withPass(g -> withoutSubtraction(g))}. It gets a
   * canonical graph whose reads are still fixed, and what it leaves is canonicalised again.
   */
  public Variant withPass(Function<Graph, Graph> pass) {
    return withPassBefore(PassList.DEFAULT_PLACE, pass);
  }

  /** The same for a pass with a name. If the pipeline has a pass of that name, it is replaced. */
  public Variant withPass(GraphPass pass) {
    return with(pass);
  }

  /** A copy with a graph pass just before the first of a name, or before {@code "schedule"}. */
  public Variant withPassBefore(String next, GraphPass pass) {
    return edited(new PassList.Insertion(pass, next, false));
  }

  /** The same for a lambda. */
  public Variant withPassBefore(String next, Function<Graph, Graph> pass) {
    return withPassBefore(next, numbered(pass));
  }

  /** A copy with a graph pass just after the first of a name, such as {@code "float reads"}. */
  public Variant withPassAfter(String previous, GraphPass pass) {
    return edited(new PassList.Insertion(pass, previous, true));
  }

  /** The same for a lambda. */
  public Variant withPassAfter(String previous, Function<Graph, Graph> pass) {
    return withPassAfter(previous, numbered(pass));
  }

  /** A copy in which no graph pass of a name runs, as in {@code withoutPass("canonicalise")}. */
  public Variant withoutPass(String pass) {
    return edited(new PassList.Removal(pass));
  }

  private GraphPass numbered(Function<Graph, Graph> pass) {
    long earlier = choices.stream().filter(PassList.Insertion.class::isInstance).count();
    return new Pipeline.Pass("pass " + (earlier + 1), pass::apply);
  }

  /** An unknown name fails here, where it is written, and not when the variant is first used. */
  private Variant edited(Option edit) {
    Variant copy = with(edit);
    PassList.of(copy.choices);
    return copy;
  }

  /** The name that it was given. Without one it goes by its choices, or else is "default". */
  public String name() {
    if (name != null) {
      return name;
    }
    return choices.isEmpty() ? "default" : summary();
  }

  boolean isNamed() {
    return name != null;
  }

  /** What was chosen, in order. */
  public List<Option> choices() {
    return choices;
  }

  /** The last choice of a kind, as in {@code choice(Strategy.class)}. */
  public <T> Optional<T> choice(Class<T> kind) {
    for (int index = choices.size() - 1; index >= 0; index--) {
      if (kind.isInstance(choices.get(index))) {
        return Optional.of(kind.cast(choices.get(index)));
      }
    }
    return Optional.empty();
  }

  private String summary() {
    return Choices.inForce(choices).stream().map(Choices::describe).collect(joining(", "));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Variant variant
        && name().equals(variant.name())
        && choices.equals(variant.choices);
  }

  @Override
  public int hashCode() {
    return choices.hashCode();
  }

  /** As in {@code mine (MyScheduler, latest)}. */
  @Override
  public String toString() {
    return name == null || choices.isEmpty() ? name() : name + " (" + summary() + ")";
  }
}
