package passbook.zone.decision;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import passbook.isl.IslBudget;
import passbook.isl.IslOutOfBudget;
import passbook.scop.Scop;
import passbook.source.Interruption;
import passbook.zone.PassResult;
import passbook.zone.ZonePass;
import passbook.zone.ZoneSetup;

/**
 * What one run of a pass has to report: its counters, its decisions, its time and its isl budget.
 */
public final class PassLog {
  private final long started = System.nanoTime();
  private final ZonePass pass;
  private final Scop before;
  private final ZoneSetup setup;
  private final Map<String, Integer> counts = new LinkedHashMap<>();
  private final List<ZoneDecision> decisions = new ArrayList<>();
  private boolean outOfBudget;

  /** Starts the clock, and some counters at zero. */
  public PassLog(ZonePass pass, Scop before, ZoneSetup setup, List<String> counters) {
    this.pass = pass;
    this.before = before;
    this.setup = setup;
    counters.forEach(counter -> counts.put(counter, 0));
  }

  public void count(String counter) {
    counts.merge(counter, 1, Integer::sum);
  }

  public void add(ZoneDecision decision) {
    Interruption.poll();
    decisions.add(decision);
  }

  /**
   * Does some work under the options' budget. Each use of isl in it belongs in an {@link #attempt}.
   */
  public <T> T underBudget(Supplier<T> work) {
    return IslBudget.run(setup.options().budgetFor(before), work);
  }

  /** The answer to a question that needs isl; empty if the budget runs out, or has before. */
  public <T> Optional<T> attempt(Supplier<T> question) {
    try {
      return outOfBudget ? Optional.empty() : Optional.of(question.get());
    } catch (IslOutOfBudget spent) {
      outOfBudget = true;
      return Optional.empty();
    }
  }

  public boolean isOutOfBudget() {
    return outOfBudget;
  }

  /** Stops the clock. */
  public PassResult result(Scop after) {
    double millis = (System.nanoTime() - started) / 1e6;
    return new PassResult(pass, setup, before, after, counts, decisions, millis, outOfBudget);
  }
}
