package passbook.jupyter;

import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.dflib.jjava.jupyter.kernel.display.DisplayData;
import passbook.course.Credit;
import passbook.frontend.jvm.ClassSource;
import passbook.shell.Session;
import passbook.shell.Shell;
import passbook.source.SourceText;
import passbook.view.Display;
import passbook.view.Displays;

/** A cell's way back to the kernel that runs it. Both halves are ready before any cell runs. */
final class KernelSession implements Session {
  /** What the course's {@code nbgrader_config.py} looks for among a cell's outputs. */
  private static final String CREDIT_TYPE = "application/vnd.passbook.credit+json";

  private final CompletableFuture<Shell> shell;
  private final CompletableFuture<Output> output;

  KernelSession(CompletableFuture<Shell> shell, CompletableFuture<Output> output) {
    this.shell = shell;
    this.output = output;
  }

  /** A value as a picture if it has one, and always as text. */
  static DisplayData render(Object value) {
    Optional<Display> shown = Displays.of(value);
    DisplayData data =
        new DisplayData(shown.map(Display::text).orElseGet(() -> Shell.textOf(value)));
    shown.map(Display::html).ifPresent(data::putHTML);
    if (value instanceof Credit credit) {
      data.putData(CREDIT_TYPE, Map.of("earned", credit.earned(), "outOf", credit.outOf()));
    }
    return data;
  }

  @Override
  public ClassSource classes() {
    return shell.join().classes();
  }

  @Override
  public Optional<SourceText> cellOf(Class<?> type) {
    return shell.join().cellOf(type);
  }

  @Override
  public Optional<String> placeOf(StackTraceElement call) {
    return shell.join().placeOf(call);
  }

  @Override
  public void display(Object value) {
    output.join().display(render(value));
  }

  @Override
  public void interrupt(String reason) {
    shell.join().interrupt(reason);
  }

  @Override
  public Consumer<String> liveText() {
    String displayId = UUID.randomUUID().toString();
    AtomicBoolean shown = new AtomicBoolean();
    return text -> {
      DisplayData data = new DisplayData(text);
      data.setDisplayId(displayId);
      if (shown.getAndSet(true)) {
        output.join().update(data);
      } else {
        output.join().display(data);
      }
    };
  }
}
