/**
 * The Jupyter kernel: its protocol, its magics and its installation. Start at {@link
 * passbook.jupyter.Kernel}.
 */
@NullMarked
package passbook.jupyter;

import org.jspecify.annotations.NullMarked;
