package passbook.jupyter;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.dflib.jjava.jupyter.kernel.display.DisplayData;
import org.dflib.jjava.jupyter.messages.Message;
import org.dflib.jjava.jupyter.messages.publish.PublishDisplayData;
import org.dflib.jjava.jupyter.messages.publish.PublishStream;
import org.dflib.jjava.jupyter.messages.publish.PublishStream.StreamType;
import org.dflib.jjava.jupyter.messages.publish.PublishUpdateDisplayData;

/**
 * Output that waits to be sent. A page draws far more slowly than a loop prints, and shows that a
 * cell has stopped only once it has drawn all that came before. So a running cell's output leaves
 * in portions, which are measured in lines. {@link Output} does the locking.
 */
final class Backlog {
  private static final int LINE_WIDTH = 200;
  private static final int LINES_A_DISPLAY = 50;

  private sealed interface Item {}

  private record Text(Message<?> request, StreamType stream, String text) implements Item {}

  private record Shown(Message<?> request, DisplayData data, boolean isUpdate) implements Item {}

  /** Some messages to publish, and the lines that they count as. */
  record Portion(List<Consumer<Wire>> messages, int lines) {}

  private final Deque<Item> items = new ArrayDeque<>();

  void print(Message<?> request, StreamType stream, String text) {
    if (items.peekLast() instanceof Text last
        && last.request() == request
        && last.stream() == stream) {
      items.removeLast();
      items.add(new Text(request, stream, last.text() + text));
    } else {
      items.add(new Text(request, stream, text));
    }
  }

  void display(Message<?> request, DisplayData data) {
    items.add(new Shown(request, data, false));
  }

  /** Nobody would see an earlier update that is still waiting. */
  void update(Message<?> request, DisplayData data) {
    items.removeIf(
        item ->
            item instanceof Shown old
                && old.isUpdate()
                && old.data().getDisplayId().equals(data.getDisplayId()));
    items.add(new Shown(request, data, true));
  }

  boolean isEmpty() {
    return items.isEmpty();
  }

  void clear() {
    items.clear();
  }

  /** The oldest output, up to about so many lines. */
  Portion take(int most) {
    List<Consumer<Wire>> messages = new ArrayList<>();
    int lines = 0;
    while (lines < most && !items.isEmpty()) {
      Item next = items.remove();
      if (next instanceof Shown shown && shown.isUpdate()) {
        messages.add(
            wire -> wire.publish(shown.request(), new PublishUpdateDisplayData(shown.data())));
      } else if (next instanceof Shown shown) {
        messages.add(wire -> wire.publish(shown.request(), new PublishDisplayData(shown.data())));
        lines += LINES_A_DISPLAY;
      } else if (next instanceof Text whole) {
        String text = whole.text();
        int end = 0;
        for (; end < text.length() && lines < most; lines++) {
          end = endOfLine(text, end);
        }
        PublishStream part = new PublishStream(whole.stream(), text.substring(0, end));
        messages.add(wire -> wire.publish(whole.request(), part));
        if (end < text.length()) {
          items.addFirst(new Text(whole.request(), whole.stream(), text.substring(end)));
        }
      }
    }
    return new Portion(messages, lines);
  }

  /** A long line counts as several. */
  private static int endOfLine(String text, int start) {
    int end = start;
    while (end < text.length() && end - start < LINE_WIDTH && text.charAt(end) != '\n') {
      end++;
    }
    return end < text.length() ? end + Character.charCount(text.codePointAt(end)) : end;
  }
}
