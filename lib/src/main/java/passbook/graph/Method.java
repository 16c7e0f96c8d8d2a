package passbook.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * A method, by the JVM's names. One that belongs to no class, such as a graph built by hand, has an
 * empty owner.
 *
 * @param owner an internal class name, as in {@code java/util/HashMap}
 * @param descriptor as in {@code ([II)I}
 */
public record Method(String owner, String name, String descriptor, boolean isStatic) {
  /** The descriptors of the declared parameters, without the receiver. */
  public List<String> declaredTypes() {
    List<String> types = new ArrayList<>();
    for (int start = 1, end; descriptor.charAt(start) != ')'; start = end) {
      end = endOfType(start);
      types.add(descriptor.substring(start, end));
    }
    return types;
  }

  private int endOfType(int start) {
    int element = start;
    while (descriptor.charAt(element) == '[') {
      element++;
    }
    int last = descriptor.charAt(element) == 'L' ? descriptor.indexOf(';', element) : element;
    return Objects.checkIndex(last, descriptor.length()) + 1;
  }

  /** The descriptors of all parameters, the receiver first. */
  public List<String> parameterTypes() {
    List<String> types = declaredTypes();
    if (!isStatic) {
      types.add(0, Types.descriptorOfClass(owner));
    }
    return types;
  }

  /** The kinds of all parameters, the receiver first. */
  public List<Kind> parameterKinds() {
    List<Kind> kinds = new ArrayList<>();
    if (!isStatic) {
      kinds.add(Kind.REF);
    }
    for (int start = 1; descriptor.charAt(start) != ')'; start = endOfType(start)) {
      kinds.add(Kind.of(descriptor.charAt(start)));
    }
    return kinds;
  }

  /** The descriptor of the result. */
  public String resultType() {
    return descriptor.substring(startOfResult());
  }

  public Kind resultKind() {
    return Kind.of(descriptor.charAt(startOfResult()));
  }

  /** A class's name may hold brackets, so this walks the parameters. */
  private int startOfResult() {
    int next = 1;
    while (descriptor.charAt(next) != ')') {
      next = endOfType(next);
    }
    return next + 1;
  }

  /** A short name, as in {@code HashMap.getNode}. */
  @Override
  public String toString() {
    return owner.isEmpty() ? name : Types.simpleName(owner) + "." + name;
  }
}
