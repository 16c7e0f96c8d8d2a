package passbook.source;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Saves files so that a failure leaves the old file whole. */
public final class OutputFiles {
  private OutputFiles() {}

  /** Writes a file. One of that name is replaced only once the new one is complete. */
  public static void replace(Path file, byte[] content) {
    try {
      writeBesideAndRename(file, content);
    } catch (AccessDeniedException denied) {
      throw new PassbookException("cannot save " + file + ": permission denied", denied);
    } catch (IOException failure) {
      throw new PassbookException("cannot save " + file + ": " + failure.getMessage(), failure);
    }
  }

  private static void writeBesideAndRename(Path file, byte[] content) throws IOException {
    Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
    if (Files.isDirectory(target)) {
      throw new IOException("it is a folder");
    }
    Path folder = requireNonNull(target.getParent());
    if (!Files.isDirectory(folder)) {
      throw new IOException("there is no folder " + folder);
    }
    // Files.createTempFile would leave the file readable by its owner alone.
    Path draft = folder.resolve("." + UUID.randomUUID() + ".part");
    try {
      Files.write(draft, content, StandardOpenOption.CREATE_NEW);
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
