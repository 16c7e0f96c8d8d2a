package passbook.loop;

import java.util.function.UnaryOperator;
import passbook.option.Option;
import passbook.scop.Scop;

/** Looks for a faster order of a SCoP's loops. {@link LoopOptimizer} is the shipped one. */
public interface OptimizingPass extends Option {
  /** Gets the zone passes, to run if it wants. An order that breaks a dependence is refused. */
  Optimization run(Scop scop, UnaryOperator<Scop> zonePasses);
}
