package passbook.jupyter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import org.dflib.jjava.jupyter.messages.Message;
import org.jspecify.annotations.Nullable;
import passbook.source.Interruption;

/** A cell's standard input: a prompt in the notebook for each line. */
final class Input extends InputStream {
  /** What Jupyter's consoles send for Ctrl-D. */
  private static final String END_OF_INPUT = "\u0004";

  private final Wire wire;
  private final Output output;
  private final Executor asker;
  private volatile @Nullable Message<?> request;
  private volatile ByteBuffer line = ByteBuffer.allocate(0);

  Input(Wire wire, Output output, Executor asker) {
    this.wire = wire;
    this.output = output;
    this.asker = asker;
  }

  /** Prompts on behalf of a request from now on. With none, the input is empty. */
  void attach(@Nullable Message<?> next) {
    request = next;
    line = ByteBuffer.allocate(0);
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public synchronized int read(byte[] into, int offset, int length) throws IOException {
    Objects.checkFromIndexSize(offset, length, into.length);
    ByteBuffer source = line;
    if (length > 0 && !source.hasRemaining()) {
      Optional<String> answer = ask().filter(text -> !text.equals(END_OF_INPUT));
      if (answer.isEmpty()) {
        return -1;
      }
      source = UTF_8.encode(answer.get() + "\n");
      line = source;
    }
    int count = Math.min(length, source.remaining());
    source.get(into, offset, count);
    return count;
  }

  @Override
  public int available() {
    return line.remaining();
  }

  private Optional<String> ask() throws IOException {
    Message<?> asking = request;
    if (asking == null) {
      return Optional.empty();
    }
    FutureTask<Optional<String>> answer =
        new FutureTask<>(
            () -> {
              output.flush();
              return wire.readLine(asking, () -> asking.equals(request));
            });
    asker.execute(answer);
    try {
      return answer.get();
    } catch (InterruptedException interrupted) {
      // Not an IOException, which a Scanner would take for the end of its input for ever.
      Thread.currentThread().interrupt();
      throw new Interruption();
    } catch (ExecutionException failure) {
      throw new IOException("cannot read from the notebook", failure);
    }
  }
}
