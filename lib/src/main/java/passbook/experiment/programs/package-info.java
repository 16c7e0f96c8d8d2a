/**
 * Programs to try a pass on: random ones, tricky ones, and one-expression formulas with edge
 * values.
 */
@Internal
@NullMarked
package passbook.experiment.programs;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
