package passbook.course.schedule;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import passbook.graph.Detail;
import passbook.graph.Element;
import passbook.graph.Graph;
import passbook.graph.GraphBuilder;
import passbook.graph.GraphEditor;
import passbook.graph.Kind;
import passbook.graph.Location;
import passbook.graph.MemoryOrder;
import passbook.graph.Node;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.build.GraphValue;

/**
 * A straight run of reads and compare-and-swaps. It is built, not compiled, since Java source has
 * no way to give a CAS an address in the stated field layout.
 */
record CasProgram(List<Statement> statements) {
  static final String PARAMETERS =
      "Lock lock, Pair pair, Object object, Tag tag, int[] array, long at";

  /** Its fields lie at 16 and 20. */
  static class Pair {
    int first;
    int second;
  }

  /** Its own fields lie at 24, 32, 36 and 37. */
  static final class Lock extends Pair {
    long wide;
    int state;
    byte low;
    byte high;
  }

  /** Its fields lie at 16, 20 and 24, where {@link Lock} has others. */
  static final class Tag {
    int mark;
    float weight;
    @Nullable Object link;
  }

  /** The objects of one run. The first three parameters are all the one lock. */
  static final class Heap {
    private final Lock lock = new Lock();
    private final Tag tag = new Tag();
    private final int[] array = new int[4];

    Object[] arguments(long at) {
      return new Object[] {lock, lock, lock, tag, array, at};
    }

    @Override
    public String toString() {
      return String.format(
          Locale.ROOT,
          "first=%d second=%d wide=%d state=%d mark=%d linked=%b array=%s",
          lock.first,
          lock.second,
          lock.wide,
          lock.state,
          tag.mark,
          tag.link != null,
          Arrays.toString(array));
    }
  }

  /** One line of a program. */
  sealed interface Statement {}

  /** Adds a field or an array element to the sum that the program returns. */
  record Read(String object, String member) implements Statement {
    @Override
    public String toString() {
      String place = object.equals("array") ? "[" + member + "]" : "." + member;
      return "sum = 31 * sum + " + object + place + ";";
    }
  }

  /** Swaps 0 for 1, or null for its object. With no offset, it takes the parameter {@code at}. */
  record Swap(String object, int displacement, OptionalLong offset, Kind kind, MemoryOrder order)
      implements Statement {
    @Override
    public String toString() {
      return String.format(
          Locale.ROOT,
          "cas(%s, displacement %d, offset %s, %s %s, %s);",
          object,
          displacement,
          offset.isPresent() ? offset.getAsLong() : "at",
          kind,
          kind == Kind.REF ? "null to " + object : "0 to 1",
          order);
    }
  }

  CasProgram without(int index) {
    List<Statement> fewer = new ArrayList<>(statements);
    fewer.remove(index);
    return new CasProgram(fewer);
  }

  /** Each node has the line that its statement has in {@link #toString}. */
  Graph graph() {
    GraphBuilder code = new GraphBuilder("example");
    Map<String, GraphValue> parameters = new HashMap<>();
    parameters.put("lock", code.parameter("lock", Lock.class));
    parameters.put("pair", code.parameter("pair", Pair.class));
    parameters.put("object", code.parameter("object", Object.class));
    parameters.put("tag", code.parameter("tag", Tag.class));
    parameters.put("array", code.parameter("array", int[].class));
    GraphValue at = code.parameter("at", long.class);
    GraphValue sum = code.constant(0L);
    for (int index = 0; index < statements.size(); index++) {
      code.line(index + 2);
      if (statements.get(index) instanceof Read read) {
        GraphValue value = emit(code, Objects.requireNonNull(parameters.get(read.object())), read);
        sum = sum.times(code.constant(31L)).plus(value);
      } else if (statements.get(index) instanceof Swap swap) {
        emit(code, Objects.requireNonNull(parameters.get(swap.object())), at, swap);
      }
    }
    return withJvmLayoutForArrays(code.returns(sum).build());
  }

  /** The statement that a CAS node was built from. */
  Swap swapOf(Node cas) {
    return (Swap) statements.get(cas.origin().line() - 2);
  }

  private static GraphValue emit(GraphBuilder code, GraphValue object, Read read) {
    GraphValue value =
        switch (read.object()) {
          case "array" ->
              code.read(object, Element.INT, code.constant(Integer.parseInt(read.member())));
          case "tag" -> code.read(object, code.field(Tag.class, read.member()));
          default -> code.read(object, code.field(Lock.class, read.member()));
        };
    return value.kind() == Kind.LONG ? value : value.to(Kind.LONG);
  }

  private static void emit(GraphBuilder code, GraphValue object, GraphValue at, Swap swap) {
    code.cas(
        object,
        swap.displacement(),
        swap.offset().isPresent() ? code.constant(swap.offset().getAsLong()) : at,
        value(code, swap.kind(), 0, object),
        value(code, swap.kind(), 1, object),
        Location.ANY,
        swap.order());
  }

  private static GraphValue value(GraphBuilder code, Kind kind, int number, GraphValue object) {
    return switch (kind) {
      case LONG -> code.constant((long) number);
      case REF -> number == 0 ? code.constant(null) : object;
      default -> code.constant(number);
    };
  }

  /** The stated layout has no arrays, so only the JVM can find the element. */
  private Graph withJvmLayoutForArrays(Graph graph) {
    GraphEditor editor = new GraphEditor(graph);
    for (Node cas : graph.nodes(Opcode.CAS)) {
      if (swapOf(cas).object().equals("array") && cas.op().detail() instanceof Detail.Swap old) {
        Detail detail =
            new Detail.Swap(
                old.values(), old.displacement(), old.location(), old.order(), old.fence(), false);
        editor.set(cas.withOp(new Op(Opcode.CAS, cas.kind(), detail)));
      }
    }
    return editor.build();
  }

  @Override
  public String toString() {
    return statements.stream()
        .map(statement -> "  " + statement + "\n")
        .collect(
            Collectors.joining("", "long example(" + PARAMETERS + ") {\n", "  return sum;\n}"));
  }
}
