package passbook.opt;

/** A choice about how to compile, which can be given to a pipeline in any order. */
public interface Option {}
