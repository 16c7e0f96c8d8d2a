package passbook.course.flow;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import passbook.cfg.Ints;
import passbook.course.Marking;
import passbook.course.Samples;
import passbook.course.Samples.Sample;
import passbook.dataflow.Facts;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Location;
import passbook.graph.Node;
import passbook.graph.Opcode;

/**
 * Judges an analysis of static fields. It solves no equations: from both ends of each block it
 * walks the paths themselves, to the nearest access of each field.
 */
public final class FactsJudge {
  private static final int RANDOM_METHODS = 30;

  /** Small enough to read, so most mistakes show in one of these first. */
  private static final List<String> EXAMPLES =
      List.of(
          "int straight(int n) {\n  a = 1;\n  b = n;\n  return a + c;\n}",
          "int oneArm(int n) {\n  if (n > 0) a = 1;\n  return a;\n}",
          "int bothArms(int n) {\n  if (n > 0) { a = 1; b = 1; }\n  else { a = 1; b = 2; }\n  return b;\n}",
          "int readFirst(int n) {\n  a = 1;\n  if (n > 0) a = a + b;\n  return n;\n}",
          "int large(int n) {\n  if (n > 0) a = 1000;\n  else a = 1000;\n  return a;\n}",
          "int loop(int n) {\n  a = 1;\n  b = 1;\n  while (n-- > 0) { c = b; b = 2; }\n  return a;\n}");

  /** The top or the bottom of a block. */
  private record Point(Graph graph, int block, boolean isTop) {
    /** The writes of a field that are the last on a path to here; empty for a path with none. */
    Set<Optional<Node>> lastWrites(Location field) {
      return nearest(field, true);
    }

    /** The loads and writes of a field that are the first on a path from here. */
    Set<Optional<Node>> nextAccesses(Location field) {
      return nearest(field, false);
    }

    private Set<Optional<Node>> nearest(Location field, boolean backwards) {
      Set<Optional<Node>> found = new HashSet<>();
      Set<Integer> seen = new HashSet<>();
      Deque<Point> pending = new ArrayDeque<>(List.of(this));
      while (!pending.isEmpty()) {
        Point point = pending.pop();
        if (point.isTop != backwards) {
          Optional<Node> access = point.firstInBlock(field, backwards);
          access.ifPresentOrElse(
              unused -> found.add(access),
              () -> pending.push(new Point(graph, point.block, backwards)));
          continue;
        }
        Ints onward =
            backwards
                ? graph.blocks().flow().predecessors(point.block)
                : graph.blocks().flow().successors(point.block);
        if (onward.isEmpty()) {
          found.add(Optional.empty());
        }
        onward.stream()
            .filter(seen::add)
            .forEach(next -> pending.push(new Point(graph, next, !backwards)));
      }
      return found;
    }

    private Optional<Node> firstInBlock(Location field, boolean backwards) {
      List<Node> nodes =
          new ArrayList<>(graph.blocks().fixedNodes(block).stream().mapToObj(graph::node).toList());
      if (backwards) {
        Collections.reverse(nodes);
      }
      return nodes.stream()
          .filter(node -> node.is(Opcode.WRITE) || (node.is(Opcode.LOAD) && !backwards))
          .filter(node -> field.equals(node.location()))
          .findFirst();
    }

    @Override
    public String toString() {
      return (isTop ? "the top of " : "the bottom of ") + Blocks.name(block);
    }
  }

  /** What is said of one field at one point, in words that can be compared and shown. */
  private interface Claim<T> {
    String about(T source, Location field);
  }

  private FactsJudge() {}

  public static void assigned(Function<Graph, Facts<Set<Location>>> answer, Marking marking) {
    judge(
        answer,
        (fact, field) -> is(fact.contains(field), "assigned"),
        (point, field) -> is(!point.lastWrites(field).contains(Optional.empty()), "assigned"),
        marking);
  }

  public static void live(Function<Graph, Facts<Set<Location>>> answer, Marking marking) {
    judge(
        answer,
        (fact, field) -> is(fact.contains(field), "live"),
        (point, field) ->
            is(
                point.nextAccesses(field).stream()
                    .flatMap(Optional::stream)
                    .anyMatch(access -> access.is(Opcode.LOAD)),
                "live"),
        marking);
  }

  public static void constants(
      Function<Graph, Facts<Map<Location, Number>>> answer, Marking marking) {
    judge(
        answer,
        (fact, field) -> fact.containsKey(field) ? "is " + fact.get(field) : is(false, "known"),
        FactsJudge::constantAt,
        marking);
  }

  private static String constantAt(Point point, Location field) {
    List<Optional<Number>> stored =
        point.lastWrites(field).stream()
            .map(last -> last.map(write -> point.graph.node(write.input(0)).op().number()))
            .distinct()
            .toList();
    return stored.size() == 1 && stored.get(0).isPresent()
        ? "is " + stored.get(0).get()
        : is(false, "known");
  }

  private static String is(boolean holds, String property) {
    return (holds ? "is " : "is not ") + property;
  }

  private static <F> void judge(
      Function<Graph, Facts<F>> answer, Claim<F> yours, Claim<Point> truth, Marking marking) {
    for (List<String> methods : List.of(EXAMPLES, randomMethods(marking.random(0)))) {
      for (Sample sample : Samples.of(methods).all()) {
        marking.trying("this method:\n" + sample.listing());
        Facts<F> facts = answer.apply(sample.graph());
        for (Point point : points(sample.graph())) {
          F fact = point.isTop ? facts.in(point.block) : facts.out(point.block);
          for (Location field : fields(sample.graph())) {
            String said = yours.about(fact, field);
            String right = truth.about(point, field);
            marking.require(
                said.equals(right),
                "At %s you say that %s %s, but it %s.\n\n%s"
                    .formatted(point, field, said, right, sample.listing()),
                facts);
          }
        }
      }
    }
    marking.remark(
        "Right at both ends of every block of " + (EXAMPLES.size() + RANDOM_METHODS) + " methods.");
  }

  private static List<Point> points(Graph graph) {
    return IntStream.range(0, graph.blocks().size())
        .boxed()
        .flatMap(block -> Stream.of(new Point(graph, block, true), new Point(graph, block, false)))
        .toList();
  }

  private static List<Location> fields(Graph graph) {
    return Stream.concat(graph.nodes(Opcode.WRITE).stream(), graph.nodes(Opcode.LOAD).stream())
        .map(Node::location)
        .distinct()
        .toList();
  }

  private static List<String> randomMethods(Random random) {
    return IntStream.range(0, RANDOM_METHODS)
        .mapToObj(n -> "int random" + n + "(int n) {\n" + statements(random, 2) + "  return n;\n}")
        .toList();
  }

  private static String statements(Random random, int depth) {
    StringBuilder text = new StringBuilder();
    for (int left = 1 + random.nextInt(3); left > 0; left--) {
      char field = "abc".charAt(random.nextInt(3));
      text.append(
          switch (random.nextInt(depth == 0 ? 4 : 7)) {
            case 0, 1 -> field + " = " + random.nextInt(2) + ";\n";
            case 2 -> field + " = " + "abcn".charAt(random.nextInt(4)) + " + n;\n";
            case 3 -> "n += " + field + ";\n";
            case 4 -> "while (n-- > 0) {\n" + statements(random, depth - 1) + "}\n";
            default ->
                ("if (n > " + depth + ") {\n" + statements(random, depth - 1))
                    + ("} else {\n" + statements(random, depth - 1) + "}\n");
          });
    }
    return text.toString().indent(2);
  }
}
