package passbook.option;

/**
 * A choice about how to compile: a setting such as a strategy, a hook such as a spill heuristic, or
 * a whole pass. A {@code Variant} gathers any number of them.
 */
public interface Option {}
