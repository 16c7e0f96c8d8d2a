/**
 * Zone analysis, and the passes that use it to remove scalars from a SCoP. Start at {@link
 * passbook.zone.Zones}, then {@link passbook.zone.Forwarding}.
 */
@NullMarked
package passbook.zone;

import org.jspecify.annotations.NullMarked;
