/**
 * The kit of the two register verifiers: states, work lists, findings and the listener. It has no
 * meet and no transfer rule. A failed read is explained by the rules of whichever verifier found
 * it.
 */
@NullMarked
package passbook.verify.registers;

import org.jspecify.annotations.NullMarked;
