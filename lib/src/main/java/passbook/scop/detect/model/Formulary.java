package passbook.scop.detect.model;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import passbook.ir.IrBlock;
import passbook.ir.IrValue;
import passbook.scop.Synthesis;
import passbook.scop.detect.Candidate;
import passbook.scop.scev.Scev;

/**
 * The formulas of a detected SCoP. Scalar evolution fills its caches as it is asked, and a SCoP may
 * be shared among threads, so they take turns.
 */
final class Formulary implements Synthesis {
  private final Candidate candidate;
  private final Map<String, Scev> byText = new HashMap<>();

  Formulary(Candidate candidate, Parameters parameters, ArrayTable arrays) {
    this.candidate = candidate;
    parameters.formulas().forEach((formula, name) -> byText.put(name, formula));
    arrays.all().stream()
        .filter(array -> !array.isScalar())
        .flatMap(array -> arrays.layout(array.base()).innerSizes().stream())
        .forEach(size -> byText.put(size.toString(), size));
  }

  @Override
  public Optional<String> expression(IrValue value, IrBlock block) {
    synchronized (candidate.evolution()) {
      Optional<Scev> formula = candidate.synthesized(value, block);
      formula.ifPresent(found -> byText.put(value.type() + " " + found, found));
      return formula.map(found -> value.type() + " " + found);
    }
  }

  @Override
  public Optional<Scev> formula(String text) {
    synchronized (candidate.evolution()) {
      return Optional.ofNullable(byText.get(text));
    }
  }
}
