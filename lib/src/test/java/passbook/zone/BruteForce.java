package passbook.zone;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Access;
import passbook.scop.InitialContent;
import passbook.scop.Scop;
import passbook.scop.ScopRegion;
import passbook.scop.Statement;

/**
 * Runs a SCoP instance by instance on tokens in place of numbers. Each computation makes a new
 * token, and loads, stores and PHIs only move tokens, so two values are the same exactly when their
 * tokens are. A may-write leaves a token of its own.
 */
final class BruteForce {
  record Instance(Statement statement, List<Long> counters, List<Long> time) {
    String point() {
      return statement.name() + counters;
    }
  }

  final List<Instance> instances = new ArrayList<>();
  private final Map<String, Integer> parameters;
  private final ScopRegion region;
  private final Map<String, String> memory = new HashMap<>();
  private final Map<String, Map<String, String>> memoryBefore = new HashMap<>();
  private final Map<IrValue, String> latest = new HashMap<>();
  private final Map<IrValue, String> arriving = new HashMap<>();
  private final Map<String, Map<IrValue, String>> valuesAfter = new HashMap<>();

  BruteForce(Scop scop, Map<String, Integer> parameters) {
    this.parameters = parameters;
    this.region = scop.region();
    for (InitialContent content : scop.initialContents()) {
      latest.put(
          content.load(),
          "initial " + content.array().name() + content.element().sample().orElseThrow());
    }
    for (Statement statement : scop.statements()) {
      int depth = statement.domain().dimensions();
      for (List<Long> point : pairs(statement.schedule().intersectDomain(statement.domain()))) {
        instances.add(
            new Instance(statement, point.subList(0, depth), point.subList(depth, point.size())));
      }
    }
    instances.sort(
        Comparator.comparing(instance -> instance.time().toArray(Long[]::new), Arrays::compare));
    instances.forEach(this::run);
  }

  /** The points of a relation, each as its input's coordinates followed by its output's. */
  List<List<Long>> pairs(IslMap relation) {
    return relation.fixParameters(parameters).wrap().flatten().points(10_000);
  }

  /** The one element that a relation gives for an instance. */
  String element(IslMap relation, Instance instance) {
    List<Long> point =
        pairs(relation.intersectDomain(IslSet.parse("{ " + instance.point() + " }"))).get(0);
    return relation.rangeName() + point.subList(instance.counters().size(), point.size());
  }

  /** What an element holds just before an instance. */
  String heldBefore(String point, String element) {
    return memoryBefore.get(point).getOrDefault(element, "initial " + element);
  }

  /** The token of a value as an instance has it. */
  String token(IrValue value, String point) {
    return value instanceof IrInstruction ? valuesAfter.get(point).get(value) : value.reference();
  }

  private void run(Instance instance) {
    Statement statement = instance.statement();
    memoryBefore.put(instance.point(), new HashMap<>(memory));
    List<IrInstruction> code = new ArrayList<>(statement.instructions());
    statement.blocks().stream().skip(1).forEach(block -> code.addAll(block.instructions()));
    for (IrInstruction instruction : code) {
      String fresh = instruction + " in " + instance.point();
      boolean arrives = instruction.is(IrOpcode.PHI) && instruction.block() == statement.entry();
      latest.put(
          instruction, arrives ? arriving.getOrDefault(instruction, entering(instruction)) : fresh);
      for (Access access : statement.accesses()) {
        if (instruction.equals(access.instruction()) && !access.originalArray().isScalar()) {
          String element = element(access.relation(), instance);
          if (access.isRead()) {
            latest.put(instruction, memory.getOrDefault(element, "initial " + element));
          } else {
            memory.put(
                element, access.kind() == Access.Kind.MAY_WRITE ? fresh : current(access.value()));
          }
        }
      }
    }
    for (Access access : statement.accesses()) {
      if (!access.incoming().isEmpty()) {
        boolean certain = access.incoming().size() == 1;
        arriving.put(
            access.value(),
            certain ? current(access.incoming().get(0).value()) : access + instance.point());
      }
    }
    valuesAfter.put(instance.point(), new HashMap<>(latest));
  }

  private String entering(IrInstruction phi) {
    return phi.blocks().stream()
        .filter(block -> !region.blocks().contains(block))
        .findFirst()
        .map(block -> current(phi.incoming(block)))
        .orElse("undefined");
  }

  private String current(IrValue value) {
    return latest.getOrDefault(value, value.reference());
  }
}
