package passbook.jupyter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.dflib.jjava.jupyter.kernel.display.DisplayData;
import org.dflib.jjava.jupyter.kernel.display.mime.MIMEType;
import org.dflib.jjava.jupyter.messages.Message;
import org.dflib.jjava.jupyter.messages.publish.PublishDisplayData;
import org.dflib.jjava.jupyter.messages.publish.PublishStream;
import org.dflib.jjava.jupyter.messages.publish.PublishStream.StreamType;
import org.dflib.jjava.jupyter.messages.publish.PublishUpdateDisplayData;
import org.jspecify.annotations.Nullable;

/**
 * What cells print and display. Any thread adds to it, and the kernel's threads send it on in order
 * and in batches. It goes under the cell that ran last, up to a limit for each cell.
 */
final class Output {
  static final int MAX_LINES = 100_000;
  static final int MAX_CHARACTERS = 5_000_000;
  static final int MAX_DISPLAYS = 1_000;
  private static final int MAX_DISPLAYED_CHARACTERS = 30_000_000;

  /** Each change of stream costs a message. Past this many, each batch has one for each stream. */
  private static final int MAX_STREAM_CHANGES = 500;

  private static final long BATCH_MILLIS = 50;

  private final Wire wire;
  private final Object sending = new Object();
  private final List<Runnable> queued = new ArrayList<>();
  private final Map<StreamType, StringBuilder> texts = new EnumMap<>(StreamType.class);
  private StreamType textStream = StreamType.OUT;
  private @Nullable Message<?> request;
  private int lines;
  private int characters;
  private int displays;
  private long displayedCharacters;
  private boolean displaysAreCut;
  private int streamChanges;

  Output(Wire wire) {
    this.wire = wire;
  }

  /** Sends later output to a request's cell, or nowhere if there is none. */
  synchronized void begin(@Nullable Message<?> next) {
    queueText();
    request = next;
    lines = 0;
    characters = 0;
    displays = 0;
    displayedCharacters = 0;
    displaysAreCut = false;
    streamChanges = 0;
  }

  PrintStream stream(StreamType type) {
    return new PrintStream(new Decoder(type), false, UTF_8) {
      /** A cell's try-with-resources must not silence the cells after it. */
      @Override
      public void close() {}
    };
  }

  synchronized void print(StreamType type, CharSequence more) {
    if (isFull()) {
      return;
    }
    int length = 0;
    while (length < more.length() && !isFull()) {
      lines += more.charAt(length++) == '\n' ? 1 : 0;
      characters++;
    }
    append(type, more.subSequence(0, length));
    if (isFull()) {
      note(
          String.format(
              Locale.ROOT,
              "output is cut here: a cell may print %,d lines or %,d characters",
              MAX_LINES,
              MAX_CHARACTERS));
    }
  }

  /** A remark from the kernel. It avoids standard error, which graders count as a failure. */
  synchronized void note(String remark) {
    queueText();
    append(StreamType.OUT, (isFull() ? "\n" : "") + "Note: " + remark + "\n");
  }

  synchronized void display(DisplayData data) {
    if (displays < MAX_DISPLAYS && displayedCharacters < MAX_DISPLAYED_CHARACTERS) {
      displays++;
      displayedCharacters += length(data, MIMEType.TEXT_PLAIN) + length(data, MIMEType.TEXT_HTML);
      queueText();
      Message<?> parent = request;
      if (parent != null) {
        queue(() -> wire.publish(parent, new PublishDisplayData(data)));
      }
    } else if (!displaysAreCut) {
      displaysAreCut = true;
      note(
          String.format(
              Locale.ROOT,
              "output is cut here: a cell may display %,d values or %,d characters",
              MAX_DISPLAYS,
              MAX_DISPLAYED_CHARACTERS));
    }
  }

  /** Replaces what was displayed under the same display id. */
  synchronized void update(DisplayData data) {
    Message<?> parent = request;
    if (parent != null) {
      queue(() -> wire.publish(parent, new PublishUpdateDisplayData(data)));
    }
  }

  /** Sends all that has been added. */
  void flush() {
    synchronized (sending) {
      take().forEach(Runnable::run);
    }
  }

  /** Sends output as it comes, until this thread is interrupted. */
  void pump() {
    while (!Thread.currentThread().isInterrupted()) {
      try {
        awaitOutput();
        Thread.sleep(BATCH_MILLIS);
        flush();
      } catch (InterruptedException closing) {
        Thread.currentThread().interrupt();
      } catch (OutOfMemoryError full) {
        // A cell has filled the heap and is about to fail; later cells still need this thread.
      }
    }
  }

  private synchronized void awaitOutput() throws InterruptedException {
    while (queued.isEmpty() && texts.isEmpty()) {
      wait();
    }
  }

  private synchronized List<Runnable> take() {
    queueText();
    List<Runnable> taken = List.copyOf(queued);
    queued.clear();
    return taken;
  }

  private boolean isFull() {
    return lines >= MAX_LINES || characters >= MAX_CHARACTERS;
  }

  private synchronized void append(StreamType type, CharSequence more) {
    if (type != textStream && streamChanges++ < MAX_STREAM_CHANGES) {
      queueText();
    }
    textStream = type;
    texts.computeIfAbsent(type, unused -> new StringBuilder()).append(more);
    notifyAll();
  }

  private void queueText() {
    Message<?> parent = request;
    texts.forEach(
        (type, text) -> {
          if (parent != null && !text.isEmpty()) {
            PublishStream batch = new PublishStream(type, text.toString());
            queue(() -> wire.publish(parent, batch));
          }
        });
    texts.clear();
  }

  private static int length(DisplayData data, MIMEType type) {
    return data.getData(type) instanceof String text ? text.length() : 0;
  }

  private synchronized void queue(Runnable send) {
    queued.add(send);
    notifyAll();
  }

  /** Turns bytes back into text, holding on to a character until all of its bytes have come. */
  private final class Decoder extends OutputStream {
    private final StreamType type;
    private final CharsetDecoder utf8 =
        UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
    private ByteBuffer held = ByteBuffer.allocate(0);

    Decoder(StreamType type) {
      this.type = type;
    }

    @Override
    public void write(int oneByte) {
      write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      held =
          ByteBuffer.allocate(held.remaining() + length)
              .put(held)
              .put(bytes, offset, length)
              .flip();
      CharBuffer decoded = CharBuffer.allocate(held.remaining());
      utf8.decode(held, decoded, false);
      print(type, decoded.flip());
    }
  }
}
