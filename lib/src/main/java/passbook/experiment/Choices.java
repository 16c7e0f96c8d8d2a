package passbook.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import passbook.alloc.RegisterAllocator;
import passbook.alloc.SpillHeuristic;
import passbook.lir.Machine;
import passbook.loop.OptimizingPass;
import passbook.opt.CasRule;
import passbook.opt.GraphPass;
import passbook.option.Option;
import passbook.schedule.KillMapping;
import passbook.schedule.MemoryMode;
import passbook.schedule.Placer;
import passbook.schedule.Scheduling;
import passbook.schedule.Strategy;
import passbook.source.Internal;
import passbook.verify.registers.IntervalAnalysis;
import passbook.verify.registers.SymbolicAnalysis;
import passbook.zone.ContentsPass;
import passbook.zone.DelicmPass;
import passbook.zone.ForwardingPass;
import passbook.zone.NormalizationPass;
import passbook.zone.SimplifyPass;
import passbook.zone.ZoneOptions;

/** Tells which of a variant's choices count, and puts them into words. */
@Internal
public final class Choices {
  /** In each group, only the last choice counts. */
  private static final List<List<Class<?>>> RIVALS =
      List.of(
          List.of(Strategy.class),
          List.of(MemoryMode.class),
          List.of(CasRule.class),
          List.of(Scheduling.class, Placer.class),
          List.of(KillMapping.class),
          List.of(RegisterAllocator.class),
          List.of(SpillHeuristic.class),
          List.of(Machine.class),
          List.of(SymbolicAnalysis.class),
          List.of(IntervalAnalysis.class),
          List.of(ContentsPass.class),
          List.of(NormalizationPass.class),
          List.of(ForwardingPass.class),
          List.of(DelicmPass.class),
          List.of(SimplifyPass.class),
          List.of(OptimizingPass.class),
          List.of(ZoneOptions.class));

  private Choices() {}

  /** The choices that no later one overrules, in order. */
  public static List<Option> inForce(List<Option> choices) {
    List<Option> kept = new ArrayList<>();
    for (Option choice : choices) {
      kept.removeIf(earlier -> areRivals(earlier, choice));
      kept.add(choice);
    }
    return kept;
  }

  private static boolean areRivals(Option one, Option other) {
    if (one instanceof GraphPass first && other instanceof GraphPass second) {
      return first.name().equals(second.name());
    }
    return RIVALS.stream().anyMatch(group -> isOf(group, one) && isOf(group, other));
  }

  private static boolean isOf(List<Class<?>> kinds, Option choice) {
    return kinds.stream().anyMatch(kind -> kind.isInstance(choice));
  }

  /** A setting goes by its own words, a loaded pass by its class, and a lambda by its role. */
  public static String describe(Option choice) {
    Class<?> type = choice.getClass();
    if (choice instanceof Pipeline.Pass pass) {
      return "'" + pass.name() + "'";
    } else if (choice instanceof CasRule && choice instanceof Enum<?>) {
      return "cas " + choice;
    } else if (!choice.toString().startsWith(type.getName() + "@")) {
      return choice.toString();
    } else if (!type.isSynthetic() && !type.isAnonymousClass()) {
      return type.getSimpleName();
    }
    Class<?> role =
        type.getInterfaces().length > 0 ? type.getInterfaces()[0] : type.getSuperclass();
    return "custom" + role.getSimpleName().replaceAll("[A-Z]", " $0").toLowerCase(Locale.ROOT);
  }
}
