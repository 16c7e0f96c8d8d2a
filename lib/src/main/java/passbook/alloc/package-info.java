/**
 * From a schedule to registers: lowering, liveness, linear scan and the resolution of moves. Start
 * at {@link passbook.alloc.LinearScan}.
 */
@NullMarked
package passbook.alloc;

import org.jspecify.annotations.NullMarked;
