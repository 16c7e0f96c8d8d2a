package passbook.isl;

import passbook.source.Internal;

/** The isl library itself. It is loaded by the first call that needs it. */
@Internal
public final class Isl {
  private Isl() {}

  /**
   * Loads isl now, so that a later measurement leaves loading out. Throws {@link IslException} if
   * it is absent.
   */
  @Internal
  public static void load() {
    Context.get();
  }

  /** The file that was loaded. */
  public static String location() {
    return Context.get().location;
  }
}
