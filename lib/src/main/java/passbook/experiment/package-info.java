/** Runs the passes in order, and checks each. Start at {@link passbook.experiment.Pipeline}. */
@NullMarked
package passbook.experiment;

import org.jspecify.annotations.NullMarked;
