/**
 * Lets objects and lambdas run the new code of an edited method. {@code Revisions} decides, from
 * each {@code Revision}'s {@code Outline}. {@code Detours} has every method ask its {@code
 * Redirect}, and {@code Mover} writes the new code.
 */
@Internal
@NullMarked
package passbook.shell.edit;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
