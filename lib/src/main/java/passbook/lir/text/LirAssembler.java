package passbook.lir.text;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import passbook.cfg.FlowGraph;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Kind;
import passbook.graph.Method;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.Origin;
import passbook.graph.Program;
import passbook.graph.Types;
import passbook.lir.Allocation;
import passbook.lir.Edge;
import passbook.lir.Instruction;
import passbook.lir.Lir;
import passbook.lir.Machine;
import passbook.lir.Operand;
import passbook.lir.Operand.Role;
import passbook.lir.Phi;
import passbook.lir.Storage;
import passbook.lir.Value;
import passbook.lir.text.LirParser.BlockText;
import passbook.lir.text.LirParser.EdgeText;
import passbook.lir.text.LirParser.Line;
import passbook.lir.text.LirParser.Mention;
import passbook.lir.text.LirParser.PhiLine;
import passbook.source.Lexer;
import passbook.source.SourceText;

/** Builds LIR, and the allocation that its text may give, from parsed lines. */
public final class LirAssembler {
  private final LirParser text;
  private final Lexer lexer;
  private final Map<String, Integer> ids = new HashMap<>();

  /** The text of each instruction, by index. */
  private final List<Line> lines = new ArrayList<>();

  private final FlowGraph flow;
  private final Lir.Builder builder;

  public LirAssembler(SourceText source, Machine machine, Program program) {
    text = new LirParser(source, machine);
    text.parse();
    lexer = text.lexer;
    flow = flow();
    addMissingLabels();
    builder = Lir.builder(text.method == null ? inferMethod() : text.method, program, text.machine);
  }

  public Lir lir() {
    if (text.firstAllocated >= 0) {
      throw lexer.errorAt(
          text.firstAllocated, "locations and moves belong to an allocation, not to plain LIR");
    }
    return assemble();
  }

  private FlowGraph flow() {
    for (BlockText block : text.blocks) {
      Set<Integer> seen = new HashSet<>();
      for (int successor : block.successors()) {
        if (successor >= text.blocks.size()) {
          throw lexer.errorAt(block.offset(), "there is no block " + Blocks.name(successor));
        } else if (successor == 0 || !seen.add(successor)) {
          throw lexer.errorAt(
              block.offset(),
              successor == 0
                  ? "no edge may lead to B0"
                  : "two edges lead to " + Blocks.name(successor));
        }
      }
    }
    return FlowGraph.of(text.blocks.stream().map(BlockText::successors).toArray(Ints[]::new));
  }

  private void addMissingLabels() {
    for (int number = 0; number < flow.size(); number++) {
      BlockText block = text.blocks.get(number);
      if (block.lines().isEmpty() || !block.lines().get(0).op().code().beginsBlock()) {
        Op label = Op.of(number == 0 ? Opcode.START : Opcode.MERGE);
        block.lines().add(0, new Line(block.offset(), label, List.of(), List.of(), 0, List.of()));
      }
    }
  }

  /** A static method that takes what the start defines, and returns what the first return does. */
  private Method inferMethod() {
    Map<String, Kind> kinds = new HashMap<>();
    forEachDefinition((mention, kind, line) -> kinds.put(mention.name(), kind));
    Line start = text.blocks.get(0).lines().get(0);
    String parameters =
        start.operands().stream()
            .filter(mention -> mention.role() == Role.OUTPUT)
            .map(mention -> descriptor(kindOf(mention, start)))
            .collect(joining());
    Kind result =
        text.blocks.stream()
            .flatMap(block -> block.lines().stream())
            .filter(line -> line.op().code() == Opcode.RETURN)
            .findFirst()
            .flatMap(line -> line.operands().stream().findFirst())
            .map(
                read ->
                    read.immediate() == null
                        ? kinds.getOrDefault(read.name(), Kind.INT)
                        : read.immediate().constant().kind())
            .orElse(Kind.VOID);
    return new Method("", "main", "(" + parameters + ")" + descriptor(result), true);
  }

  private static String descriptor(Kind kind) {
    return Types.descriptor(kind == Kind.REF ? "java.lang.Object" : kind.toString());
  }

  private interface DefinitionVisitor {
    void visit(Mention mention, Kind kind, int sourceLine);
  }

  private void forEachDefinition(DefinitionVisitor visitor) {
    for (BlockText block : text.blocks) {
      for (PhiLine phi : block.phis()) {
        visitor.visit(phi.result(), requireNonNull(phi.result().kind()), phi.sourceLine());
      }
      for (Line line : block.lines()) {
        for (Role role : List.of(Role.OUTPUT, Role.TEMP)) {
          line.operands().stream()
              .filter(mention -> mention.role() == role)
              .forEach(mention -> visitor.visit(mention, kindOf(mention, line), line.sourceLine()));
        }
      }
    }
  }

  private Kind kindOf(Mention mention, Line line) {
    if (mention.kind() != null) {
      return mention.kind();
    } else if (mention.role() == Role.TEMP || line.op().kind() == Kind.VOID) {
      throw lexer.errorAt(
          mention.offset(), "this value needs a kind, as in " + mention.name() + ": int");
    }
    return line.op().kind();
  }

  private void declare(Mention mention, Kind kind, int sourceLine) {
    int id = builder.value(kind, new Origin(sourceLine, mention.variable()), mention.name());
    if (ids.put(mention.name(), id) != null) {
      throw lexer.errorAt(
          mention.offset(), mention.name() + " is defined twice; each value is defined once");
    }
  }

  private Lir assemble() {
    forEachDefinition(this::declare);
    for (int number = 0; number < flow.size(); number++) {
      BlockText block = text.blocks.get(number);
      Ints predecessors = flow.predecessors(number);
      List<Phi> phis = block.phis().stream().map(phi -> phi(phi, predecessors)).toList();
      builder.block(instruction(block.lines().get(0)), phis);
      block.lines().stream().skip(1).map(this::instruction).forEach(builder::add);
      lines.addAll(block.lines());
    }
    Lir lir = builder.build(flow);
    new LirCheck(lir, lexer, text.blocks, lines).run();
    return lir;
  }

  private Phi phi(PhiLine phi, Ints predecessors) {
    List<Operand> inputs = new ArrayList<>();
    for (int predecessor : predecessors) {
      Mention input = phi.inputs().get(predecessor);
      if (input == null) {
        throw lexer.errorAt(
            phi.result().offset(), "this phi has no input from " + Blocks.name(predecessor));
      }
      inputs.add(
          new Operand(Role.INPUT, id(input), Operand.Constraint.ANY, null, input.immediate()));
    }
    if (phi.inputs().size() > inputs.size()) {
      throw lexer.errorAt(
          phi.result().offset(), "this phi has an input from a block that is no predecessor");
    }
    return new Phi(id(phi.result()), inputs);
  }

  private Instruction instruction(Line line) {
    List<Operand> operands = new ArrayList<>();
    for (Mention mention : line.operands()) {
      operands.add(
          new Operand(
              mention.role(),
              id(mention),
              mention.constraint(),
              mention.fixed(),
              mention.immediate()));
    }
    return new Instruction(line.op(), operands, line.clobbers(), line.sourceLine());
  }

  private int id(Mention mention) {
    Integer id =
        mention.immediate() == null ? ids.get(mention.name()) : Integer.valueOf(Value.NONE);
    if (id == null) {
      throw lexer.errorAt(mention.offset(), mention.name() + " is never defined");
    }
    return id;
  }

  public Allocation allocation() {
    Lir lir = assemble();
    Allocation.Builder allocation = Allocation.builder(lir);
    for (int index = 0; index < lines.size(); index++) {
      List<Mention> operands = lines.get(index).operands();
      allocation.movesBefore(index, lines.get(index).moves());
      for (int number = 0; number < operands.size(); number++) {
        Storage location = operands.get(number).location();
        if (location != null) {
          allocation.place(index, number, location);
        }
      }
    }
    for (int block = 0; block < flow.size(); block++) {
      for (int number = 0; number < lir.phis(block).size(); number++) {
        Storage location = text.blocks.get(block).phis().get(number).result().location();
        if (location != null) {
          allocation.place(lir.phis(block).get(number), location);
        }
      }
    }
    addEdgeMoves(lir, allocation);
    return allocation.build();
  }

  private void addEdgeMoves(Lir lir, Allocation.Builder allocation) {
    Set<Edge> seen = new HashSet<>();
    for (EdgeText written : text.edges) {
      if (written.from() >= flow.size()
          || flow.successors(written.from()).indexOf(written.to()) < 0) {
        throw lexer.errorAt(written.offset(), "there is no such edge");
      }
      Edge edge = lir.edge(written.from(), written.to());
      if (!seen.add(edge)) {
        throw lexer.errorAt(written.offset(), "this edge already has its moves");
      }
      allocation.movesOn(edge, written.moves());
    }
  }
}
