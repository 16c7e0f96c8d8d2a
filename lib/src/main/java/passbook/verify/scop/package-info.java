/**
 * Judges a changed SCoP. Start at {@link passbook.verify.scop.ScopVerifier}, which asks for a
 * {@code Proof} that two {@code ValueGraph}s agree at all sizes, and runs trials where they may
 * not. Nothing here uses the zone analysis.
 */
@NullMarked
package passbook.verify.scop;

import org.jspecify.annotations.NullMarked;
