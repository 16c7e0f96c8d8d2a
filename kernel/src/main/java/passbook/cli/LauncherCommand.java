package passbook.cli;

import java.util.List;
import java.util.concurrent.Callable;
import passbook.source.PassbookException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Unmatched;

/** A command that the {@code ./passbook} script carries out. The jar holds only its help. */
abstract class LauncherCommand implements Callable<Integer> {
  @Unmatched List<String> passedOn = List.of();

  @Override
  public Integer call() {
    throw new PassbookException(
        "This command needs the ./passbook script of a checkout. With the jar alone, run"
            + " 'java -jar passbook.jar install' and start your own Jupyter.");
  }

  @Command(
      name = "lab",
      customSynopsis = "passbook lab [JUPYTER ARGS]",
      description = "Sets up, then opens JupyterLab on the notebooks.",
      footer = {"%nExample:", "  passbook lab --no-browser --port 8899"})
  static final class Lab extends LauncherCommand {}

  @Command(
      name = "test",
      customSynopsis = "passbook test [MAVEN ARGS]",
      description = "Sets up, then runs every test.",
      footer = {"%nExample:", "  passbook test -DskipITs"})
  static final class Test extends LauncherCommand {}

  @Command(
      name = "regenerate",
      customSynopsis = "passbook regenerate course [--check] [LESSON...] | gallery",
      description =
          "Makes the students' notebooks from the instructor's, or draws the manual's gallery.",
      footer = {"%nExample:", "  passbook regenerate course 03"})
  static final class Regenerate extends LauncherCommand {}

  @Command(
      name = "bench",
      customSynopsis = "passbook bench [NAME...]",
      description =
          "Measures Passbook against Graal, Polly and IJava, and exits with 1 if a target is missed.",
      footer = {"%nExample:", "  passbook bench schedule"})
  static final class Bench extends LauncherCommand {}
}
