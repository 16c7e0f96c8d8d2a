package passbook.alloc;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import passbook.cfg.Dominators;
import passbook.cfg.FlowGraph;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Kind;
import passbook.graph.Types;
import passbook.lir.Machine;
import passbook.lir.Register;
import passbook.lir.RegisterClass;
import passbook.lir.Slot;
import passbook.lir.Storage;

/**
 * Random well-formed LIR text, with irreducible loops, critical edges, handlers and every
 * constraint.
 */
public final class RandomLir {
  private static final List<String> KINDS = List.of("int", "int", "long", "double");

  private record Defined(String name, String kind) {}

  private final Random random;
  private final Machine machine;
  private final List<Ints> successors = new ArrayList<>();
  private final BitSet throwers = new BitSet();
  private final List<List<Defined>> defined = new ArrayList<>();
  private final List<List<Defined>> phis = new ArrayList<>();
  private final List<StringBuilder> bodies = new ArrayList<>();
  private final FlowGraph flow;
  private final Dominators dominators;
  private int names;

  private RandomLir(long seed, Machine machine) {
    random = new Random(seed);
    this.machine = machine;
    shape(2 + random.nextInt(14));
    flow = FlowGraph.of(successors.toArray(Ints[]::new));
    dominators = new Dominators(flow);
  }

  public static String text(long seed, Machine machine) {
    return new RandomLir(seed, machine).write();
  }

  /** A thrower is followed by its normal arm and its handler, which no other edge enters. */
  private void shape(int blocks) {
    List<Integer> targets = new ArrayList<>();
    for (int block = 1; block < blocks; block++) {
      targets.add(block);
      if (block + 3 < blocks && random.nextInt(5) == 0) {
        throwers.set(block);
        block += 2;
      }
    }
    for (int block = 0; block < blocks - 1; block++) {
      int next = block > 0 && throwers.get(block - 1) ? block + 2 : block + 1;
      int other = throwers.get(block) ? block + 2 : random.nextInt(3) == 0 ? next : pick(targets);
      successors.add(other == next ? Ints.of(next) : Ints.of(next, other));
    }
    successors.add(Ints.EMPTY);
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private String write() {
    for (int block = 0; block < flow.size(); block++) {
      defined.add(new ArrayList<>());
      bodies.add(new StringBuilder());
      for (int count = flow.predecessors(block).size() > 1 ? random.nextInt(7) : 0;
          count > 0;
          count--) {
        define(block, pick(KINDS));
      }
      phis.add(List.copyOf(defined.get(block)));
      body(block);
    }
    StringBuilder text = new StringBuilder("machine " + machine + "\n");
    for (int block = 0; block < flow.size(); block++) {
      String targets = successors.get(block).stream().mapToObj(Blocks::name).collect(joining(", "));
      text.append(Blocks.name(block))
          .append(targets.isEmpty() ? "" : " -> " + targets)
          .append(":\n");
      for (Defined phi : phis.get(block)) {
        String inputs =
            flow.predecessors(block).stream()
                .mapToObj(from -> Blocks.name(from) + ": " + read(from, phi.kind()))
                .collect(joining(", "));
        text.append(phi.name() + ": " + phi.kind() + " = phi (" + inputs + ")\n");
      }
      text.append(bodies.get(block));
    }
    return text.toString();
  }

  private void body(int block) {
    StringBuilder body = bodies.get(block);
    if (block == 0) {
      List<Kind> kinds = List.of(Kind.INT, Kind.LONG, Kind.DOUBLE, Kind.INT, Kind.INT, Kind.LONG);
      List<Storage> places = machine.arguments(kinds, Slot.Area.IN);
      body.append(
          IntStream.range(0, kinds.size())
              .mapToObj(
                  index -> define(0, kinds.get(index).toString()) + " fixed " + places.get(index))
              .collect(joining(", ", "", " = start\n")));
    } else if (block > 1 && throwers.get(block - 2)) {
      body.append(define(block, "ref") + " fixed " + machine.result(Kind.REF) + " = catch\n");
    } else if (throwers.get(block - 1)) {
      defined.get(block).add(new Defined("result" + (block - 1), "int"));
    }
    for (int count = random.nextInt(8); count > 0; count--) {
      body.append(random.nextInt(8) == 0 ? callAndDefine(block) : arithmetic(block)).append('\n');
    }
    if (throwers.get(block)) {
      body.append("result" + block + call(block) + "\n");
    } else if (successors.get(block).size() == 2) {
      body.append("if lt int (" + read(block, "int") + ", " + read(block, "int") + ")\n");
    } else if (successors.get(block).isEmpty()) {
      body.append("return (" + read(block, "int") + " fixed " + machine.result(Kind.INT) + ")\n");
    }
  }

  private String callAndDefine(int block) {
    String call = call(block);
    return define(block, "int") + call;
  }

  private String call(int block) {
    List<String> kinds = Stream.generate(() -> pick(KINDS)).limit(random.nextInt(6)).toList();
    List<Storage> places =
        machine.arguments(
            kinds.stream().map(kind -> Kind.of(Types.descriptor(kind))).toList(), Slot.Area.OUT);
    String arguments =
        IntStream.range(0, kinds.size())
            .mapToObj(index -> read(block, kinds.get(index)) + " fixed " + places.get(index))
            .collect(joining(", "));
    return " fixed "
        + machine.result(Kind.INT)
        + " = call static f("
        + String.join(", ", kinds)
        + "): int ("
        + arguments
        + ")";
  }

  private String arithmetic(int block) {
    String kind = pick(KINDS);
    List<Register> registers = machine.registers(RegisterClass.of(Kind.of(Types.descriptor(kind))));
    String left = constrained(read(block, kind), pick(registers));
    String right = (random.nextInt(4) == 0 ? "alive " : "") + read(block, kind);
    String extra =
        switch (random.nextInt(8)) {
          case 0 -> " temps (temp" + names++ + ": " + kind + ")";
          case 1 -> " clobbers (" + pick(registers) + ")";
          default -> "";
        };
    return constrained(define(block, kind), pick(registers))
        + " = add."
        + kind
        + " ("
        + left
        + ", "
        + right
        + ")"
        + extra;
  }

  private String constrained(String operand, Register register) {
    return operand.startsWith("#")
        ? operand
        : operand + pick(List.of("", "", "", "", "", " any", " stack", " fixed " + register));
  }

  private String define(int block, String kind) {
    String name = "x" + names++;
    defined.get(block).add(new Defined(name, kind));
    return name + ": " + kind;
  }

  private String read(int block, String kind) {
    List<String> choices = new ArrayList<>();
    choices.add(kind.equals("int") ? "#1" : kind.equals("long") ? "#2L" : "#0.5");
    for (int above : dominators.path(0, block)) {
      defined.get(above).stream()
          .filter(value -> value.kind().equals(kind))
          .map(Defined::name)
          .forEach(choices::add);
    }
    return pick(choices);
  }
}
