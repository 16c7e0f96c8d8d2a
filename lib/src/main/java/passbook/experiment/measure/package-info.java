/**
 * What a sweep of variants measures. Each {@code Measurable} is a benchmark that is run, a method
 * that is only compiled, or a SCoP.
 */
@Internal
@NullMarked
package passbook.experiment.measure;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
