package passbook.scop;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.ir.IrBlock;
import passbook.ir.IrInstruction;
import passbook.ir.IrValue;
import passbook.isl.IslMap;
import passbook.scop.text.ScopPrinter;
import passbook.source.Internal;

/**
 * One read or write by a statement.
 *
 * <p>The original array fixes when the access runs: scalar reads come first, then loads and stores,
 * then scalar writes. The latest array and relation fix which memory it touches. A relation may
 * reach beyond its statement's domain.
 *
 * @param originalRelation null for a load that a pass has added
 * @param newArray null unless the access was redirected, as is {@code newRelation}
 * @param instruction the load, store or call; the PHI of a PHI access; the definition for a value
 *     write; null for a value read
 * @param value what is loaded or stored; the value or PHI of a scalar; null for a call
 * @param incoming for a PHI write, the edges from this statement and their values
 */
public record Access(
    Kind kind,
    ScopArray originalArray,
    @Nullable IslMap originalRelation,
    @Nullable ScopArray newArray,
    @Nullable IslMap newRelation,
    @Nullable IrInstruction instruction,
    @Nullable IrValue value,
    List<Incoming> incoming) {
  /** What an access does to its elements. */
  public enum Kind {
    READ,
    MUST_WRITE,
    MAY_WRITE
  }

  /** The value that a PHI takes when control comes from a block. */
  public record Incoming(IrBlock block, IrValue value) {
    @Internal
    public Incoming {}
  }

  @Internal
  public Access {
    incoming = List.copyOf(incoming);
    if ((newArray == null) != (newRelation == null)
        || (originalRelation == null && newRelation == null)) {
      throw new IllegalArgumentException("an access needs an array and a relation");
    }
  }

  /** An access as the program has it. */
  @Internal
  public static Access of(
      Kind kind,
      ScopArray array,
      IslMap relation,
      @Nullable IrInstruction instruction,
      @Nullable IrValue value) {
    return new Access(kind, array, relation, null, null, instruction, value, List.of());
  }

  /** The read of a load that was copied into a statement. */
  @Internal
  public static Access forwardedLoad(IrInstruction load, ScopArray array, IslMap relation) {
    return new Access(Kind.READ, array, null, array, relation, load, load, List.of());
  }

  /** The array in force. */
  public ScopArray array() {
    return newArray == null ? originalArray : newArray;
  }

  /** The relation in force, from statement instances to elements. */
  public IslMap relation() {
    return newRelation == null ? requireNonNull(originalRelation) : newRelation;
  }

  public boolean isRead() {
    return kind == Kind.READ;
  }

  public boolean isWrite() {
    return kind != Kind.READ;
  }

  /** Whether a pass or an edit has given it another relation. */
  public boolean isRedirected() {
    return newRelation != null;
  }

  /** A copy that touches other memory, at the same point of its statement. */
  public Access redirected(ScopArray array, IslMap relation) {
    return new Access(
        kind, originalArray, originalRelation, array, relation, instruction, value, incoming);
  }

  @Internal
  public Access withIncoming(List<Incoming> edges) {
    return new Access(
        kind, originalArray, originalRelation, newArray, newRelation, instruction, value, edges);
  }

  @Override
  public String toString() {
    return ScopPrinter.print(this);
  }
}
