package passbook.zone;

import passbook.isl.IslMap;
import passbook.scop.ScopArray;

/** Where a statement's instances find a value: {@code instance -> element} of one array. */
record Home(ScopArray array, IslMap element) {}
