package passbook.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;

/** The one place where a user's file becomes bytes. */
@Internal
public final class InputFiles {
  /** What the JVM puts in a name for each byte that the locale's encoding lacks. */
  private static final String UNDECODED = "\uFFFD";

  private static final String LOCALE_REMEDY =
      " has a letter that Java cannot spell in this locale; set LC_ALL=C.UTF-8, or rename it";

  private InputFiles() {}

  /** The path that a user typed. */
  public static Path path(String name) {
    try {
      return Path.of(name);
    } catch (InvalidPathException invalid) {
      throw new InputException(
          name,
          invalid.getReason().contains("unmappable")
              ? "this name" + LOCALE_REMEDY
              : "not a file's name: " + invalid.getReason());
    }
  }

  /** Fails unless a path names something that exists and is no folder. */
  public static void requireFile(Path file) {
    if (Files.isDirectory(file)) {
      throw new InputException(file.toString(), "this is a folder, not a file");
    } else if (Files.notExists(file)) {
      boolean lost = !file.isAbsolute() && System.getProperty("user.dir", "").contains(UNDECODED);
      throw new InputException(
          file.toString(), lost ? "the working folder's name" + LOCALE_REMEDY : "no such file");
    }
  }

  /** Reads a file, and refuses one that is empty or longer than {@link Limits#FILE_BYTES}. */
  public static byte[] read(Path file) {
    requireFile(file);
    try (InputStream stream = Files.newInputStream(file)) {
      byte[] bytes = read(file.toString(), stream);
      if (bytes.length == 0) {
        throw new InputException(file.toString(), "the file is empty");
      }
      return bytes;
    } catch (IOException failure) {
      throw unreadable(file.toString(), failure);
    }
  }

  /** Reads a stream to its end, and refuses one longer than {@link Limits#FILE_BYTES}. */
  public static byte[] read(String name, InputStream stream) throws IOException {
    byte[] bytes = stream.readNBytes(Limits.FILE_BYTES + 1);
    if (bytes.length > Limits.FILE_BYTES) {
      throw new InputException(name, "larger than " + Limits.inMegabytes(Limits.FILE_BYTES));
    }
    return bytes;
  }

  /** The error for a read that the system refused. */
  public static InputException unreadable(String name, IOException failure) {
    return new InputException(name, "cannot be read: " + reason(failure));
  }

  /** What follows the last dot of a file name, in lower case; empty if there is no dot. */
  public static String extension(String fileName) {
    int dot = fileName.lastIndexOf('.');
    boolean inLastPart = dot > Math.max(fileName.lastIndexOf('/'), fileName.lastIndexOf('\\'));
    return inLastPart ? fileName.substring(dot + 1).toLowerCase(Locale.ROOT) : "";
  }

  /** The cause of a failure, without the path that its message repeats. */
  static String reason(IOException failure) {
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    String reason =
        failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
    return reason == null ? failure.getClass().getSimpleName() : reason;
  }
}
