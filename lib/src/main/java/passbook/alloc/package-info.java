/**
 * From a schedule to registers. {@link passbook.alloc.Lowering} makes LIR, and a {@link
 * passbook.alloc.RegisterAllocator} allocates it. Start at {@link passbook.alloc.LinearScan}.
 *
 * <p>An allocator that splits values stands on {@code intervals} and {@code resolve}. One that
 * gives each value a single home is an {@link passbook.alloc.Allocator}, and stands on {@code
 * homes}, {@link passbook.alloc.Liveness} and {@link passbook.alloc.Interference}.
 */
@NullMarked
package passbook.alloc;

import org.jspecify.annotations.NullMarked;
