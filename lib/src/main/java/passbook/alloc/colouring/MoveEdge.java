package passbook.alloc.colouring;

/**
 * A move that is saved if its ends get the same register.
 *
 * @param id its index in {@link RangeGraph#moves()}
 * @param depth the number of loops around it
 */
public record MoveEdge(int id, LiveRange from, LiveRange to, int depth) {
  /** The node that its source now belongs to. */
  @Override
  public LiveRange from() {
    return from.alias();
  }

  /** The node that its target now belongs to. */
  @Override
  public LiveRange to() {
    return to.alias();
  }

  /** The end that is not the given one. */
  public LiveRange other(LiveRange end) {
    return from().equals(end) ? to() : from();
  }
}
