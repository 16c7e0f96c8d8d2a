package passbook.zone.model;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import passbook.isl.IslMap;
import passbook.scop.ScopArray;

/** What the array elements of one SCoP are known to hold. */
public interface Contents {
  /** The accesses that reveal something of an array. */
  List<Witness> witnesses(ScopArray array);

  /** {@code [element -> zone] -> witness instance} whose value the element holds in that zone. */
  IslMap reach(Witness witness);

  /**
   * {@code point -> element} that holds the value wanted at that point; empty if none does.
   *
   * @param wanted the value that each point asks for
   * @param points the instances of a statement, each as it starts, or the zones of an array
   * @param trusted which witnesses count
   */
  Optional<IslMap> elementsHolding(
      ValueFlow wanted, TimedSet points, ScopArray array, Predicate<Witness> trusted);
}
