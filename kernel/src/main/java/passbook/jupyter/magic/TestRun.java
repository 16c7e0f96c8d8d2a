package passbook.jupyter.magic;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import passbook.course.Credit;
import passbook.shell.Shell;

/** One run of a class of tests on the JUnit Platform. */
final class TestRun implements TestExecutionListener {
  private final List<Result> results = new ArrayList<>();
  private final Map<String, String> prefixes = new HashMap<>();

  /** The tests and test methods that were found, and have been neither started nor skipped. */
  private final Set<UniqueId> unreached = new HashSet<>();

  /**
   * How a test ended, or a class or a parameterised method that could not run its tests.
   *
   * @param method the name of its method; empty for a class
   * @param skipped why it was disabled or gave up
   */
  record Result(String name, String method, Optional<String> skipped, Optional<Throwable> thrown) {}

  private TestRun() {}

  /** Runs the tests of a class and of the classes in it, on this thread. */
  static TestRun of(Class<?> tests) {
    Stream<Class<?>> staticMembers =
        Stream.of(tests.getDeclaredClasses())
            .filter(member -> Modifier.isStatic(member.getModifiers()))
            .filter(member -> !Modifier.isAbstract(member.getModifiers()));
    TestRun run = new TestRun();
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(
                    Stream.concat(Stream.of(tests), staticMembers)
                        .map(DiscoverySelectors::selectClass)
                        .toList())
                .enableImplicitConfigurationParameters(false)
                // Otherwise a private test, or one that returns a value, would be passed over.
                .configurationParameter(
                    "junit.platform.discovery.issue.severity.critical", "WARNING")
                .build(),
            run);
    return run;
  }

  List<Result> results() {
    return List.copyOf(results);
  }

  /** The tests that passed, out of all but the skipped. Those that a failure kept back count. */
  Credit credit() {
    List<Result> counted = results.stream().filter(result -> result.skipped().isEmpty()).toList();
    long passed = counted.stream().filter(result -> result.thrown().isEmpty()).count();
    return new Credit(passed, counted.size() + unreached.size());
  }

  @Override
  public void testPlanExecutionStarted(TestPlan plan) {
    plan.getRoots().stream()
        .flatMap(root -> plan.getDescendants(root).stream())
        .filter(test -> plan.getChildren(test).isEmpty())
        .forEach(test -> unreached.add(test.getUniqueIdObject()));
  }

  @Override
  public void executionStarted(TestIdentifier test) {
    unreached.remove(test.getUniqueIdObject());
    if (test.isContainer() && test.getParentId().isPresent()) {
      String name = nameOf(test);
      prefixes.put(test.getUniqueId(), name.isEmpty() ? "" : name + " > ");
    }
  }

  @Override
  public void executionSkipped(TestIdentifier test, String reason) {
    // JUnit's own reason spells out the class that JShell made up.
    add(
        test,
        Optional.of(reason.endsWith(" is @Disabled") ? "@Disabled" : reason),
        Optional.empty());
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    Optional<Throwable> thrown = result.getThrowable();
    if (result.getStatus() == TestExecutionResult.Status.ABORTED) {
      add(test, Optional.of(thrown.map(Throwable::getMessage).orElse("")), Optional.empty());
    } else if (test.isTest() || thrown.isPresent()) {
      add(test, Optional.empty(), thrown);
    }
  }

  private void add(TestIdentifier test, Optional<String> skipped, Optional<Throwable> thrown) {
    // A skipped class takes all its tests out of the count, and a failed one's result is one test.
    unreached.stream()
        .filter(id -> id.hasPrefix(test.getUniqueIdObject()))
        .limit(skipped.isPresent() ? Long.MAX_VALUE : 1)
        .toList()
        .forEach(unreached::remove);
    String method =
        test.getSource().orElse(null) instanceof MethodSource source ? source.getMethodName() : "";
    String name = nameOf(test);
    results.add(new Result(name.isEmpty() ? "the cell" : name, method, skipped, thrown));
  }

  /** The engine and the class around the cell are ours, so their names are left out. */
  private String nameOf(TestIdentifier test) {
    String own = Shell.textOf(test.getDisplayName());
    return test.getParentId().isEmpty() || own.equals(Shell.CELL_CLASS)
        ? ""
        : prefixes.getOrDefault(test.getParentId().get(), "") + own;
  }
}
