package passbook.graph;

/**
 * A choice about how to compile: a strategy, a memory mode, a CAS rule or a feature. A pipeline
 * takes them in any order, and refuses any other implementation.
 */
public interface Option {}
