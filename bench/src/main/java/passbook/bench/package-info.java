/**
 * Passbook against the systems that it teaches, side by side in one run. Start at {@link
 * passbook.bench.Bench}.
 */
@NullMarked
package passbook.bench;

import org.jspecify.annotations.NullMarked;
