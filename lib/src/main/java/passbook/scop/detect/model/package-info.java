/**
 * Builds the model of a detected region: its statements, accesses, domains, schedules and context.
 * Start at {@link passbook.scop.detect.model.ScopAssembler}.
 */
@Internal
@NullMarked
package passbook.scop.detect.model;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
