package passbook.graph;

import passbook.source.Internal;

/**
 * The one method that a call can reach.
 *
 * @param initializesClass whether the method's class may still have an initialiser to run when the
 *     caller begins
 */
@Internal
public record CallTarget(Method method, boolean initializesClass) {}
