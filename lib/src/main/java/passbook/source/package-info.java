/**
 * The one way in and out for users' files, and the errors that every reader and pass shares.
 *
 * <p>Start at {@link passbook.source.SourceText}, which every reader of text takes, and which
 * places an {@link passbook.source.InputException} in it. {@code InputFiles} and {@code
 * OutputFiles} touch the disk, within the {@code Limits}.
 */
@NullMarked
package passbook.source;

import org.jspecify.annotations.NullMarked;
