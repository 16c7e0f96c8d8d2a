/** What every choice about the compiler has in common, whatever its topic. */
@NullMarked
package passbook.option;

import org.jspecify.annotations.NullMarked;
