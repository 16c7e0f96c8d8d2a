package passbook.shell.runtime;

import java.lang.reflect.Method;
import java.util.Map;
import java.util.stream.Stream;
import jdk.jshell.execution.DirectExecutionControl;
import jdk.jshell.spi.ExecutionControl;
import jdk.jshell.spi.ExecutionControlProvider;
import jdk.jshell.spi.ExecutionEnv;
import passbook.shell.definitions.ShadowWrappers;
import passbook.shell.edit.Revisions;
import passbook.shell.runtime.Worker.Outcome;

/** Runs snippets in this process, and keeps the value or exception that JShell would make text. */
public final class SnippetEngine extends DirectExecutionControl
    implements ExecutionControlProvider {
  private final Revisions revisions;
  private final Worker worker;
  private final Variables variables;
  private final ShadowWrappers shadows;
  private Outcome outcome = Outcome.NOTHING;

  public SnippetEngine(
      CellLoader loader, Worker worker, Variables variables, ShadowWrappers shadows) {
    super(loader.delegate());
    this.revisions = loader.revisions();
    this.worker = worker;
    this.variables = variables;
    this.shadows = shadows;
  }

  /** How the last snippet ended. Taking it readies the engine for the next. */
  public Outcome takeOutcome() {
    shadows.endForecasts();
    variables.carryOver();
    Outcome taken = outcome;
    outcome = Outcome.NOTHING;
    return taken;
  }

  @Override
  public void load(ClassBytecodes[] classes)
      throws ClassInstallException, NotImplementedException, EngineTerminationException {
    super.load(asDeclared(classes));
    shadows.endForecasts();
    Stream.of(classes).forEach(shadows::notice);
    Stream.of(classes).forEach(variables::notice);
  }

  @Override
  public void redefine(ClassBytecodes[] classes) throws ClassInstallException {
    if (!revisions.revise(asDeclared(classes))) {
      Stream.of(classes).forEach(shadows::forecast);
      throw new ClassInstallException("a new wrapper is needed", new boolean[classes.length]);
    }
  }

  private ClassBytecodes[] asDeclared(ClassBytecodes[] classes) {
    return Stream.of(classes).map(variables::withVolatiles).toArray(ClassBytecodes[]::new);
  }

  @Override
  protected String invoke(Method body) {
    variables.carryOver();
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
