package passbook.frontend.jvm;

import static java.util.Objects.requireNonNull;

import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import passbook.graph.Detail;
import passbook.graph.Field;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.Types;
import passbook.source.Internal;

/**
 * What a class's initialiser shows about its static final fields. It is read as a graph, and never
 * run.
 */
@Internal
public final class StaticValues {
  /**
   * What one field is known to hold.
   *
   * @param offsetOf the field whose {@code Unsafe} offset it holds, or null
   * @param handleOf the field for which it holds a {@code VarHandle}, or null
   * @param receiver the class on which that handle was looked up, or null
   */
  public record Known(
      boolean nonNull,
      @Nullable Field offsetOf,
      @Nullable Field handleOf,
      @Nullable String receiver) {
    static final Known NOTHING = new Known(false, null, null, null);
  }

  /** A field as reflection names it. */
  private record Reflected(String receiver, Field field) {}

  private final Hierarchy hierarchy;
  private final Function<String, Optional<Graph>> initializers;
  private final Map<String, Map<Field, Known>> byClass = new ConcurrentHashMap<>();

  /** The initialisers' graphs must be built without asking this object anything. */
  StaticValues(Hierarchy hierarchy, Function<String, Optional<Graph>> initializers) {
    this.hierarchy = hierarchy;
    this.initializers = initializers;
  }

  Known of(Field field) {
    return byClass.computeIfAbsent(field.owner(), this::read).getOrDefault(field, Known.NOTHING);
  }

  private Map<Field, Known> read(String owner) {
    Map<Field, Known> known = new HashMap<>();
    Graph graph = initializers.apply(owner).orElse(null);
    for (Node write : graph == null ? List.<Node>of() : graph.nodes(Opcode.WRITE)) {
      if (write.location() instanceof Field field && field.isStatic()) {
        known.merge(
            field,
            examine(requireNonNull(graph), graph.node(write.input(0))),
            (first, second) -> first.equals(second) ? first : Known.NOTHING);
      }
    }
    return known;
  }

  private Known examine(Graph graph, Node value) {
    if (value.is(Opcode.NEW) || value.is(Opcode.NEW_ARRAY)) {
      return new Known(true, null, null, null);
    }
    Reflected named = value.is(Opcode.CALL) ? fieldNamedBy(graph, value) : null;
    if (named == null || named.field().isStatic()) {
      return Known.NOTHING;
    }
    return switch (value.op().callee().owner() + "." + value.op().callee().name()) {
      case "sun/misc/Unsafe.objectFieldOffset", "jdk/internal/misc/Unsafe.objectFieldOffset" ->
          new Known(false, named.field(), null, null);
      case "java/lang/invoke/MethodHandles$Lookup.findVarHandle",
          "java/lang/invoke/MethodHandles$Lookup.unreflectVarHandle",
          "jdk/internal/invoke/MhUtil.findVarHandle" ->
          new Known(true, null, named.field(), named.receiver());
      default -> Known.NOTHING;
    };
  }

  /** The field in {@code x.f(Box.class, "c", ...)} or {@code x.f(Box.class.getField("c"))}. */
  private @Nullable Reflected fieldNamedBy(Graph graph, Node call) {
    if (call.inputs().size() < 2) {
      return null;
    }
    Node first = graph.node(call.input(1));
    if (first.is(Opcode.CALL)
        && first.op().callee().owner().equals("java/lang/Class")
        && Set.of("getDeclaredField", "getField").contains(first.op().callee().name())) {
      return reflected(constant(graph, first.input(0)), constant(graph, first.input(1)));
    }
    Node lookup = graph.node(call.input(0));
    if (constant(graph, first.id()) instanceof String name
        && lookup.is(Opcode.CALL)
        && lookup.op().callee().toString().equals("MethodHandles.lookup")) {
      return reflected(
          ClassDesc.ofDescriptor(Types.descriptorOfClass(graph.method().owner())), name);
    }
    return call.inputs().size() < 3
        ? null
        : reflected(constant(graph, first.id()), constant(graph, call.input(2)));
  }

  private @Nullable Reflected reflected(@Nullable ConstantDesc type, @Nullable ConstantDesc name) {
    if (type instanceof ClassDesc owner && name instanceof String fieldName) {
      String receiver = Types.internalName(owner.descriptorString());
      Hierarchy.DeclaredField found = hierarchy.field(receiver, fieldName, null);
      return found == null ? null : new Reflected(receiver, found.field());
    }
    return null;
  }

  private static @Nullable ConstantDesc constant(Graph graph, int id) {
    return graph.node(id).op().detail() instanceof Detail.Constant constant
        ? constant.value()
        : null;
  }
}
