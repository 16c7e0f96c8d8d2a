/**
 * Knows what the cells have declared, and turns JShell's wrappers into ordinary classes: {@code
 * Definitions}, then {@code NotebookClasses}. {@code ForeignDefinitions} does the same inside stock
 * IJava. {@code Finals} makes constants, by {@code ShadowWrappers} that only javac sees.
 */
@Internal
@NullMarked
package passbook.shell.definitions;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
