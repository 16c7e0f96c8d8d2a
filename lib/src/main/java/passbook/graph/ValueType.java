package passbook.graph;

import passbook.source.Internal;

/**
 * What is known about the class of a reference.
 *
 * @param descriptor a type that it has, unless it is null
 * @param exact whether no subclass is possible
 */
@Internal
public record ValueType(String descriptor, boolean exact) {
  public static final ValueType UNKNOWN = new ValueType("Ljava/lang/Object;", false);

  public boolean isArray() {
    return descriptor.startsWith("[");
  }
}
