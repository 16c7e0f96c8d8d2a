package passbook.shell;

import java.lang.reflect.Method;
import java.util.Map;
import jdk.jshell.execution.DirectExecutionControl;
import jdk.jshell.spi.ExecutionControl;
import jdk.jshell.spi.ExecutionControlProvider;
import jdk.jshell.spi.ExecutionEnv;
import passbook.shell.Worker.Outcome;

/** Runs snippets in this process, and keeps the value or exception that JShell would make text. */
final class Engine extends DirectExecutionControl implements ExecutionControlProvider {
  private final Worker worker;
  private Outcome outcome = Outcome.NOTHING;

  Engine(CellLoader loader, Worker worker) {
    super(loader.delegate());
    this.worker = worker;
  }

  /** How the last snippet ended. Taking it readies the engine for the next. */
  Outcome takeOutcome() {
    Outcome taken = outcome;
    outcome = Outcome.NOTHING;
    return taken;
  }

  @Override
  protected String invoke(Method body) {
    // "int a = f(), b = g();" comes as two calls, and the second must not follow a failure.
    if (outcome.thrown() == null) {
      outcome = worker.run(() -> body.invoke(null));
    }
    return "";
  }

  @Override
  public String name() {
    return "passbook";
  }

  @Override
  public ExecutionControl generate(ExecutionEnv environment, Map<String, String> parameters) {
    return this;
  }
}
