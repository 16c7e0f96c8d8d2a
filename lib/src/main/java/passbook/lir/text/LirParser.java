package passbook.lir.text;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Kind;
import passbook.graph.Method;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.text.FormatVersion;
import passbook.graph.text.OpParser;
import passbook.lir.Immediate;
import passbook.lir.Machine;
import passbook.lir.Move;
import passbook.lir.Operand.Constraint;
import passbook.lir.Operand.Role;
import passbook.lir.Register;
import passbook.lir.Slot;
import passbook.lir.Storage;
import passbook.source.Characters;
import passbook.source.Interruption;
import passbook.source.Lexer;
import passbook.source.PassbookException;
import passbook.source.SourceText;
import passbook.source.Spelling;

/** Reads the lines of LIR text. {@link LirAssembler} resolves their names and checks them. */
final class LirParser {
  private static final Pattern SLOT = Pattern.compile("(spill|in|out)\\[(\\d{1,9})]");

  private static final Pattern RESERVED = Pattern.compile("B\\d+|edge|alive|move\\..*");

  /** An operand as it is written. The name is empty for a constant, the kind null if not given. */
  record Mention(
      int offset,
      Role role,
      String name,
      @Nullable Immediate immediate,
      @Nullable Kind kind,
      String variable,
      Constraint constraint,
      @Nullable Storage fixed,
      @Nullable Storage location) {}

  /** An instruction, with the moves before it. */
  record Line(
      int offset,
      Op op,
      List<Mention> operands,
      List<Register> clobbers,
      int sourceLine,
      List<Move> moves) {}

  record PhiLine(Mention result, Map<Integer, Mention> inputs, int sourceLine) {}

  record BlockText(int offset, Ints successors, List<PhiLine> phis, List<Line> lines) {}

  record EdgeText(int offset, int from, int to, List<Move> moves) {}

  final Lexer lexer;
  final List<BlockText> blocks = new ArrayList<>();
  final List<EdgeText> edges = new ArrayList<>();
  @Nullable Method method;
  Machine machine;

  /** Where the first location or move stands, or -1. */
  int firstAllocated = -1;

  private final OpParser ops;
  private List<Move> moves = new ArrayList<>();
  private int lastMove;
  private boolean onEdge;

  LirParser(SourceText source, Machine machine) {
    lexer = new Lexer(source);
    ops = new OpParser(lexer);
    this.machine = machine;
  }

  void parse() {
    header();
    while (lexer.nextLine()) {
      Interruption.poll();
      String word = lexer.peek();
      if (word.matches("B\\d+")) {
        block();
      } else if (word.equals("edge")) {
        edge();
      } else if (word.startsWith("move.")) {
        move();
      } else {
        instruction();
      }
      lexer.expectLineEnd();
    }
    endSection();
    if (blocks.isEmpty()) {
      throw lexer.expected("a block or an instruction");
    }
  }

  private void header() {
    if (lexer.nextLine() && lexer.accept("lir")) {
      FormatVersion.read(lexer);
      method = lexer.atLineEnd() ? null : ops.method();
      lexer.expectLineEnd();
    }
    if (lexer.nextLine() && lexer.accept("machine")) {
      machine =
          switch (lexer.word("a machine")) {
            case "x86-64" -> Machine.x86();
            case "risc-v" -> Machine.riscV();
            case "generic" -> {
              int count = lexer.integer("a number of registers");
              yield checked(() -> Machine.generic(count));
            }
            default -> throw lexer.errorAtLast("a machine is x86-64, risc-v, or as in generic 4");
          };
      lexer.expectLineEnd();
    }
  }

  private <T> T checked(Supplier<T> construction) {
    try {
      return construction.get();
    } catch (PassbookException e) {
      throw lexer.errorAtLast(String.valueOf(e.getMessage()));
    }
  }

  private void endSection() {
    if (!onEdge && !moves.isEmpty()) {
      throw lexer.errorAt(
          lastMove,
          "no instruction follows this move; put it under a line such as 'edge B0 -> B1:'");
    }
    moves = new ArrayList<>();
    onEdge = false;
  }

  private int blockNumber() {
    String word = lexer.word("a block, as in B1");
    if (!word.matches("B\\d{1,9}")) {
      throw lexer.errorAtLast("expected a block, as in B1, found " + Characters.describe(word));
    }
    return Integer.parseInt(word.substring(1));
  }

  private void block() {
    endSection();
    int offset = lexer.offset();
    if (blockNumber() != blocks.size()) {
      throw lexer.errorAtLast(
          "blocks are numbered in order, so this one is " + Blocks.name(blocks.size()));
    }
    IntList successors = new IntList();
    for (boolean more = lexer.accept("->"); more; more = lexer.accept(",")) {
      successors.add(blockNumber());
    }
    lexer.expect(":");
    blocks.add(new BlockText(offset, successors.toInts(), new ArrayList<>(), new ArrayList<>()));
  }

  private void edge() {
    endSection();
    int offset = noteAllocated();
    lexer.expect("edge");
    int from = blockNumber();
    lexer.expect("->");
    edges.add(new EdgeText(offset, from, blockNumber(), moves));
    lexer.expect(":");
    onEdge = true;
  }

  private int noteAllocated() {
    firstAllocated = firstAllocated < 0 ? lexer.offset() : firstAllocated;
    return lexer.offset();
  }

  private void move() {
    lastMove = noteAllocated();
    Kind kind = kind(lexer.word("a move").substring("move.".length()));
    Storage to = storage();
    lexer.expect("<-");
    moves.add(new Move(lexer.accept("#") ? new Immediate(ops.constant()) : storage(), to, kind));
  }

  private Kind kind(String word) {
    return Spelling.find(Kind.class, word)
        .filter(kind -> kind != Kind.VOID)
        .orElseThrow(() -> lexer.errorAtLast("a kind is int, long, float, double or ref"));
  }

  private Storage storage() {
    String word = lexer.word("a register or a slot");
    Matcher slot = SLOT.matcher(word);
    if (!slot.matches()) {
      return register(word);
    }
    Slot.Area area = Spelling.find(Slot.Area.class, slot.group(1)).orElseThrow();
    lexer.expect(":");
    int bytes = lexer.integer("the slot's width in bytes");
    return checked(() -> new Slot(area, Integer.parseInt(slot.group(2)), bytes));
  }

  private Register register(String name) {
    return machine
        .register(name)
        .orElseThrow(
            () ->
                lexer.errorAtLast(
                    "machine " + machine + " has no register " + Characters.describe(name)));
  }

  private void instruction() {
    if (onEdge) {
      throw lexer.expected("a move, an edge or a block");
    } else if (blocks.isEmpty()) {
      blocks.add(new BlockText(lexer.offset(), Ints.EMPTY, new ArrayList<>(), new ArrayList<>()));
    }
    if (lexer.peek().matches("\\d+")) {
      lexer.word("a position");
    }
    int offset = lexer.offset();
    List<Mention> outputs = atOperation() ? List.of() : separated(() -> definition(Role.OUTPUT));
    if (!outputs.isEmpty() && !lexer.accept("=")) {
      throw lexer.errorAt(offset, "expected an operation, or values and then '='");
    }
    BlockText block = blocks.get(blocks.size() - 1);
    if (lexer.accept("phi")) {
      phi(block, offset, outputs);
      return;
    }
    Op op = ops.op();
    List<Mention> operands =
        new ArrayList<>(lexer.peek().equals("(") ? bracketed(this::read) : List.of());
    operands.addAll(lexer.accept("temps") ? bracketed(() -> definition(Role.TEMP)) : List.of());
    operands.addAll(outputs);
    List<Register> clobbers = op.code() == Opcode.CALL ? machine.callerSaved() : List.of();
    if (lexer.accept("clobbers")) {
      clobbers = bracketed(() -> register(lexer.word("a register")));
    }
    block.lines().add(new Line(offset, op, operands, clobbers, sourceLine(), moves));
    moves = new ArrayList<>();
  }

  private boolean atOperation() {
    String word = lexer.peek();
    return word.contains(".") || Spelling.find(Opcode.class, word).isPresent();
  }

  private void phi(BlockText block, int offset, List<Mention> outputs) {
    if (outputs.size() != 1
        || outputs.get(0).kind() == null
        || outputs.get(0).constraint() != Constraint.REGISTER) {
      throw lexer.errorAt(
          offset,
          "a phi defines one value, with its kind and no constraint, as in 'v1: int = phi'");
    } else if (!block.lines().isEmpty() || !moves.isEmpty()) {
      throw lexer.errorAt(offset, "phis come first in their block");
    }
    Map<Integer, Mention> inputs = new LinkedHashMap<>();
    lexer.expect("(");
    do {
      int from = blockNumber();
      lexer.expect(":");
      Mention input = read();
      if (input.location() != null
          || input.role() == Role.ALIVE
          || input.constraint() != defaultConstraint(input.immediate())) {
        throw lexer.errorAt(input.offset(), "a phi's input has no constraint and no location");
      } else if (inputs.put(from, input) != null) {
        throw lexer.errorAt(
            input.offset(), "this phi already has an input from " + Blocks.name(from));
      }
    } while (lexer.accept(","));
    lexer.expect(")");
    block.phis().add(new PhiLine(outputs.get(0), inputs, sourceLine()));
  }

  private int sourceLine() {
    return lexer.accept("line") ? ops.lineNumber() : 0;
  }

  private <T> List<T> separated(Supplier<T> item) {
    List<T> items = new ArrayList<>();
    do {
      items.add(item.get());
    } while (lexer.accept(","));
    return items;
  }

  private <T> List<T> bracketed(Supplier<T> item) {
    lexer.expect("(");
    List<T> items = lexer.peek().equals(")") ? List.of() : separated(item);
    lexer.expect(")");
    return items;
  }

  private String valueName() {
    String name = lexer.word("a value");
    if (!Character.isJavaIdentifierStart(name.charAt(0))) {
      throw lexer.errorAtLast("a value's name starts with a letter, and a constant with #");
    } else if (RESERVED.matcher(name).matches()) {
      throw lexer.errorAtLast(
          Characters.describe(name) + " means something else, so it cannot name a value");
    }
    return name;
  }

  private Mention definition(Role role) {
    int offset = lexer.offset();
    String name = valueName();
    Kind kind = lexer.accept(":") ? kind(lexer.word("a kind")) : null;
    String variable = lexer.accept("as") ? lexer.name("a variable") : "";
    return placed(offset, role, name, null, kind, variable);
  }

  private Mention read() {
    int offset = lexer.offset();
    Role role = lexer.accept("alive") ? Role.ALIVE : Role.INPUT;
    return lexer.accept("#")
        ? placed(offset, role, "", new Immediate(ops.constant()), null, "")
        : placed(offset, role, valueName(), null, null, "");
  }

  private static Constraint defaultConstraint(@Nullable Immediate immediate) {
    return immediate == null ? Constraint.REGISTER : Constraint.ANY;
  }

  private Mention placed(
      int offset,
      Role role,
      String name,
      @Nullable Immediate immediate,
      @Nullable Kind kind,
      String variable) {
    Constraint constraint = defaultConstraint(immediate);
    Storage fixed = null;
    if (lexer.accept("fixed")) {
      constraint = Constraint.FIXED;
      fixed = storage();
    } else if (lexer.accept("any")) {
      constraint = Constraint.ANY;
    } else if (immediate == null && lexer.accept("stack")) {
      constraint = Constraint.STACK;
    }
    Storage location = null;
    if (lexer.peek().equals("@")) {
      noteAllocated();
      lexer.expect("@");
      location = storage();
    }
    return new Mention(offset, role, name, immediate, kind, variable, constraint, fixed, location);
  }
}
