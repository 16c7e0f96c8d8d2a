package passbook.verify.scop;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import passbook.ir.IrType;
import passbook.isl.IslFlow;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.isl.IslUnionMap;
import passbook.scop.ScopArray;
import passbook.scop.Statement;

/**
 * Collects the reads and writes of a SCoP, and then makes each read a copy of the write it sees.
 */
final class MemoryFlow {
  private record Read(IslSet instances, ScopArray array, IrType part) {}

  private final ValueGraph graph;
  private final int timeDimensions;
  private final Map<String, Read> readers = new LinkedHashMap<>();
  private final Map<String, IrType> writtenParts = new HashMap<>();
  private IslUnionMap reads = IslUnionMap.empty();
  private IslUnionMap writes = IslUnionMap.empty();
  private IslUnionMap schedule = IslUnionMap.empty();
  private int accesses;

  MemoryFlow(ValueGraph graph) {
    this.graph = graph;
    IslUnionMap times = IslUnionMap.empty();
    int dimensions = 0;
    for (Statement statement : graph.scop.statements()) {
      IslSet instances = statement.domain().intersectParams(graph.sizes);
      if (!instances.isBounded()) {
        throw new BeyondProof(statement.name() + " has endlessly many instances");
      }
      IslMap time = statement.schedule().intersectDomain(instances);
      if (!time.isInjective() || !times.range().intersect(time.range().toUnion()).isEmpty()) {
        throw new BeyondProof("two statement instances have the same time");
      }
      times = times.union(time);
      dimensions = time.outputDimensions();
    }
    timeDimensions = dimensions;
  }

  /** Adds the next access of a statement: a node that gets the content of an element. */
  void read(Statement statement, String node, IslMap element, ScopArray array, IrType type) {
    IslMap read = element.withDomainName(node);
    reads = reads.union(read);
    readers.put(node, new Read(read.domain(), array, part(type, array)));
    comesNext(statement, read);
  }

  /** Likewise, a node whose value becomes the content of some elements. */
  void write(Statement statement, String node, IslMap elements, ScopArray array, IrType type) {
    writes = writes.union(elements.withDomainName(node));
    writtenParts.put(node, part(type, array));
    comesNext(statement, elements.withDomainName(node));
  }

  /** A time is [0, the statement's time, the access's number]. The end is [1, 0, ...]. */
  private void comesNext(Statement statement, IslMap access) {
    IslSet points = access.domain().universe();
    int counters = statement.domain().dimensions();
    IslMap time =
        points
            .identity()
            .projectOutOutputs(counters, points.dimensions() - counters)
            .withRangeName(statement.name())
            .applyRange(statement.schedule());

    IslMap phase = IslMap.fromDomainAndRange(points, IslSet.parse("{ [0] }"));
    IslMap number = IslMap.fromDomainAndRange(points, IslSet.parse("{ [" + accesses++ + "] }"));
    schedule = schedule.union(phase.flatRangeProduct(time).flatRangeProduct(number));
  }

  /** Adds a node that reads all of an array after the last statement. */
  String finalContent(ScopArray array) {
    String node = graph.tuples.name("what ends up in " + array.name());
    IslSet elements =
        IslSet.parse("{ [] }")
            .addDimensions(array.sizes().size())
            .withName(node)
            .intersectParams(graph.sizes);
    reads = reads.union(elements.identity().withRangeName(array.name()));
    readers.put(node, new Read(elements, array, part(array.elementType(), array)));
    String zeros = String.join("", Collections.nCopies(timeDimensions + 1, ", 0"));
    schedule =
        schedule.union(IslMap.fromDomainAndRange(elements, IslSet.parse("{ [1" + zeros + "] }")));
    return node;
  }

  /** The type of an access that leaves bits of its element alone; {@code void} for all others. */
  private IrType part(IrType type, ScopArray array) {
    boolean narrow =
        graph.scop.function().layout().sizeOf(type) < array.elementSize()
            || (type instanceof IrType.Int integer && integer.bits() % Byte.SIZE != 0);
    return narrow && !array.isScalar() ? type : IrType.VOID;
  }

  void connect() {
    IslFlow flow = IslFlow.of(reads, writes, schedule);
    Map<String, IslUnionMap> sources = new HashMap<>();
    for (IslMap source : flow.dependences().reverse().coalesce().maps()) {
      IrType part = requireNonNull(writtenParts.get(source.rangeName()));
      sources.merge(source.domainName(), whole(source, part), IslUnionMap::union);
    }
    for (IslMap unwritten : flow.unwritten().coalesce().maps()) {
      ScopArray array = requireNonNull(readers.get(unwritten.domainName())).array();
      IslMap source = graph.firstContent(unwritten, array);
      sources.merge(
          source.domainName(), whole(source, part(array.elementType(), array)), IslUnionMap::union);
    }
    readers.forEach(
        (node, read) ->
            graph.add(
                node,
                new ValueNode.Copy(
                    read.instances(), sources.getOrDefault(node, IslUnionMap.empty()))));
  }

  /** A value passes through memory only if the same bits are written and read. */
  private IslUnionMap whole(IslMap source, IrType written) {
    Read read = requireNonNull(readers.get(source.domainName()));
    String reason = read.array().name() + " is written and read at different widths";
    return (read.part().equals(written) ? source : graph.unknown(source.domain(), reason))
        .toUnion();
  }
}
