package passbook.graph;

import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A graph's nodes, or a schedule's. Every pass walks them, and the JIT compiles a walk over this
 * list to a plain loop, which it cannot do for the JDK's unmodifiable wrapper.
 */
final class NodeList extends AbstractList<Node> implements RandomAccess {
  private final Node[] nodes;
  private final int from;
  private final int size;

  NodeList(@Nullable Node[] byId) {
    nodes = new Node[byId.length];
    int count = 0;
    for (Node node : byId) {
      if (node != null) {
        nodes[count++] = node;
      }
    }
    from = 0;
    size = count;
  }

  private NodeList(Node[] nodes, int from, int size) {
    this.nodes = nodes;
    this.from = from;
    this.size = size;
  }

  @Override
  public List<Node> subList(int start, int end) {
    Objects.checkFromToIndex(start, end, size);
    return new NodeList(nodes, from + start, end - start);
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public Node get(int index) {
    return nodes[from + Objects.checkIndex(index, size)];
  }

  @Override
  public void forEach(Consumer<? super Node> action) {
    for (int index = from; index < from + size; index++) {
      action.accept(nodes[index]);
    }
  }

  @Override
  public Iterator<Node> iterator() {
    return new Iterator<>() {
      private int next;

      @Override
      public boolean hasNext() {
        return next < size;
      }

      @Override
      public Node next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        return nodes[from + next++];
      }
    };
  }
}
