/**
 * How the cost of each pass, checker and reader grows with its input. Start at {@link
 * passbook.bench.growth.Growth}.
 */
@NullMarked
package passbook.bench.growth;

import org.jspecify.annotations.NullMarked;
