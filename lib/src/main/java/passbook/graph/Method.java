package passbook.graph;

import java.util.ArrayList;
import java.util.List;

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
      end = start;
      while (descriptor.charAt(end) == '[') {
        end++;
      }
      end = 1 + (descriptor.charAt(end) == 'L' ? descriptor.indexOf(';', end) : end);
      types.add(descriptor.substring(start, end));
    }
    return types;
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
    for (String type : parameterTypes()) {
      kinds.add(Kind.of(type));
    }
    return kinds;
  }

  public String resultType() {
    return descriptor.substring(descriptor.lastIndexOf(')') + 1);
  }

  public Kind resultKind() {
    return Kind.of(descriptor.charAt(descriptor.lastIndexOf(')') + 1));
  }

  /** A short name, as in {@code HashMap.getNode}. */
  @Override
  public String toString() {
    return owner.isEmpty() ? name : Types.simpleName(owner) + "." + name;
  }
}
