package passbook.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** The one place where a user's file becomes bytes. */
public final class InputFiles {
  private InputFiles() {}

  /** Fails unless a path names something that exists and is no folder. */
  public static void requireFile(Path file) {
    if (!Files.exists(file)) {
      throw new InputException(file.toString(), "no such file");
    } else if (Files.isDirectory(file)) {
      throw new InputException(file.toString(), "this is a folder, not a file");
    }
  }

  public static byte[] read(Path file) {
    requireFile(file);
    try (InputStream stream = Files.newInputStream(file)) {
      return read(file.toString(), stream);
    } catch (AccessDeniedException e) {
      throw new InputException(file.toString(), "permission to read it is denied");
    } catch (IOException e) {
      throw new InputException(file.toString(), "cannot be read: " + e.getMessage());
    }
  }

  /** Reads a stream to its end, and refuses one longer than {@link Limits#FILE_BYTES}. */
  public static byte[] read(String name, InputStream stream) throws IOException {
    byte[] bytes = stream.readNBytes(Limits.FILE_BYTES + 1);
    if (bytes.length > Limits.FILE_BYTES) {
      throw new InputException(
          name, "larger than the limit of " + (Limits.FILE_BYTES >> 20) + " MB");
    }
    return bytes;
  }

  /** What follows the last dot of a file name, in lower case; empty if there is no dot. */
  public static String extension(String fileName) {
    int dot = fileName.lastIndexOf('.');
    boolean inLastPart = dot > Math.max(fileName.lastIndexOf('/'), fileName.lastIndexOf('\\'));
    return inLastPart ? fileName.substring(dot + 1).toLowerCase(Locale.ROOT) : "";
  }
}
