package passbook.isl;

import passbook.source.Internal;

/** A transitive closure. When it is not exact, it relates more than it should. */
public record IslClosure<T extends IslValue<T>>(T map, boolean exact) {
  @Internal
  public IslClosure {}
}
