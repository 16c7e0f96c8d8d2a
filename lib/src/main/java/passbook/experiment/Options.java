package passbook.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import passbook.graph.Schedule;
import passbook.opt.CasMode;
import passbook.opt.CasRule;
import passbook.opt.Feature;
import passbook.opt.GraphPass;
import passbook.option.Option;
import passbook.schedule.KillMapping;
import passbook.schedule.KillMaps;
import passbook.schedule.MemoryMode;
import passbook.schedule.Placer;
import passbook.schedule.Scheduler;
import passbook.schedule.Scheduling;
import passbook.schedule.Strategy;
import passbook.source.Internal;
import passbook.source.PassbookException;

/** Every choice that the pipeline makes on the way to a schedule. {@link #of} gathers them. */
public final class Options {
  public static final Options DEFAULT = of();

  /** Those of the choices in force that bear on the pipeline. */
  private final Variant chosen;

  private final List<GraphPass> passes;
  private final List<Option> choices;
  private final String label;

  private Options(List<Option> given) {
    List<Option> all = Variant.DEFAULT.with(given.toArray(Option[]::new)).choices();
    chosen =
        Variant.DEFAULT.with(
            Choices.inForce(all).stream().filter(Options::takes).toArray(Option[]::new));
    passes = PassList.of(all).passes();
    choices = choicesOf(given);
    label = labelOf(given);
  }

  /**
   * The defaults, with some choices changed. An option of another topic is refused, but a variant
   * may hold any.
   */
  public static Options of(Option... choices) {
    for (Option choice : choices) {
      if (!(choice instanceof Variant || takes(choice))) {
        throw new PassbookException(
            (choice == null ? "null" : Choices.describe(choice))
                + " is not an option of the scheduler");
      }
    }
    return new Options(List.of(choices));
  }

  /**
   * What a schedule hands on to the methods that it calls: all but a CAS rule and the features,
   * unless those are part of a variant.
   */
  static Options inheritedFrom(Schedule schedule) {
    return of(
        schedule.options().stream()
            .filter(option -> !(option instanceof CasRule || option instanceof Feature))
            .toArray(Option[]::new));
  }

  /** Whether a choice bears on the pipeline. */
  @Internal
  public static boolean takes(Option choice) {
    return isSetting(choice)
        || PassList.isChangedBy(choice)
        || choice instanceof Scheduling
        || choice instanceof Placer
        || choice instanceof KillMapping;
  }

  static boolean changesGraph(Option choice) {
    return PassList.isChangedBy(choice) || choice instanceof CasRule || choice instanceof Feature;
  }

  private static boolean isSetting(Option choice) {
    return choice instanceof Strategy
        || choice instanceof MemoryMode
        || choice instanceof CasRule
        || choice instanceof Feature;
  }

  static CasRule casRule(List<Option> choices) {
    return Variant.DEFAULT
        .with(choices.toArray(Option[]::new))
        .choice(CasRule.class)
        .orElse(CasMode.NARROW);
  }

  public Strategy strategy() {
    return chosen.choice(Strategy.class).orElse(Strategy.OUT_OF_LOOPS);
  }

  public MemoryMode memory() {
    return chosen.choice(MemoryMode.class).orElse(MemoryMode.OPTIMAL);
  }

  public CasRule cas() {
    return casRule(chosen.choices());
  }

  public boolean inline() {
    return chosen.choices().contains(Feature.INLINE);
  }

  public boolean frameStates() {
    return chosen.choices().contains(Feature.FRAME_STATES);
  }

  List<GraphPass> passes() {
    return passes;
  }

  @Internal
  public Optional<Placer> placer() {
    return chosen.choice(Placer.class);
  }

  Scheduling scheduler() {
    return chosen.choice(Scheduling.class).orElse(new Scheduler());
  }

  KillMapping killMaps() {
    return chosen.choice(KillMapping.class).orElse(new KillMaps());
  }

  /** What a schedule remembers: the variants and passes as given, then each setting in force. */
  List<Option> choices() {
    return choices;
  }

  private List<Option> choicesOf(List<Option> given) {
    List<Option> all = new ArrayList<>(given);
    all.removeIf(Options::isSetting);
    chosen.choice(Scheduling.class).ifPresent(all::add);
    chosen.choice(KillMapping.class).ifPresent(all::add);
    if (placer().isEmpty()) {
      all.addAll(List.of(strategy(), memory()));
    }
    all.add(cas());
    Stream.of(Feature.values()).filter(chosen.choices()::contains).forEach(all::add);
    return List.copyOf(all);
  }

  /** As in {@code latest, optimal, inline, mine}. */
  String label() {
    return label;
  }

  private String labelOf(List<Option> given) {
    boolean hasOwnMaps = chosen.choice(KillMapping.class).isPresent();
    List<String> parts = new ArrayList<>();
    if (placer().isPresent()) {
      parts.add("by hand");
    } else {
      parts.add(strategy() + ", " + (hasOwnMaps ? memory().toString() : memory().label()));
    }
    if (!cas().equals(CasMode.NARROW)) {
      parts.add("cas " + (cas() instanceof CasMode ? cas() : "custom"));
    }
    Stream.of(Feature.values())
        .filter(chosen.choices()::contains)
        .forEach(feature -> parts.add(feature.toString()));
    given.stream().flatMap(Options::names).distinct().forEach(parts::add);
    if (hasOwnMaps && (memory() != MemoryMode.KILL_MAPS || placer().isPresent())) {
      parts.add("whose kill maps run only under KILL_MAPS");
    }
    return String.join(", ", parts);
  }

  /** What a label says of an option, beyond the settings. */
  private static Stream<String> names(Option option) {
    if (option instanceof Variant variant) {
      return variant.isNamed()
          ? Stream.of(variant.name())
          : Choices.inForce(variant.choices()).stream()
              .filter(Options::takes)
              .flatMap(Options::names);
    }
    return isSetting(option) || option instanceof Placer
        ? Stream.empty()
        : Stream.of(Choices.describe(option));
  }

  @Override
  public String toString() {
    return label;
  }
}
