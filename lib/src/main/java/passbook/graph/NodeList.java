package passbook.graph;

import java.util.AbstractList;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * A graph's nodes. Every pass walks them, and the JIT compiles a walk over this list to a plain
 * loop, which it cannot do for the JDK's unmodifiable wrapper.
 */
final class NodeList extends AbstractList<Node> implements RandomAccess {
  private final Node[] nodes;
  private final int size;

  NodeList(@Nullable Node[] byId) {
    nodes = new Node[byId.length];
    int count = 0;
    for (Node node : byId) {
      if (node != null) {
        nodes[count++] = node;
      }
    }
    size = count;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public Node get(int index) {
    return nodes[Objects.checkIndex(index, size)];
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
        return nodes[next++];
      }
    };
  }
}
