/**
 * The kit with which a pass over a SCoP plans a change, makes it and records why. Start at {@link
 * passbook.zone.decision.PassLog}.
 */
@NullMarked
package passbook.zone.decision;

import org.jspecify.annotations.NullMarked;
