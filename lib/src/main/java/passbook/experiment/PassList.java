package passbook.experiment;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.graph.Graph;
import passbook.opt.ArrayCopies;
import passbook.opt.Canonicalizer;
import passbook.opt.CasNarrowing;
import passbook.opt.CasRule;
import passbook.opt.Feature;
import passbook.opt.FloatingReads;
import passbook.opt.GraphPass;
import passbook.opt.Inliner;
import passbook.opt.LoopPeeling;
import passbook.opt.StoreForwarding;
import passbook.option.Option;
import passbook.source.Internal;
import passbook.source.PassbookException;

/** The graph passes in their order: the shipped ones, as some choices change them. */
@Internal
public final class PassList {
  /** A new pass goes before this one: the graph is canonical there, and kills may still change. */
  static final String DEFAULT_PLACE = "narrow CAS";

  /** What follows the last graph pass. */
  private static final String END = "schedule";

  /** The optional passes that leave checks and branches for another run of the canonicaliser. */
  private static final List<String> LEAVE_WORK = List.of("peel", "forward stores");

  /** The choice of one more pass, next to the first of a name. */
  record Insertion(GraphPass pass, String neighbour, boolean after) implements Option {
    @Override
    public String toString() {
      return Choices.describe(pass)
          + (!after && neighbour.equals(DEFAULT_PLACE)
              ? ""
              : (after ? " after '" : " before '") + neighbour + "'");
    }
  }

  /** The choice to leave out every pass of a name. */
  record Removal(String name) implements Option {
    @Override
    public String toString() {
      return "without '" + name + "'";
    }
  }

  /** The shipped narrowing, whose decisions a schedule keeps. */
  record NarrowCas(CasRule rule) implements GraphPass {
    @Override
    public String name() {
      return "narrow CAS";
    }

    @Override
    public Graph run(Graph graph) {
      return CasNarrowing.run(graph, rule);
    }
  }

  /** A place keeps its name when its pass is off, so that others can still go next to it. */
  private record Place(String name, @Nullable GraphPass pass) {}

  private final List<Place> places = new ArrayList<>();

  private PassList(List<Option> choices) {
    GraphPass canonicalise = new Canonicalizer();
    ship(
        new Pipeline.Pass("attach frame states", FrameStates::attach),
        choices.contains(Feature.FRAME_STATES));
    ship(new Pipeline.Pass("inline", Inliner::run), choices.contains(Feature.INLINE));
    ship(canonicalise, true);
    ship(new NarrowCas(Options.casRule(choices)), true);
    ship(new Pipeline.Pass("narrow array copies", ArrayCopies::run), true);
    ship(new LoopPeeling(), choices.contains(Feature.PEEL));
    ship(new FloatingReads(), true);
    // Only now are two reads with the same last kill seen to be one value.
    ship(canonicalise, true);
    ship(new StoreForwarding(), choices.contains(Feature.FORWARD_STORES));
  }

  private void ship(GraphPass pass, boolean isOn) {
    places.add(new Place(pass.name(), isOn ? pass : null));
  }

  /** Carries out the choices in order. Fails if one names a pass that is not there. */
  public static PassList of(List<Option> choices) {
    PassList list = new PassList(choices);
    for (Option choice : choices) {
      if (choice instanceof Insertion insertion) {
        list.insert(insertion);
      } else if (choice instanceof Removal removal) {
        list.put(removal.name(), null);
      } else if (choice instanceof GraphPass pass && list.names().anyMatch(pass.name()::equals)) {
        list.put(pass.name(), pass);
      } else if (choice instanceof GraphPass pass) {
        list.insert(new Insertion(pass, DEFAULT_PLACE, false));
      }
    }
    return list;
  }

  static boolean isChangedBy(Option choice) {
    return choice instanceof GraphPass || choice instanceof Insertion || choice instanceof Removal;
  }

  List<GraphPass> passes() {
    List<@Nullable GraphPass> passes = new ArrayList<>();
    for (Place place : places) {
      passes.add(place.pass());
      if (place.pass() != null && LEAVE_WORK.contains(place.name())) {
        passes.add(places.get(indexOf("canonicalise")).pass());
      }
    }
    return passes.stream().filter(Objects::nonNull).toList();
  }

  /** The names of the passes that run here, and not by default. */
  public List<String> added() {
    List<String> usual = of(List.of()).running().toList();
    return running().filter(name -> !usual.contains(name)).distinct().toList();
  }

  private Stream<String> running() {
    return places.stream().filter(place -> place.pass() != null).map(Place::name);
  }

  private void insert(Insertion insertion) {
    int index =
        !insertion.after() && END.equals(insertion.neighbour())
            ? places.size()
            : indexOf(insertion.neighbour()) + (insertion.after() ? 1 : 0);
    places.add(index, new Place(insertion.pass().name(), insertion.pass()));
  }

  private void put(String name, @Nullable GraphPass pass) {
    for (int index = indexOf(name); index < places.size(); index++) {
      if (places.get(index).name().equals(name)) {
        places.set(index, new Place(name, pass));
      }
    }
  }

  private int indexOf(String name) {
    int index = names().toList().indexOf(name);
    if (index < 0) {
      throw new PassbookException(
          "there is no graph pass '"
              + name
              + names().distinct().collect(joining("', '", "'; the passes are '", "'")));
    }
    return index;
  }

  private Stream<String> names() {
    return places.stream().map(Place::name);
  }
}
