/**
 * The Jupyter kernel: its protocol, its magics and its help. Start at {@link
 * passbook.jupyter.Kernel}.
 *
 * <ul>
 *   <li>A request comes in through {@code Wire}. {@code Execution} runs a cell, with {@code Input}
 *       and {@code Output} as its streams, and {@code Questions} answers the rest.
 *   <li>{@link passbook.jupyter.IJava} brings all this to a stock IJava kernel.
 * </ul>
 */
@NullMarked
package passbook.jupyter;

import org.jspecify.annotations.NullMarked;
