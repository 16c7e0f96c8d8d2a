package passbook.shell;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import passbook.frontend.jvm.ClassSource;
import passbook.source.SourceText;

/** A shell with no notebook around it. */
public final class TestShell implements Session, AutoCloseable {
  final Shell shell =
      new Shell(this, List.of("java.util.*", "java.util.function.*", "passbook.shell.Session"));

  public Object run(String code) throws CellException {
    shell.resume();
    return shell.run(new SourceText("cell", code)).orElse(null);
  }

  public CellException failure(String code) {
    return catchThrowableOfType(CellException.class, () -> run(code));
  }

  @Override
  public ClassSource classes() {
    return shell.classes();
  }

  /** Lets a cell be interrupted at a point of its own choosing. */
  @Override
  public String display(Object value, String... mimeTypes) {
    shell.interrupt();
    return "";
  }

  @Override
  public void interrupt(String reason) {
    shell.interrupt(reason);
  }

  @Override
  public void updateDisplay(String id, Object value, String... mimeTypes) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void close() {
    shell.close();
  }
}
