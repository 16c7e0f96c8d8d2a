package passbook.scop.detect.model;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import passbook.ir.IrBlock;
import passbook.ir.IrLayout;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.detect.ArrayReference;
import passbook.scop.scev.Scev;

/** Turns the array references of one statement into maps from its iterations to elements. */
final class AccessRelations {
  private final Parameters parameters;
  private final Assumptions assumptions;
  private final AffineWriter writer;
  private final IslSet domain;
  private final IrLayout target;

  AccessRelations(Parameters parameters, Assumptions assumptions, IrBlock block, IslSet domain) {
    this.parameters = parameters;
    this.assumptions = assumptions;
    this.writer = assumptions.writer(block);
    this.domain = domain;
    this.target = block.function().layout();
  }

  /** The relation, between unnamed tuples. Assumes that inner subscripts stay in their rows. */
  IslMap relation(ArrayReference reference, ArrayLayout layout) {
    reference.limits().forEach(limit -> writer.assumeWithin(limit.value(), limit.range()));
    IslMap relation = asWritten(reference, layout);
    List<Scev> sizes = layout.innerSizes();
    int dimensions = sizes.size() + 1;
    int missing = dimensions - relation.outputDimensions();
    if (missing > 0) {
      relation = relation.applyRange(padding(missing, dimensions));
    }
    for (int inner = dimensions - 1; inner > 0; inner--) {
      Scev size = sizes.get(inner - 1);
      if (!size.isConstant()) {
        relation = borrowed(relation, inner, assumptions.size(size));
      } else if (missing > 0) {
        String carry = AffineWriter.floor("i" + inner, size.constant());
        relation =
            relation
                .applyRange(carrying(dimensions, inner, carry, size + " * " + carry))
                .gistDomain(domain);
      }
    }
    assumeInBounds(relation, sizes);
    return reference.rows().isEmpty() ? relation : rows(reference).flatRangeProduct(relation);
  }

  private IslMap rows(ArrayReference reference) {
    List<String> rows = reference.rows().stream().map(writer::write).toList();
    String equations =
        IntStream.range(0, rows.size())
            .mapToObj(index -> "o" + index + " = " + rows.get(index))
            .collect(joining(" and "));
    return parameters
        .pairs(domain.dimensions(), rows.size(), equations)
        .gistDomain(domain)
        .coalesce();
  }

  /** One access covers several elements if it is wider than they are. */
  private IslMap asWritten(ArrayReference reference, ArrayLayout layout) {
    List<String> subscripts = reference.subscripts().stream().map(writer::write).toList();
    int last = subscripts.size() - 1;
    long width = target.sizeOf(reference.type()) / layout.elementSize();
    String first =
        last == 0
            ? AffineWriter.floor(subscripts.get(0), layout.elementSize())
            : width + " * " + subscripts.get(last);
    Scev length = reference.length();
    String count = length == null ? String.valueOf(width) : writer.write(length);
    String outer =
        IntStream.range(0, last)
            .mapToObj(index -> "o" + index + " = " + subscripts.get(index) + " and ")
            .collect(joining());
    String innermost =
        count.equals("1")
            ? "o" + last + " = " + first
            : first + " <= o" + last + " < " + first + " + " + count;
    return parameters
        .pairs(domain.dimensions(), last + 1, outer + innermost)
        .gistDomain(domain)
        .coalesce();
  }

  private IslMap padding(int missing, int dimensions) {
    return parameters.pairs(
        dimensions - missing,
        dimensions,
        IntStream.range(0, dimensions)
            .mapToObj(
                index -> "o" + index + " = " + (index < missing ? "0" : "i" + (index - missing)))
            .collect(joining(" and ")));
  }

  /** Delinearisation reads {@code A[i][n - 1]} as {@code A[i + 1][-1]}. This puts it right. */
  private IslMap borrowed(IslMap relation, int inner, String size) {
    int dimensions = relation.outputDimensions();
    IslSet negative = parameters.points(dimensions, "i" + inner + " < 0");
    IslMap borrowing =
        relation
            .intersectRange(negative)
            .applyRange(carrying(dimensions, inner, "(-1)", "(0 - " + size + ")"));
    if (borrowing.intersectDomain(domain).isEmpty()) {
      return relation;
    }
    IslMap folded = relation.subtractRange(negative).union(borrowing).gistDomain(domain);
    return folded.disjunctCount() > relation.disjunctCount() ? relation : folded;
  }

  /** Adds some rows to the subscript before {@code inner}, and takes their elements from it. */
  private IslMap carrying(int dimensions, int inner, String rows, String elements) {
    return parameters.pairs(
        dimensions,
        dimensions,
        IntStream.range(0, dimensions)
            .mapToObj(
                index ->
                    "o"
                        + index
                        + " = i"
                        + index
                        + (index == inner
                            ? " - " + elements
                            : index == inner - 1 ? " + " + rows : ""))
            .collect(joining(" and ")));
  }

  private void assumeInBounds(IslMap relation, List<Scev> sizes) {
    if (sizes.isEmpty()) {
      return;
    }
    String outside =
        IntStream.rangeClosed(1, sizes.size())
            .mapToObj(
                inner ->
                    "i"
                        + inner
                        + " < 0 or i"
                        + inner
                        + " >= "
                        + assumptions.size(sizes.get(inner - 1)))
            .collect(joining(" or "));
    IslSet straying =
        relation
            .intersectDomain(domain)
            .intersectRange(parameters.points(sizes.size() + 1, outside))
            .params();
    assumptions.require(straying.removeDivs().complement().gist(domain.params()));
  }
}
