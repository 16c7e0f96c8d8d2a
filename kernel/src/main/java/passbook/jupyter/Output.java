package passbook.jupyter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import org.dflib.jjava.jupyter.kernel.display.DisplayData;
import org.dflib.jjava.jupyter.messages.Message;
import org.dflib.jjava.jupyter.messages.publish.PublishStream.StreamType;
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
  private static final long SLOWEST_BATCH_MILLIS = 1_000;
  private static final int LINES_A_BATCH = 500;

  private final Wire wire;
  private final Object sending = new Object();
  private final Backlog queued = new Backlog();
  private final Map<StreamType, StringBuilder> texts = new EnumMap<>(StreamType.class);
  private StreamType textStream = StreamType.OUT;
  private @Nullable Message<?> request;
  private int lines;
  private int characters;
  private int displays;
  private long displayedCharacters;
  private boolean displaysAreCut;
  private int streamChanges;
  private int linesSent;
  private @Nullable Object newestId;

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
    linesSent = 0;
    newestId = null;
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

  synchronized void display(DisplayData data, long length) {
    newestId = data.getDisplayId();
    if (displays < MAX_DISPLAYS && displayedCharacters < MAX_DISPLAYED_CHARACTERS) {
      displays++;
      displayedCharacters += length;
      queueText();
      Message<?> parent = request;
      if (parent != null) {
        queued.display(parent, data);
        notifyAll();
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

  /**
   * Whether a value is the id that {@code display} has just returned, which is not worth showing.
   */
  @SuppressWarnings("ReferenceEquality") // An equal text may be one that the user asked to see.
  synchronized boolean isNewestId(Object value) {
    return value == newestId;
  }

  /** Replaces what was displayed under the same display id. */
  synchronized void update(DisplayData data) {
    Message<?> parent = request;
    if (parent != null) {
      queued.update(parent, data);
      notifyAll();
    }
  }

  /** Sends all that has been added. */
  void flush() {
    send(Integer.MAX_VALUE);
  }

  /** Sends one more batch and drops the rest, so that the page shows an interrupt at once. */
  void dropBacklog() {
    synchronized (sending) {
      Backlog.Portion last;
      synchronized (this) {
        last = take(LINES_A_BATCH);
        if (!queued.isEmpty()) {
          queued.clear();
          note("the cell was stopped, and the output that the page had yet to show is dropped");
        }
      }
      last.messages().forEach(message -> message.accept(wire));
    }
  }

  private void send(int mostLines) {
    synchronized (sending) {
      take(mostLines).messages().forEach(message -> message.accept(wire));
    }
  }

  /** Sends output as it comes, until this thread is interrupted. */
  void pump() {
    while (!Thread.currentThread().isInterrupted()) {
      try {
        awaitOutput();
        // For each batch the page draws all of the cell's text again, so batches grow rarer.
        long waited = 0;
        do {
          Thread.sleep(BATCH_MILLIS);
          waited += BATCH_MILLIS;
        } while (waited < pause());
        send(LINES_A_BATCH);
      } catch (InterruptedException closing) {
        Thread.currentThread().interrupt();
      } catch (OutOfMemoryError full) {
        // A cell has filled the heap and is about to fail; later cells still need this thread.
      }
    }
  }

  private synchronized long pause() {
    return Math.min(SLOWEST_BATCH_MILLIS, linesSent / 2);
  }

  private synchronized void awaitOutput() throws InterruptedException {
    while (queued.isEmpty() && texts.isEmpty()) {
      wait();
    }
  }

  private synchronized Backlog.Portion take(int mostLines) {
    queueText();
    Backlog.Portion taken = queued.take(mostLines);
    linesSent += taken.lines();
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
            queued.print(parent, type, text.toString());
          }
        });
    texts.clear();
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
