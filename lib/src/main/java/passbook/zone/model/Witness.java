package passbook.zone.model;

import passbook.isl.IslMap;
import passbook.scop.ScopArray;

/**
 * An access that reveals what an element holds.
 *
 * @param instances those of the access's statement, or {@link Timeline#start} for a load ahead of
 *     the SCoP
 * @param isWide whether one value spans several elements
 * @param element {@code instance -> element}, where no other access of the statement interferes
 * @param value what each instance loads or writes
 * @param recorded the same value, in the form in which it is compared with others
 */
public record Witness(
    ScopArray array,
    TimedSet instances,
    boolean isLoad,
    boolean isWide,
    IslMap element,
    ValueFlow value,
    ValueFlow recorded) {}
