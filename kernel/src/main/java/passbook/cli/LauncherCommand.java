package passbook.cli;

import java.util.List;
import passbook.source.PassbookException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Unmatched;

/** A command that the {@code ./passbook} script carries out. The jar holds only its help. */
abstract class LauncherCommand extends Subcommand {
  @Unmatched List<String> passedOn = List.of();

  @Override
  public Integer call() {
    throw new PassbookException(
        "This command needs Passbook's sources: run it as ./passbook in a checkout."
            + alternative());
  }

  /** What someone who has only the jar can do instead. */
  String alternative() {
    return "";
  }

  @Command(
      name = "lab",
      customSynopsis = "passbook lab [JUPYTER ARGS]",
      description = "Set up, then open JupyterLab on your copies of the lessons, in work/.",
      footer = {"%nExample:", "  passbook lab --no-browser --port 8899"})
  static final class Lab extends LauncherCommand {
    @Override
    String alternative() {
      return "\nWith the jar alone, run:"
          + "\n  java -jar passbook.jar install"
          + "\n  java -jar passbook.jar course compilers"
          + "\n  jupyter lab compilers";
    }
  }

  @Command(
      name = "test",
      customSynopsis = "passbook test [MAVEN ARGS]",
      description = "Set up, then run every test.",
      footer = {"%nExample:", "  passbook test -DskipITs"})
  static final class Test extends LauncherCommand {}

  @Command(
      name = "regenerate",
      customSynopsis = "passbook regenerate course [--check] [LESSON...] | gallery",
      description =
          "Make the students' notebooks from the instructor's, or draw the manual's gallery.",
      footer = {"%nExample:", "  passbook regenerate course 03"})
  static final class Regenerate extends LauncherCommand {}

  @Command(
      name = "bench",
      customSynopsis = "passbook bench [NAME...]",
      description =
          "Measure Passbook against Graal, Polly and IJava, and exit with 1 if a target is missed.",
      footer = {"%nExample:", "  passbook bench schedule"})
  static final class Bench extends LauncherCommand {}
}
