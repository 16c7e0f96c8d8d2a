/**
 * Pictures of an allocation ({@code AllocationFigure}), of linear scan ({@code ScanStory}) and of
 * the verifiers ({@code VerifierStory}).
 */
@Internal
@NullMarked
package passbook.view.alloc;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
