package passbook.graph;

import passbook.source.Internal;

/**
 * The one method that a call can reach.
 *
 * @param initializesClass whether the call may first run the initialiser of the method's class
 */
@Internal
public record CallTarget(Method method, boolean initializesClass) {}
