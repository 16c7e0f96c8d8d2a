package passbook.cli.setup;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import passbook.source.PassbookException;

/** Says why a folder could not be filled. Java's own message is often the path alone. */
public final class WriteFailure {
  private WriteFailure() {}

  public static PassbookException in(Path folder, IOException failure) {
    String cause = String.valueOf(failure.getMessage());
    if (failure instanceof AccessDeniedException denied) {
      cause = "permission is denied for " + denied.getFile();
    } else if (failure instanceof FileAlreadyExistsException taken) {
      cause = taken.getFile() + " is in the way";
    }
    return new PassbookException("cannot write " + folder + ": " + cause, failure);
  }
}
