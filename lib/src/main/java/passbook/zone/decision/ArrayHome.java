package passbook.zone.decision;

import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.ScopArray;

/** Where a statement's instances find a value: {@code instance -> element} of one array. */
public record ArrayHome(ScopArray array, IslMap element) {
  /** A home in its simplest form, for an access that only some instances will make. */
  public static ArrayHome of(ScopArray array, IslMap element, IslSet instances) {
    return new ArrayHome(array, element.gistDomain(instances).coalesce());
  }
}
