package passbook.graph;

/**
 * The one method that a call can reach.
 *
 * @param initializesClass whether the call may first run the initialiser of the method's class
 */
public record CallTarget(Method method, boolean initializesClass) {}
