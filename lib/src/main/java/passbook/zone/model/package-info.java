/**
 * The kit from which a pass learns about a SCoP: the order of its instances, the values that they
 * compute, and the accesses to each array. Nothing here makes a choice. Start at {@link
 * passbook.zone.model.ZoneModel}.
 */
@NullMarked
package passbook.zone.model;

import org.jspecify.annotations.NullMarked;
