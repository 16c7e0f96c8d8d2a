/**
 * Zone analysis, and the passes that use it to remove scalars from a SCoP. Start at {@link
 * passbook.zone.Zones} for the terms. {@link passbook.zone.PhiNormalizer} and {@link
 * passbook.zone.KnownContents} are the analyses; {@link passbook.zone.Forwarding}, {@link
 * passbook.zone.Delicm} and {@link passbook.zone.Simplify} change a SCoP. Each is one file, and
 * stands on the kit in {@code model} and {@code decision}.
 */
@NullMarked
package passbook.zone;

import org.jspecify.annotations.NullMarked;
