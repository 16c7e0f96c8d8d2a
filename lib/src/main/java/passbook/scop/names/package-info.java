/**
 * How {@link passbook.scop.UserNames} finds its words: {@link passbook.scop.names.Expressions} for
 * values, {@link passbook.scop.names.SourceLines} for statements, and {@link
 * passbook.scop.names.Notation} for formulas.
 */
@NullMarked
@Internal
package passbook.scop.names;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
