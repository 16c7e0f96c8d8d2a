package passbook.graph;

import java.lang.constant.ConstantDesc;
import java.lang.constant.DynamicCallSiteDesc;
import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.cfg.Ints;
import passbook.source.Internal;

/** What an operation needs beyond its {@link Opcode}: which field, which method, which constant. */
public sealed interface Detail {
  Detail NONE = new None();

  /** The detail of an operation that needs none. */
  record None() implements Detail {}

  /** The number of a parameter or of an arm. */
  record Index(int value) implements Detail {}

  /** A number, a string, a class or another entry of a constant pool; or null. */
  record Constant(@Nullable ConstantDesc value) implements Detail {}

  /**
   * The value of a static final field, with what reading its class's initialiser has shown.
   *
   * @param offsetOf the field whose {@code Unsafe} offset the value is, if it is one
   */
  record StaticFinal(Field field, boolean nonNull, @Nullable Field offsetOf) implements Detail {
    @Internal
    public StaticFinal {}
  }

  /** A class or array type, by its descriptor. */
  record Type(String descriptor) implements Detail {}

  /** The kind of the inputs, where the result's kind does not tell it. */
  record Operands(Kind kind) implements Detail {}

  /** A relation between two inputs of a kind. */
  record Comparison(Condition condition, Kind operands) implements Detail {}

  /** Key {@code i}, in rising order, takes arm {@code i}. Any other value takes the last arm. */
  record Cases(Ints keys) implements Detail {
    public int armOf(int value) {
      int index = keys.indexOf(value);
      return index < 0 ? keys.size() : index;
    }
  }

  /**
   * The location whose last kill a memory phi or proxy stands for, or that is allocated or freed.
   */
  record Memory(Location location) implements Detail {}

  /** The place that is read or written, and the location that the scheduler takes it to be in. */
  record Access(Place place, Location location, MemoryOrder order) implements Detail {
    public static Access plain(Place place) {
      return new Access(place, place.location(), MemoryOrder.PLAIN);
    }
  }

  /**
   * A compare-and-swap at {@code object + displacement + offset}. What it writes and how it orders
   * memory are separate facts.
   *
   * @param location what it writes: ANY until it is narrowed to a field
   * @param fence whether it kills ANY all the same, to keep the promise of its order
   * @param statedLayout whether the offset is one of our own field layout, and not the JVM's
   */
  record Swap(
      Kind values,
      int displacement,
      Location location,
      MemoryOrder order,
      boolean fence,
      boolean statedLayout)
      implements Detail {
    @Internal
    public Swap {}

    @Internal
    public Swap writing(Location written, boolean isFence) {
      return new Swap(values, displacement, written, order, isFence, statedLayout);
    }
  }

  /** A call, and the locations that it may write: ANY, unless more is known. */
  record Call(Dispatch dispatch, Method method, List<Location> kills) implements Detail {
    public Call {
      kills = List.copyOf(kills);
    }
  }

  /** An {@code invokedynamic}. */
  record DynamicCall(DynamicCallSiteDesc site) implements Detail {
    /** The call site's name and type, as a static method. */
    public Method signature() {
      return new Method("", site.invocationName(), site.invocationType().descriptorString(), true);
    }
  }

  /** How a call finds its target. */
  enum Dispatch {
    STATIC,
    SPECIAL,
    VIRTUAL
  }
}
