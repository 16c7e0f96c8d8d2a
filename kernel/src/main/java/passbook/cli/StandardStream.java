package passbook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;

/**
 * Standard output or error. When its reader has gone, as after {@code | head}, the process ends in
 * silence, as it would by the signal that Java ignores.
 */
final class StandardStream extends OutputStream {
  /** What a shell reports for SIGPIPE. */
  private static final int CLOSED_PIPE = 141;

  private final FileOutputStream stream;

  private StandardStream(FileDescriptor descriptor) {
    stream = new FileOutputStream(descriptor);
  }

  static PrintWriter writer(FileDescriptor descriptor) {
    return new PrintWriter(new StandardStream(descriptor), true, UTF_8);
  }

  /** A stand-in for {@code System.out}, in the same encoding. */
  static PrintStream systemOut() {
    String encoding =
        System.getProperty("stdout.encoding", System.getProperty("sun.stdout.encoding"));
    return new PrintStream(
        new BufferedOutputStream(new StandardStream(FileDescriptor.out)),
        true,
        encoding != null && Charset.isSupported(encoding)
            ? Charset.forName(encoding)
            : Charset.defaultCharset());
  }

  @Override
  public void write(int oneByte) throws IOException {
    write(new byte[] {(byte) oneByte}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    try {
      stream.write(bytes, offset, length);
    } catch (IOException failure) {
      if (isPipe()) {
        Runtime.getRuntime().halt(CLOSED_PIPE);
      }
      throw failure;
    }
  }

  /** The failure's message depends on the locale, but only a pipe has no position. */
  private boolean isPipe() {
    try {
      return stream.getChannel().position() < 0;
    } catch (IOException cannotSeek) {
      return true;
    }
  }
}
