/**
 * The search for a counterexample. {@code Searcher} draws samples, {@code Referee} judges each, and
 * {@code Shrinker} makes a program small.
 */
@Internal
@NullMarked
package passbook.experiment.search;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
