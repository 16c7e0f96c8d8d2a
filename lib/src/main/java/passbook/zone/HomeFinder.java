package passbook.zone;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.isl.IslMap;
import passbook.isl.IslOutOfBudget;
import passbook.isl.IslSet;
import passbook.scop.ScopArray;
import passbook.scop.Statement;
import passbook.zone.ForwardingDecision.Route;

/**
 * Chooses one array element for each instance of a statement, among those known to hold a value.
 */
final class HomeFinder {
  /** A home, or why there is none. */
  sealed interface Answer {}

  record Found(Home home) implements Answer {}

  record Missing(Route why, String note) implements Answer {}

  private final Analysis analysis;
  private final Map<List<Object>, Answer> answers = new HashMap<>();
  private boolean outOfBudget;

  HomeFinder(Analysis analysis) {
    this.analysis = analysis;
  }

  boolean ranOutOfBudget() {
    return outOfBudget;
  }

  Answer find(IrInstruction value, Statement target) {
    try {
      if (!outOfBudget) {
        return answers.computeIfAbsent(
            List.of(value, target.name()), unused -> search(value, target));
      }
    } catch (IslOutOfBudget spent) {
      outOfBudget = true;
    }
    return new Missing(Route.OUT_OF_BUDGET, "");
  }

  private Answer search(IrInstruction value, Statement target) {
    ValueFlow wanted = analysis.wanted(value, target);

    StringJoiner partial = new StringJoiner(", ");
    for (ScopArray array : analysis.compatibleArrays()) {
      IslMap elements = analysis.elementsHolding(wanted, target, array);
      if (elements == null) {
        continue;
      }
      IslSet instances = target.domain().intersectParams(analysis.parameters());
      if (instances.isSubset(elements.domain())) {
        IslMap chosen = elements.intersectDomain(instances).lexmin().coalesce();
        return new Found(new Home(array, chosen.gistDomain(instances).coalesce()));
      }
      partial.add(
          array.name()
              + " misses "
              + instances.subtract(elements.domain()).gistParams(analysis.parameters()).coalesce());
    }
    return partial.length() > 0
        ? new Missing(Route.PARTLY_HELD, partial.toString())
        : new Missing(Route.NOT_HELD, hint(value));
  }

  private String hint(IrInstruction value) {
    if (value.is(IrOpcode.PHI) && !analysis.options.normalizePhi()) {
      return "it is a PHI, and normalisation is off";
    } else if (value.is(IrOpcode.PHI)
        && PhiOperands.isRecursive(value)
        && !analysis.normalizer.isNormalizable(value)) {
      return "it is a recursive PHI";
    }
    return analysis.exclusions().entrySet().stream()
        .map(entry -> entry.getKey() + " is left out, as " + entry.getValue())
        .collect(joining("; "));
  }
}
