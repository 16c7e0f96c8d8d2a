package passbook.jupyter;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.dflib.jjava.jupyter.kernel.display.DisplayData;
import passbook.frontend.jvm.ClassSource;
import passbook.shell.Session;
import passbook.shell.Shell;
import passbook.source.Internal;
import passbook.source.SourceText;

/** A cell's way back to the kernel that runs it. Both halves are ready before any cell runs. */
@Internal
public final class KernelSession implements Session {
  private final CompletableFuture<Shell> shell;
  private final CompletableFuture<Output> output;

  public KernelSession(CompletableFuture<Shell> shell, CompletableFuture<Output> output) {
    this.shell = shell;
    this.output = output;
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
  public String display(Object value, String... mimeTypes) {
    String id = UUID.randomUUID().toString();
    Bundle bundle = Bundle.of(value, List.of(mimeTypes));
    output.join().display(withId(bundle, id), bundle.length());
    return id;
  }

  @Override
  public void updateDisplay(String id, Object value, String... mimeTypes) {
    output.join().update(withId(Bundle.of(value, List.of(mimeTypes)), id));
  }

  @Override
  public void interrupt(String reason) {
    shell.join().interrupt(reason);
  }

  private static DisplayData withId(Bundle bundle, String id) {
    DisplayData data = bundle.data();
    data.setDisplayId(id);
    return data;
  }
}
