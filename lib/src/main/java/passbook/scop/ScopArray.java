package passbook.scop;

import static java.util.stream.Collectors.joining;

import java.util.List;
import passbook.ir.IrAttributes;
import passbook.ir.IrGlobal;
import passbook.ir.IrLayout;
import passbook.ir.IrType;
import passbook.ir.IrValue;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.source.Internal;

/**
 * A piece of memory: an array of the program, or a cell that carries a scalar between statements.
 *
 * @param name an isl identifier, unique in its SCoP
 * @param base the address of an array; the value or the PHI of a scalar
 * @param sizes one for each subscript, outermost first: {@code *} if unknown, else a number or an
 *     expression in the parameters. A scalar has none.
 * @param rowLevels how many of the first subscripts pick a pointer to a row, which may lie anywhere
 */
public record ScopArray(
    String name,
    Kind kind,
    IrValue base,
    IrType elementType,
    long elementSize,
    List<String> sizes,
    @Internal int rowLevels) {
  private static final String SCRATCH = "scratch";

  /** What the memory stands for. */
  public enum Kind {
    ARRAY,
    /** A value used outside the statement that defines it. */
    VALUE,
    /** The value on its way into a PHI. */
    PHI,
    /** The value on its way into a PHI of the block that follows the SCoP. */
    EXIT_PHI
  }

  @Internal
  public ScopArray {
    sizes = List.copyOf(sizes);
  }

  /** Memory in one piece. */
  @Internal
  public ScopArray(
      String name,
      Kind kind,
      IrValue base,
      IrType elementType,
      long elementSize,
      List<String> sizes) {
    this(name, kind, base, elementType, elementSize, sizes, 0);
  }

  /** The cell for a value or a PHI. */
  @Internal
  public static ScopArray scalar(String name, Kind kind, IrValue value, IrLayout layout) {
    return new ScopArray(name, kind, value, value.type(), layout.sizeOf(value.type()), List.of());
  }

  /**
   * An array that the program does not have. It is allocated for the SCoP, and overlaps nothing.
   */
  @Internal
  public static ScopArray scratch(
      String name, IrType element, IrLayout layout, List<String> sizes) {
    IrValue base = new IrGlobal(name, IrType.POINTER, element, IrAttributes.of(SCRATCH));
    return new ScopArray(name, Kind.ARRAY, base, element, layout.sizeOf(element), sizes);
  }

  /** Whether an edit or an expansion has added it, so that nothing outside the SCoP sees it. */
  public boolean isScratch() {
    return base instanceof IrGlobal global && global.attributes().has(SCRATCH);
  }

  /** Whether this is a cell for a value or a PHI, and no array of the program. */
  public boolean isScalar() {
    return kind != Kind.ARRAY;
  }

  /**
   * Whether it is an array of arrays, as Java's {@code double[][]} and C's {@code double **} are.
   */
  public boolean hasRows() {
    return rowLevels > 0;
  }

  /** The name without Polly's prefix: {@code A} for {@code MemRef_A}. */
  public String label() {
    return name.replaceFirst("^MemRef_(?=\\D)", "");
  }

  /** The elements that some statements read or write. */
  public IslSet elementsTouchedBy(List<Statement> statements) {
    IslSet touched = IslSet.parse("{ [] : false }").addDimensions(sizes.size()).withName(name);
    for (Statement statement : statements) {
      for (Access access : statement.accesses()) {
        if (access.array().equals(this)) {
          touched = touched.union(statement.domain().apply(access.relation()));
        }
      }
    }
    return touched.coalesce();
  }

  /** Whether a relation gives one plain subscript for each dimension. */
  @Internal
  public boolean hasSubscriptsOf(IslMap relation) {
    return relation.outputDimensions() == sizes.size() && !relation.range().isWrapping();
  }

  /** The declaration: {@code double MemRef_A[*][400]}. */
  @Override
  public String toString() {
    return elementType
        + " "
        + name
        + sizes.stream().map(size -> "[" + size + "]").collect(joining());
  }
}
