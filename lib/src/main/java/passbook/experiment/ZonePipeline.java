package passbook.experiment;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import passbook.loop.Dependences;
import passbook.loop.IllegalOrder;
import passbook.loop.LoopOptimizer;
import passbook.loop.Optimization;
import passbook.loop.OptimizingPass;
import passbook.option.Option;
import passbook.run.scop.Stage;
import passbook.scop.Scop;
import passbook.source.Internal;
import passbook.source.PassbookException;
import passbook.verify.scop.ScopVerdict;
import passbook.verify.scop.ScopVerifier;
import passbook.zone.ContentsPass;
import passbook.zone.Delicm;
import passbook.zone.DelicmPass;
import passbook.zone.Forwarding;
import passbook.zone.ForwardingPass;
import passbook.zone.Improvement;
import passbook.zone.KnownContents;
import passbook.zone.NormalizationPass;
import passbook.zone.PassResult;
import passbook.zone.PhiNormalizer;
import passbook.zone.Simplify;
import passbook.zone.SimplifyPass;
import passbook.zone.ZoneOptions;
import passbook.zone.ZonePass;
import passbook.zone.ZoneSetup;
import passbook.zone.Zones;

/** Runs passes over a SCoP, each on the result of the one before. */
public final class ZonePipeline {
  /** The passes that run when none is named. */
  public static final List<ZonePass> DEFAULT =
      List.of(ZonePass.SIMPLIFY, ZonePass.OPTREE, ZonePass.DELICM, ZonePass.SIMPLIFY);

  private static final List<Class<? extends Option>> KINDS =
      List.of(
          Variant.class,
          ZoneOptions.class,
          NormalizationPass.class,
          ContentsPass.class,
          ForwardingPass.class,
          DelicmPass.class,
          SimplifyPass.class);

  private ZonePipeline() {}

  /**
   * The options and analyses that some choices make. Each is a {@link ZoneOptions}, a pass or a
   * variant.
   */
  public static ZoneSetup setup(Option... choices) {
    Variant variant = variant(choices);
    return new ZoneSetup(
        variant.choice(ZoneOptions.class).orElse(ZoneOptions.DEFAULT),
        variant.choice(NormalizationPass.class).orElse(new PhiNormalizer()),
        variant.choice(ContentsPass.class).orElse(new KnownContents()));
  }

  /** A variant may have choices for every topic, but one given alone was meant to count here. */
  private static Variant variant(Option... choices) {
    Variant variant = Variant.DEFAULT.with(choices);
    for (Option choice : choices) {
      if (KINDS.stream().noneMatch(kind -> kind.isInstance(choice))) {
        throw new PassbookException(
            choice + " has no effect on a SCoP; give ZoneOptions, a zone pass or a variant");
      }
    }
    return variant;
  }

  /** The zones of a SCoP, by the chosen analyses. */
  public static Zones zones(Scop scop, Option... choices) {
    return Zones.of(scop, setup(choices));
  }

  /** Runs one pass, once. */
  public static PassResult run(Scop scop, ZonePass pass, Option... choices) {
    Variant variant = variant(choices);
    ZoneSetup setup = setup(variant);
    return switch (pass) {
      case SIMPLIFY -> variant.choice(SimplifyPass.class).orElse(new Simplify()).run(scop, setup);
      case OPTREE -> variant.choice(ForwardingPass.class).orElse(new Forwarding()).run(scop, setup);
      case DELICM -> variant.choice(DelicmPass.class).orElse(new Delicm()).run(scop, setup);
    };
  }

  /**
   * One result for each pass. See {@link Improvement#BEST_PIPELINE} for when they run more than
   * once.
   */
  public static List<PassResult> run(Scop scop, List<ZonePass> passes, Option... choices) {
    Variant variant = variant(choices);
    ZoneOptions options = setup(variant).options();
    List<PassResult> first = runOnce(scop, passes, variant);
    boolean mapsAfterForwarding =
        passes.contains(ZonePass.OPTREE)
            && passes.indexOf(ZonePass.OPTREE) < passes.lastIndexOf(ZonePass.DELICM);
    if (!options.has(Improvement.BEST_PIPELINE) || !mapsAfterForwarding) {
      return first;
    }
    // Of the options Simplify reads only the budget, so all attempts share the leading rounds.
    int shared = (int) passes.stream().takeWhile(ZonePass.SIMPLIFY::equals).count();
    List<PassResult> best = first.subList(shared, first.size());
    // Another attempt would only spend the budget again.
    boolean isAffordable = best.stream().noneMatch(PassResult::outOfBudget);
    for (ZoneOptions modest : withFewerReloads(options)) {
      if (isAffordable && scalarsLeft(best) > 0) {
        List<PassResult> attempt =
            runOnce(
                best.get(0).before(), passes.subList(shared, passes.size()), variant.with(modest));
        isAffordable = attempt.stream().noneMatch(PassResult::outOfBudget);
        best =
            scalarsLeft(attempt) < scalarsLeft(best)
                ? withTimeOf(attempt, best)
                : withTimeOf(best, attempt);
      }
    }
    return Stream.concat(first.stream().limit(shared), best.stream()).toList();
  }

  /** Polly's own two settings come last, so the result is never worse than with those. */
  private static Set<ZoneOptions> withFewerReloads(ZoneOptions options) {
    ZoneOptions plain = new ZoneOptions(options.normalizePhi(), options.budget(), Set.of());
    Set<ZoneOptions> others =
        new LinkedHashSet<>(
            List.of(options.withNormalizePhi(false), plain, plain.withNormalizePhi(false)));
    others.remove(options);
    return others;
  }

  private static int scalarsLeft(List<PassResult> results) {
    return results.get(results.size() - 1).after().scalarAccesses();
  }

  /** The discarded attempt was work too, so its time counts. */
  private static List<PassResult> withTimeOf(List<PassResult> kept, List<PassResult> discarded) {
    return IntStream.range(0, kept.size())
        .mapToObj(index -> kept.get(index).plusMillis(discarded.get(index).millis()))
        .toList();
  }

  private static List<PassResult> runOnce(Scop scop, List<ZonePass> passes, Variant variant) {
    List<PassResult> results = new ArrayList<>();
    for (ZonePass pass : passes) {
      PassResult result = run(scop, pass, variant);
      results.add(result);
      scop = result.after();
    }
    return List.copyOf(results);
  }

  /** Runs the chosen optimiser, and holds its order to the dependences. */
  public static Optimization optimize(Scop scop, Option... choices) {
    Variant variant = Variant.DEFAULT.with(choices);
    Optimization result =
        variant
            .choice(OptimizingPass.class)
            .orElse(new LoopOptimizer())
            .run(scop, each -> run(each, DEFAULT, variant).get(DEFAULT.size() - 1).after());
    if (result == null) {
      throw new PassbookException("the optimiser gave null, not an Optimization");
    }
    if (result.isReordered()) {
      Dependences.of(result.prepared())
          .violation(result.after())
          .ifPresent(
              violation -> {
                throw new IllegalOrder("use the optimiser's order", violation);
              });
    }
    return result;
  }

  /** Judges an edit of a SCoP, and the results of passes over the edit. */
  @Internal
  public static ScopVerdict verify(Scop original, Scop edited, List<PassResult> results) {
    List<Stage> stages = new ArrayList<>();
    if (!edited.equals(original)) {
      stages.add(new Stage("the edit", edited));
    }
    for (int index = 0; index < results.size(); index++) {
      PassResult result = results.get(index);
      stages.add(new Stage("pass " + (index + 1) + " (" + result.name() + ")", result.after()));
    }
    return ScopVerifier.verify(original, stages);
  }
}
