/**
 * The text forms of LIR and allocations. Text goes through {@code LirParser}, {@code LirAssembler}
 * and {@code LirCheck}, and comes from {@code LirPrinter}.
 */
@Internal
@NullMarked
package passbook.lir.text;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
