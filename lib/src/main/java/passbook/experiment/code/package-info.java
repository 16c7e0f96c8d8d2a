/**
 * Puts generated Java where it can be used: compiled and called, or back into its file. Start at
 * {@link passbook.experiment.code.JavaCode}.
 */
@NullMarked
package passbook.experiment.code;

import org.jspecify.annotations.NullMarked;
