package passbook.graph.text;

import static passbook.graph.Node.NONE;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.graph.Graph;
import passbook.graph.GraphEditor;
import passbook.graph.Kind;
import passbook.graph.Method;
import passbook.graph.Node;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.Origin;
import passbook.graph.Program;
import passbook.source.Characters;
import passbook.source.Interruption;
import passbook.source.Lexer;
import passbook.source.Limits;
import passbook.source.SourceText;

/**
 * Reads what a {@link Graph} prints. By hand, the format's version may be left out, a node may have
 * any name, and {@code after} may be left out where it is the fixed node of the lines above.
 */
public final class GraphParser {
  /** The mention of a node, which may be defined further down. */
  private record Reference(String name, int offset) {}

  private record Line(
      Reference name,
      Op op,
      List<Reference> inputs,
      Map<String, List<Reference>> edges,
      Origin origin) {}

  private static final Pattern NUMBERED = Pattern.compile("n(0|[1-9]\\d{0,8})");
  private static final List<String> CLAUSES =
      List.of("after", "at", "memory", "guard", "state", "line", "as");

  private final Lexer lexer;
  private final OpParser ops;
  private final Set<Method> methods = new HashSet<>();
  private final Function<Graph, Optional<Map.Entry<Node, String>>> check;

  /**
   * The sum of the earlier graphs' highest numbers. A graph has room for each number up to its own.
   */
  private int earlierNumbers;

  private GraphParser(SourceText text, Function<Graph, Optional<Map.Entry<Node, String>>> check) {
    this.lexer = new Lexer(text);
    this.ops = new OpParser(lexer);
    this.check = check;
  }

  /**
   * Reads one graph or several.
   *
   * @param check finds a faulty node and says what is wrong; the error then points at its line
   */
  public static List<Graph> parse(
      SourceText text, Program program, Function<Graph, Optional<Map.Entry<Node, String>>> check) {
    GraphParser parser = new GraphParser(text, check);
    List<Graph> graphs = new ArrayList<>();
    parser.lexer.nextLine();
    do {
      graphs.add(parser.graph(program));
    } while (parser.lexer.nextLine());
    return graphs;
  }

  private Graph graph(Program program) {
    int offset = lexer.offset();
    Method method = header();
    if (!methods.add(method)) {
      throw lexer.errorAt(offset, "there are two graphs of " + method + " with these types");
    }
    GraphEditor editor = new GraphEditor(method, List.of(), program);
    List<Line> lines = new ArrayList<>();
    while (lexer.nextLine() && !lexer.peek().equals("graph")) {
      Interruption.poll();
      lines.add(line());
    }
    if (lines.isEmpty()) {
      throw lexer.errorAt(offset, "this graph is empty; its first node is n0 = start");
    }
    Map<String, Integer> ids = number(lines);
    Map<Integer, Integer> offsets = new HashMap<>();
    int lastFixed = NONE;
    for (Line line : lines) {
      Node node = node(line, ids, lastFixed);
      editor.set(node);
      offsets.put(node.id(), line.name().offset());
      lastFixed = node.code().isFixed() ? node.id() : lastFixed;
    }
    Graph graph = editor.buildAsIs();
    Map.Entry<Node, String> fault = check.apply(graph).orElse(null);
    if (fault != null) {
      throw lexer.errorAt(offsets.getOrDefault(fault.getKey().id(), offset), fault.getValue());
    }
    return graph;
  }

  private Method header() {
    if (!lexer.accept("graph")) {
      throw lexer.expected(
          "a first line that gives the name and types, such as: graph static pick(Box, int): int");
    }
    FormatVersion.read(lexer);
    Method method = ops.method();
    lexer.expectLineEnd();
    return method;
  }

  private Line line() {
    Reference name = reference();
    lexer.expect("=");
    Op op = ops.op();
    List<Reference> inputs = List.of();
    if (lexer.accept("(") && !lexer.accept(")")) {
      inputs = references();
      lexer.expect(")");
    }
    Map<String, List<Reference>> edges = new HashMap<>();
    int sourceLine = 0;
    String variable =
        NUMBERED.matcher(name.name()).matches() || op.kind() == Kind.VOID ? "" : name.name();
    for (Set<String> given = new HashSet<>(); !lexer.atLineEnd(); ) {
      String clause = lexer.peek();
      if (!CLAUSES.contains(clause) || !given.add(clause)) {
        throw lexer.expected("one each of after, at, memory, guard, state, line and as");
      }
      lexer.expect(clause);
      switch (clause) {
        case "line" -> sourceLine = ops.lineNumber();
        case "as" -> variable = lexer.name("a variable's name");
        case "after" -> edges.put(clause, references());
        default -> edges.put(clause, List.of(reference()));
      }
    }
    return new Line(name, op, inputs, edges, new Origin(sourceLine, variable));
  }

  private Reference reference() {
    int offset = lexer.offset();
    return new Reference(lexer.word("a node's name"), offset);
  }

  private List<Reference> references() {
    List<Reference> references = new ArrayList<>();
    do {
      references.add(reference());
    } while (lexer.accept(","));
    return references;
  }

  /** A name such as n7 is its own id. Any other takes the lowest id that is free; the start, 0. */
  private Map<String, Integer> number(List<Line> lines) {
    Map<String, Integer> ids = new HashMap<>();
    BitSet taken = new BitSet();
    for (Line line : lines) {
      String name = line.name().name();
      int id =
          NUMBERED.matcher(name).matches()
              ? Integer.parseInt(name.substring(1))
              : line.op().code() == Opcode.START ? 0 : NONE;
      if (id > Limits.NODES - earlierNumbers) {
        throw lexer.errorAt(
            line.name().offset(),
            "node numbers go up to "
                + Limits.NODES
                + (earlierNumbers == 0 ? "" : ", in all graphs of a text together"));
      } else if (ids.put(name, id) != null || (id != NONE && taken.get(id))) {
        throw lexer.errorAt(
            line.name().offset(),
            Characters.describe(id == NONE ? name : Node.name(id)) + " is defined twice");
      } else if (id != NONE) {
        taken.set(id);
      }
    }
    earlierNumbers += Math.max(taken.length() - 1, 0);
    int free = 0;
    for (Line line : lines) {
      if (Objects.equals(ids.get(line.name().name()), NONE)) {
        free = taken.nextClearBit(free + 1);
        ids.put(line.name().name(), free);
      }
    }
    return ids;
  }

  private Node node(Line line, Map<String, Integer> ids, int lastFixed) {
    Function<String, Ints> edge =
        clause -> resolve(line.edges().getOrDefault(clause, List.of()), ids);
    ToIntFunction<String> single =
        clause -> edge.apply(clause).isEmpty() ? NONE : edge.apply(clause).get(0);
    Opcode code = line.op().code();
    String wrongClause = code.isPinned() ? "after" : "at";
    if (line.edges().containsKey(wrongClause)) {
      throw lexer.errorAt(line.name().offset(), code + " takes no '" + wrongClause + "'");
    }
    Ints control = edge.apply(code.isPinned() ? "at" : "after");
    if (control.isEmpty() && !code.isFloating() && code != Opcode.START && lastFixed != NONE) {
      control = Ints.of(lastFixed);
    }
    return new Node(
        resolve(List.of(line.name()), ids).get(0),
        line.op(),
        resolve(line.inputs(), ids),
        control,
        single.applyAsInt("memory"),
        single.applyAsInt("guard"),
        single.applyAsInt("state"),
        line.origin());
  }

  private Ints resolve(List<Reference> references, Map<String, Integer> ids) {
    IntList resolved = new IntList();
    for (Reference reference : references) {
      Integer id = ids.get(reference.name());
      if (id == null) {
        throw lexer.errorAt(
            reference.offset(), "no node is named " + Characters.describe(reference.name()));
      }
      resolved.add(id);
    }
    return resolved.toInts();
  }
}
