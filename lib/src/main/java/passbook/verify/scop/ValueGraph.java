package passbook.verify.scop;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import passbook.ir.IrConstant;
import passbook.ir.IrInstruction;
import passbook.ir.IrValue;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.isl.IslUnionMap;
import passbook.scop.InitialContent;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.Statement;

/** Where each value of a SCoP comes from, at all sizes that pass its guard. */
final class ValueGraph {
  final Scop scop;
  final Tuples tuples;
  final IslSet sizes;

  /** The nodes for what each array and escaping value holds in the end. */
  final List<String> results = new ArrayList<>();

  private final Map<String, ValueNode> nodes = new HashMap<>();
  private IslUnionMap copies = IslUnionMap.empty();

  /** Takes as results those of the original: an array that an edit has added is none. */
  ValueGraph(Scop scop, Scop original, Tuples tuples) {
    if (scop.hasNonAffineLoop()) {
      throw new BeyondProof("a statement has a loop inside it");
    }
    this.scop = scop;
    this.tuples = tuples;
    sizes = scop.context().known().intersect(scop.guard().sizes());
    MemoryFlow memory = new MemoryFlow(this);
    for (Statement statement : scop.statements()) {
      new StatementValues(this, memory, statement).addAll();
    }
    for (ScopArray array : original.arrays()) {
      if (isResult(array, original)) {
        results.add(memory.finalContent(array));
      }
    }
    memory.connect();
  }

  private static boolean isResult(ScopArray array, Scop original) {
    return switch (array.kind()) {
      case ARRAY, EXIT_PHI -> true;
      case VALUE -> original.escapes(array.base());
      case PHI -> false;
    };
  }

  ValueNode node(String name) {
    return requireNonNull(nodes.get(name));
  }

  /** One step back through every node that only passes a value on. */
  IslUnionMap copies() {
    return copies;
  }

  void add(String name, ValueNode node) {
    nodes.put(name, node);
    if (node instanceof ValueNode.Copy copy) {
      copies = copies.union(copy.source());
    }
  }

  /** From some points to a constant, or to a value that is computed before the SCoP. */
  IslMap outside(IslSet points, IrValue value) {
    for (InitialContent content : scop.initialContents()) {
      if (content.load().equals(value)) {
        return IslMap.fromDomainAndRange(points, content.element())
            .withRangeName(firstContentOf(content.array()));
      }
    }
    Object identity = isZero(value) ? new IrConstant.Zero(value.type()) : value;
    return lone(points, tuples.name("an input", identity), new ValueNode.Input());
  }

  private static boolean isZero(IrValue value) {
    return value.equals(new IrConstant.Real(value.type(), 0.0))
        || (value instanceof IrConstant.Int integer && integer.value().signum() == 0);
  }

  /** From reads of an array, given by their elements, to what it held when the SCoP began. */
  IslMap firstContent(IslMap reads, ScopArray array) {
    IrValue value = array.kind() == ScopArray.Kind.PHI ? entering(array.base()) : array.base();
    return array.isScalar() && array.kind() != ScopArray.Kind.EXIT_PHI && !scop.contains(value)
        ? outside(reads.domain(), value)
        : reads.withRangeName(firstContentOf(array));
  }

  private String firstContentOf(ScopArray array) {
    String name = tuples.name("the first content of " + array.name());
    add(name, new ValueNode.Input());
    return name;
  }

  /** The one value that a PHI gets from outside the SCoP; failing that, the PHI. */
  private IrValue entering(IrValue value) {
    IrInstruction phi = (IrInstruction) value;
    List<IrValue> values =
        phi.blocks().stream()
            .filter(block -> !scop.region().blocks().contains(block))
            .map(phi::incoming)
            .distinct()
            .toList();
    return values.size() == 1 ? values.get(0) : phi;
  }

  /** From some points to a value that equals no other, as far as can be told. */
  IslMap unknown(IslSet points, String reason) {
    return lone(points, tuples.name(reason, new Object()), new ValueNode.Unknown(reason));
  }

  /** From some points to a value that the SCoP neither reads nor computes. */
  IslMap missing(IslSet points) {
    return lone(points, tuples.name("nothing", new Object()), new ValueNode.Missing());
  }

  private IslMap lone(IslSet points, String name, ValueNode node) {
    add(name, node);
    return IslMap.fromDomainAndRange(points, IslSet.parse("{ " + name + "[] }"));
  }
}
