package passbook.loop;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import passbook.ir.IrInstruction;
import passbook.isl.IslMap;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.Statement;
import passbook.scop.order.Dependence;

/**
 * Dependences at fixed sizes, found by running the instances one by one and watching each element.
 */
final class Enumeration {
  record Instance(String statement, List<Long> iteration) {}

  record Pair(Dependence.Kind kind, String array, Instance source, Instance target) {}

  private record Touch(Instance instance, boolean isWrite) {}

  final Map<Instance, List<Long>> times = new HashMap<>();
  final Set<Pair> pairs = new HashSet<>();

  /** For each element, the last certain write and all accesses since. */
  private final Map<List<Object>, List<Touch>> recent = new HashMap<>();

  private final Map<String, Long> sizes;

  Enumeration(Scop scop, Map<String, Long> sizes) {
    this.sizes = sizes;
    Map<Instance, List<Runnable>> work = new HashMap<>();
    for (Statement statement : scop.statements()) {
      for (List<List<Long>> timed :
          list(statement.schedule().intersectDomain(statement.domain()))) {
        Instance instance = new Instance(statement.name(), timed.get(0));
        times.put(instance, timed.get(1));
        work.put(instance, new ArrayList<>());
      }
      for (Access access : asTheyRun(statement)) {
        for (List<List<Long>> touched :
            list(access.relation().intersectDomain(statement.domain()))) {
          Instance instance = new Instance(statement.name(), touched.get(0));
          requireNonNull(work.get(instance)).add(() -> touch(instance, access, touched.get(1)));
        }
      }
    }
    work.keySet().stream()
        .sorted(this::compare)
        .forEach(each -> requireNonNull(work.get(each)).forEach(Runnable::run));
  }

  int compare(Instance one, Instance other) {
    return Arrays.compare(time(one).toArray(Long[]::new), time(other).toArray(Long[]::new));
  }

  List<Long> time(Instance instance) {
    return requireNonNull(times.get(instance));
  }

  private static List<Access> asTheyRun(Statement statement) {
    List<Access> scalars =
        statement.accesses().stream().filter(each -> each.originalArray().isScalar()).toList();
    List<Access> order = new ArrayList<>(scalars.stream().filter(Access::isRead).toList());
    List<IrInstruction> code = new ArrayList<>(statement.instructions());
    statement.blocks().stream()
        .skip(1)
        .sorted(Comparator.comparingInt(block -> block.function().flow().rank(block.id())))
        .forEach(block -> code.addAll(block.instructions()));
    for (IrInstruction instruction : code) {
      statement.accesses().stream()
          .filter(each -> each.instruction() == instruction && !scalars.contains(each))
          .forEach(order::add);
    }
    order.addAll(scalars.stream().filter(Access::isWrite).toList());
    return order;
  }

  private void touch(Instance instance, Access access, List<Long> element) {
    String array = access.array().name();
    List<Touch> earlier =
        recent.computeIfAbsent(List.of(array, element), unused -> new ArrayList<>());
    for (Touch touch : earlier) {
      if (!touch.instance().equals(instance) && (touch.isWrite() || access.isWrite())) {
        Dependence.Kind kind =
            !touch.isWrite()
                ? Dependence.Kind.ANTI
                : access.isWrite() ? Dependence.Kind.OUTPUT : Dependence.Kind.FLOW;
        pairs.add(new Pair(kind, array, touch.instance(), instance));
      }
    }
    if (access.kind() == Access.Kind.MUST_WRITE) {
      earlier.clear();
    }
    earlier.add(new Touch(instance, access.isWrite()));
  }

  /** What some dependences come to at these sizes. */
  Set<Pair> pairsOf(List<Dependence> dependences) {
    Set<Pair> all = new HashSet<>();
    for (Dependence each : dependences) {
      for (List<List<Long>> pair : list(each.relation())) {
        all.add(
            new Pair(
                each.kind(),
                each.array().name(),
                new Instance(each.source().name(), pair.get(0)),
                new Instance(each.target().name(), pair.get(1))));
      }
    }
    return all;
  }

  private List<List<List<Long>>> list(IslMap map) {
    int inputs = map.inputDimensions();
    return map.fixParameters(sizes).wrap().flatten().points(100_000).stream()
        .map(point -> List.of(point.subList(0, inputs), point.subList(inputs, point.size())))
        .toList();
  }
}
