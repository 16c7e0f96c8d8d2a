package passbook.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import passbook.alloc.Allocator;
import passbook.alloc.SpillHeuristic;
import passbook.opt.CasRule;
import passbook.option.Option;
import passbook.schedule.Placer;
import passbook.source.PassbookException;

/**
 * This compiler, but with some passes or options changed. Of two choices of one kind, the later
 * counts. A variant is immutable, and is itself an option.
 */
public final class Variant implements Option {
  /** The compiler as it is shipped. */
  public static final Variant DEFAULT = new Variant("default", List.of());

  private final String name;
  private final List<Option> choices;

  private Variant(String name, List<Option> choices) {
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

  public String name() {
    return name;
  }

  /** What was chosen, in order. */
  public List<Option> choices() {
    return choices;
  }

  /** The last choice of a kind, as in {@code choice(Strategy.class)}. */
  public <T> Optional<T> choice(Class<T> kind) {
    return choices.stream().filter(kind::isInstance).map(kind::cast).reduce((first, last) -> last);
  }

  @Override
  public String toString() {
    return name;
  }
}
