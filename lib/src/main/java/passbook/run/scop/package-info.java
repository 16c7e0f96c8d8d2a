/**
 * Runs SCoPs and the LLVM functions behind them on seeded data, and compares the runs. Start at
 * {@link passbook.run.scop.Trial}, which makes one {@code FunctionRun} and a {@code ScopRun} for
 * each SCoP, and holds their traces together in a {@code TraceDifference}.
 */
@NullMarked
package passbook.run.scop;

import org.jspecify.annotations.NullMarked;
