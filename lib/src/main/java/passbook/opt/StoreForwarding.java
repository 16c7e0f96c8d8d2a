package passbook.opt;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import passbook.graph.Blocks;
import passbook.graph.Detail;
import passbook.graph.Element;
import passbook.graph.Field;
import passbook.graph.Graph;
import passbook.graph.Location;
import passbook.graph.MemoryOrder;
import passbook.graph.Opcode;
import passbook.graph.Place;
import passbook.graph.rewrite.Rewriter;
import passbook.graph.rewrite.Term;

/**
 * Gives a read the value that was stored, and removes a store that nothing can see. These are two
 * rules over the memory edges:
 *
 * <ul>
 *   <li><em>Forwarding.</em> Look back from a read's memory input, past writes that are surely to
 *       other addresses. If every path ends at a write to the read's own address, the read is the
 *       value written, with a phi wherever those paths meet.
 *   <li><em>Dead stores.</em> Look ahead from a write. If on every path its address is written
 *       again before anything can see it, the write goes.
 * </ul>
 *
 * <pre>
 * box.a = x;                      if (p) y = x + 1; else y = x;
 * if (p) box.a = box.a + 1;  ->   box.a = 2 * y;
 * box.a = 2 * box.a;
 * </pre>
 *
 * <p>Requires a verified graph, and finds most in a canonical one whose reads float. Guarantees the
 * same result, exception and heap. A call that may write, a fence, a lock or a class's initialiser
 * is a kill like any other, so no value is forwarded across it. Adds no read, and moves no write.
 */
public final class StoreForwarding implements GraphPass {
  /** A search gives up after so many nodes, so that the pass takes linear time. */
  private static final int MOST_STEPS = 100;

  @Override
  public String name() {
    return "forward stores";
  }

  @Override
  public Graph run(Graph graph) {
    if (graph.nodes(Opcode.CAS).stream().anyMatch(cas -> cas.op().dropsFence())) {
      return graph; // The memory edges do not show that fence, and other threads rely on it.
    }
    Map<Meeting, Term> phis = new HashMap<>();
    Graph forwarded =
        Rewriter.rewrite(
            graph, node -> node.is(Opcode.READ) ? new Lookup(node, phis).forwarded() : node);
    Blocks blocks = forwarded.blocks();
    return Rewriter.rewrite(
        forwarded, node -> isPlainWrite(node) && isDead(node, blocks) ? node.removed() : node);
  }

  private static Detail.Access accessOf(Term node) {
    return (Detail.Access) node.op().detail();
  }

  private static boolean isPlainWrite(Term node) {
    return node.is(Opcode.WRITE) && accessOf(node).order() == MemoryOrder.PLAIN;
  }

  // Addresses

  /** An object, index or pointer, as a base and a constant distance. A constant has no base. */
  private record Part(@Nullable Term base, long distance) {
    static Part of(Term value) {
      while (value.is(Opcode.CAST)) {
        value = value.left();
      }
      boolean adds = value.is(Opcode.ADD) || value.is(Opcode.POINTER_ADD);
      if ((adds || value.is(Opcode.SUB)) && value.right().isConstant()) {
        return new Part(value.left(), adds ? value.right().value() : -value.right().value());
      }
      return value.isConstant() ? new Part(null, value.value()) : new Part(value, 0);
    }

    /** An index wraps round, so only the low 32 bits tell two distances apart. */
    boolean surelyDiffersFrom(Part other) {
      if (base == null ? other.base == null : base.equals(other.base)) {
        return (int) distance != (int) other.distance;
      }
      return (isNew() && (other.isNew() || other.is(Opcode.PARAMETER)))
          || (is(Opcode.PARAMETER) && other.isNew());
    }

    private boolean isNew() {
      return is(Opcode.NEW) || is(Opcode.NEW_ARRAY) || is(Opcode.ALLOC);
    }

    private boolean is(Opcode code) {
      return base != null && base.is(code);
    }
  }

  /** What a read or write touches. Equal addresses are the same memory; others may be. */
  private record Address(Place place, List<Part> parts) {
    static Address of(Term node) {
      Place place = accessOf(node).place();
      return new Address(
          place, node.inputs().stream().limit(place.address().size()).map(Part::of).toList());
    }

    boolean surelyDiffersFrom(Address other) {
      return place.equals(other.place)
          && IntStream.range(0, parts.size())
              .anyMatch(index -> parts.get(index).surelyDiffersFrom(other.parts.get(index)));
    }
  }

  // Forwarding

  /** An address at a merge. All its reads share the phi that holds its value there. */
  private record Meeting(Address address, Term merge) {}

  /** The search for the value of one read. */
  private static final class Lookup {
    private final Term read;
    private final Address address;
    private final Map<Meeting, Term> phis;
    private final Set<Term> joinsSeen = new HashSet<>();

    Lookup(Term read, Map<Meeting, Term> phis) {
      this.read = read;
      this.address = Address.of(read);
      this.phis = phis;
    }

    Term forwarded() {
      return isKnownAfter(read.memory()) ? valueAfter(read.memory()) : read;
    }

    /** A join that is met again is taken to be known: round a loop, the other paths decide. */
    private boolean isKnownAfter(Term memory) {
      Term source = sourceOf(memory);
      if (isJoin(source)) {
        return !joinsSeen.add(source)
            || (joinsSeen.size() <= MOST_STEPS
                && pathsInto(source).stream().allMatch(this::isKnownAfter));
      }
      return isPlainWrite(source)
          && Address.of(source).equals(address)
          && canStandForRead(storedBy(source));
    }

    private Term valueAfter(Term memory) {
      Term source = sourceOf(memory);
      if (!isJoin(source)) {
        return narrowed(storedBy(source));
      }
      Term merge = source.is(Opcode.MERGE) ? source : source.control().get(0);
      Meeting meeting = new Meeting(address, merge);
      Term known = phis.get(meeting);
      if (known != null) {
        return known;
      }
      return read.phiAt(
          merge,
          phi -> {
            phis.put(meeting, phi);
            return pathsInto(source).stream().map(this::valueAfter).toList();
          });
    }

    /** Goes back to where paths join, or to what may have changed the address. */
    private Term sourceOf(Term memory) {
      Term node = memory;
      for (int step = 0; step < MOST_STEPS && !isJoin(node) && !mayChangeAddress(node); step++) {
        // A write has no memory input, so from there the way back is the control chain.
        node = node.is(Opcode.MEMORY_PROXY) ? node.input(0) : node.control().get(0);
      }
      return node;
    }

    private boolean mayChangeAddress(Term node) {
      if (isPlainWrite(node) && Address.of(node).surelyDiffersFrom(address)) {
        return false;
      }
      Location location = accessOf(read).location();
      return node.is(Opcode.START)
          || node.op().kills().stream().anyMatch(killed -> Location.overlap(killed, location));
    }

    private static boolean isJoin(Term node) {
      return node.is(Opcode.MEMORY_PHI) || node.is(Opcode.MERGE);
    }

    private static List<Term> pathsInto(Term join) {
      return join.is(Opcode.MERGE) ? join.control() : join.inputs();
    }

    private static Term storedBy(Term write) {
      return write.input(write.inputs().size() - 1);
    }

    /**
     * Two sorts of array need their declared type. Bytecode stores a byte as it does a boolean. And
     * a reference of another type than the elements' is known to fit only after its store check,
     * above which the reads of its fields could then rise.
     */
    private boolean canStandForRead(Term value) {
      if (address.place() != Element.BYTE && address.place() != Element.REF) {
        return true;
      }
      String array = read.left().type();
      return address.place() == Element.BYTE
          ? array.startsWith("[")
          : array.equals("[Ljava/lang/Object;") || array.equals("[" + value.type());
    }

    /** A store into less than an int drops the high bits. */
    private Term narrowed(Term value) {
      return switch (descriptor()) {
        case "Z" -> value.apply(Opcode.AND, 1);
        case "B" -> value.is(Opcode.TO_BYTE) ? value : value.apply(Opcode.TO_BYTE);
        case "C" -> value.is(Opcode.TO_CHAR) ? value : value.apply(Opcode.TO_CHAR);
        case "S" -> value.is(Opcode.TO_SHORT) ? value : value.apply(Opcode.TO_SHORT);
        default -> value;
      };
    }

    /** The JVM's name for the type that is read, wherever that can be less than an int. */
    private String descriptor() {
      Place place = address.place();
      if (place instanceof Field field) {
        return field.descriptor();
      } else if (place == Element.BYTE) {
        return read.left().type().substring(1);
      }
      return place == Element.CHAR ? "C" : place == Element.SHORT ? "S" : "";
    }
  }

  // Dead stores

  private static boolean isDead(Term write, Blocks blocks) {
    Address address = Address.of(write);
    Location location = accessOf(write).location();
    Set<Term> passed = new HashSet<>(Set.of(write));
    Deque<Term> pending = new ArrayDeque<>(passed);
    while (!pending.isEmpty()) {
      Term node = pending.pop();
      if (maySee(node, location) || passed.size() > MOST_STEPS) {
        return false;
      }
      for (Term next : node.next()) {
        if (next.is(Opcode.MERGE) && blocks.blockOf(next.node()) <= blocks.blockOf(node.node())) {
          return false; // In a loop's next turn, the same nodes may give another address.
        }
        boolean overwrites = isPlainWrite(next) && Address.of(next).equals(address);
        if (!overwrites && passed.add(next)) {
          pending.push(next);
        }
      }
    }
    return true;
  }

  /**
   * Whether a location can be seen at a fixed node, or just after it. All but branches and plain
   * writes can show it: to a handler, a callee, the caller or another thread. After a write, the
   * reads that hang on it can.
   */
  private static boolean maySee(Term node, Location location) {
    return switch (node.code()) {
      case IF, SWITCH, ARM, MERGE -> false;
      case WRITE ->
          !isPlainWrite(node) || node.users().stream().anyMatch(user -> reads(user, location));
      default -> true;
    };
  }

  private static boolean reads(Term user, Location location) {
    Location own = user.op().location();
    return own != null && Location.overlap(own, location);
  }
}
