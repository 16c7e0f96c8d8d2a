/**
 * Runs SCoPs and the LLVM functions behind them on seeded data, and compares the runs. Start at
 * {@link passbook.run.scop.Replay}.
 */
@NullMarked
package passbook.run.scop;

import org.jspecify.annotations.NullMarked;
