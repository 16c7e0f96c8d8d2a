package passbook.graph.rewrite;

import static passbook.graph.Node.NONE;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.cfg.Ints;
import passbook.graph.Kind;
import passbook.graph.Node;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.analysis.Constants;
import passbook.source.PassbookException;

/**
 * A node as a {@link Rule} sees it: its edges lead to other terms, not to ids, and it can make new
 * ones. Those join the graph only if the rule's answer needs them. Two terms are equal if they are
 * the same node.
 */
public final class Term {
  private final Rewriter rewriter;
  private final int id;

  Term(Rewriter rewriter, int id) {
    this.rewriter = rewriter;
    this.id = id;
  }

  // What it is

  /** The node as it now stands, for the rest of the kit. */
  public Node node() {
    return rewriter.node(id);
  }

  public Op op() {
    return node().op();
  }

  public Opcode code() {
    return op().code();
  }

  public Kind kind() {
    return op().kind();
  }

  public boolean is(Opcode code) {
    return code() == code;
  }

  /** Whether it is a constant int, long, float or double. */
  public boolean isConstant() {
    return Constants.isNumber(node());
  }

  /** Whether it is a constant of any of those kinds that equals a whole number. */
  public boolean isConstant(long value) {
    return Constants.is(node(), value);
  }

  /** The value of a constant int or long. {@code op().number()} gives a fraction's too. */
  public long value() {
    if (!isConstant() || kind().isFloatingPoint()) {
      throw new PassbookException(this + " is not a constant int or long, so it has no value()");
    }
    return Constants.valueOr(node(), 0);
  }

  /**
   * The descriptor of the type that declarations give a reference, as in {@code [B}. It is that of
   * Object if they do not tell, and for a new node until the next round.
   */
  public String type() {
    return rewriter.typeOf(node()).descriptor();
  }

  // Its neighbours

  public List<Term> inputs() {
    return terms(node().inputs());
  }

  public Term input(int index) {
    return new Term(rewriter, node().input(index));
  }

  /** Its first input. */
  public Term left() {
    return input(0);
  }

  /** Its second input. */
  public Term right() {
    return input(1);
  }

  /** The last kill before a floating read. */
  public Term memory() {
    if (node().memory() == NONE) {
      throw new PassbookException(this + " is not a floating read, so it has no memory input");
    }
    return new Term(rewriter, node().memory());
  }

  /** The fixed node before it, of which a merge has several; or the one that it is pinned to. */
  public List<Term> control() {
    return terms(node().control());
  }

  /** The fixed nodes that control can reach next: one, a branch's arms, or none. */
  public List<Term> next() {
    return terms(rewriter.after(node()));
  }

  /** The nodes that need it. One that nothing needs any longer counts until the round ends. */
  public List<Term> users() {
    return terms(rewriter.usersOf(node().id()));
  }

  private List<Term> terms(Ints ids) {
    return ids.stream().mapToObj(other -> new Term(rewriter, other)).toList();
  }

  // New nodes

  /** A constant of this node's kind. An int keeps the low 32 bits. */
  public Term constant(long value) {
    return make(Constants.inPlaceOf(node(), value).op());
  }

  /** The constant that it computes, if it is arithmetic on constants; otherwise itself. */
  public Term evaluated() {
    List<Term> inputs = inputs();
    if (inputs.isEmpty()) {
      return this;
    }
    Node first = inputs.get(0).node();
    Node last = inputs.get(inputs.size() - 1).node();
    return Constants.canEvaluate(node(), first, last)
        ? make(Constants.evaluate(node(), first, last).op())
        : this;
  }

  /**
   * Arithmetic of this node's kind on it, as in {@code x.apply(ADD, y)} or {@code x.apply(NEG)}.
   */
  public Term apply(Opcode code, Term... others) {
    Term[] inputs = Stream.concat(Stream.of(this), Stream.of(others)).toArray(Term[]::new);
    return make(Op.of(code, kind()), inputs);
  }

  /** The same with a constant on the right, as in {@code x.apply(SHL, 3)}. */
  public Term apply(Opcode code, long right) {
    boolean shifts = code == Opcode.SHL || code == Opcode.SHR || code == Opcode.USHR;
    return apply(code, shifts ? make(Op.constant((int) right)) : constant(right));
  }

  /** Any floating node but a read. A division takes the guard of the node being rewritten. */
  public Term make(Op op, Term... inputs) {
    if (!op.code().isFloating() || op.code() == Opcode.READ) {
      throw new PassbookException("a rule cannot make a " + op.code() + "; use a GraphEditor");
    }
    return new Term(rewriter, rewriter.add(op, ids(List.of(inputs)), Ints.EMPTY));
  }

  /**
   * A phi of this node's kind at a merge. The function gets the phi, since round a loop it can be
   * its own input, and gives an input for each of the merge's edges.
   */
  public Term phiAt(Term merge, Function<Term, List<Term>> inputs) {
    int phi = rewriter.add(Op.of(Opcode.PHI, kind()), Ints.EMPTY, ids(List.of(merge)));
    Term term = new Term(rewriter, phi);
    rewriter.setInputs(phi, ids(inputs.apply(term)));
    return term;
  }

  /** What a rule answers to take this write out of the graph. */
  public Term removed() {
    if (!is(Opcode.WRITE)) {
      throw new PassbookException(
          "only a write can be removed, not " + this + "; a value goes when nothing needs it");
    }
    return control().get(0);
  }

  private Ints ids(List<Term> terms) {
    return Ints.of(terms.stream().mapToInt(term -> term.idIn(rewriter)).toArray());
  }

  int idIn(Rewriter asking) {
    if (asking != rewriter) {
      throw new PassbookException(this + " was kept from the rewriting of another graph");
    }
    return node().id();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Term term && rewriter == term.rewriter && id == term.id;
  }

  @Override
  public int hashCode() {
    return id;
  }

  @Override
  public String toString() {
    return node().toString();
  }
}
