/** The schedule checker's searches along paths: for kills, and for dropped fences. */
@NullMarked
@Internal
package passbook.verify.schedule;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
