package passbook.graph;

import java.util.List;

/** What a read or write really touches, whichever {@link Location} the scheduler is told. */
public sealed interface Place permits Field, Element, Cell, Place.Length {
  Place LENGTH = Length.LENGTH;

  /** The kind of the value kept there. */
  Kind kind();

  /** The location that covers this place and as little else as possible. */
  Location location();

  /** The kinds of the inputs that address it: none, an object, or an array and an index. */
  List<Kind> address();

  /** The length of an array. */
  enum Length implements Place {
    LENGTH;

    @Override
    public Kind kind() {
      return Kind.INT;
    }

    @Override
    public Location location() {
      return Location.FINAL;
    }

    @Override
    public List<Kind> address() {
      return List.of(Kind.REF);
    }

    @Override
    public String toString() {
      return "length";
    }
  }
}
