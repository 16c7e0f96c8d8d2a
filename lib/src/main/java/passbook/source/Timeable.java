package passbook.source;

/** What {@code race} can time: a method's graph, a SCoP, or generated code. */
public interface Timeable {}
