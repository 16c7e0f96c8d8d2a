/**
 * Zone analysis, and the passes that use it to remove scalars from a SCoP. Start at {@link
 * passbook.zone.Zones} for the terms, then {@link passbook.zone.Forwarding}, {@link
 * passbook.zone.Delicm} and {@link passbook.zone.Simplify}.
 *
 * <p>{@code Analysis} wires the parts together. {@code Timeline} orders the instances, {@code
 * ValueInstances} names what they compute, {@code PhiNormalizer} sees through PHIs, and {@code
 * Evidence} lists the accesses that reveal a content. From those, {@code KnownContents} makes
 * Polly's whole map, and {@code ContentSearch} answers for one value.
 */
@NullMarked
package passbook.zone;

import org.jspecify.annotations.NullMarked;
