package passbook.source;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Set;
import java.util.UUID;

/** Saves files so that a failure leaves the old file whole. */
@Internal
public final class OutputFiles {
  private OutputFiles() {}

  /**
   * Writes a file. One of that name is replaced only once the new one is complete, and hands on its
   * permissions. A link is followed.
   */
  public static void replace(Path file, byte[] content) {
    try {
      writeBesideAndRename(target(file), content);
    } catch (IOException failure) {
      Interruption.poll();
      throw new PassbookException("cannot save " + file + ": " + InputFiles.reason(failure));
    }
  }

  private static Path target(Path file) throws IOException {
    if (!Files.exists(file)) {
      return file.toAbsolutePath();
    } else if (!Files.isRegularFile(file)) {
      throw new IOException(Files.isDirectory(file) ? "it is a folder" : "it is no ordinary file");
    } else if (!Files.isWritable(file)) {
      throw new IOException("it is read-only");
    }
    return file.toRealPath();
  }

  private static void writeBesideAndRename(Path target, byte[] content) throws IOException {
    Path folder = requireNonNull(target.getParent());
    if (!Files.isDirectory(folder)) {
      throw new IOException("there is no folder " + folder);
    }
    // Files.createTempFile would leave the file readable by its owner alone.
    Path draft = folder.resolve("." + UUID.randomUUID() + ".part");
    try {
      try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
        copyPermissions(target, draft);
        Channels.newOutputStream(channel).write(content);
        // A full disk or quota may show only now.
        channel.force(false);
      }
      Files.move(
          draft, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static void copyPermissions(Path old, Path draft) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
    if (view != null && Files.exists(old)) {
      Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(old);
      // Some shared drives give every file the same permissions, and refuse to set any.
      if (!permissions.equals(view.readAttributes().permissions())) {
        view.setPermissions(permissions);
      }
    }
  }
}
