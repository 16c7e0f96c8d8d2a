package passbook.cfg;

/** Code that is divided into blocks: a graph, a schedule, LIR, or a bare flow graph. */
public interface ControlFlow {
  /** Its blocks, and the edges between them. */
  FlowGraph flow();
}
