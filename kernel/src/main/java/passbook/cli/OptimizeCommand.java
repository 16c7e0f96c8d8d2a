package passbook.cli;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import passbook.experiment.code.OptimizedFile;
import passbook.source.FileKind;
import passbook.source.SourceText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "optimize",
    description =
        "Print a Java file with its loop nests generated anew, and reordered where that pays.",
    footer = {
      "%nWhat was done to each method, or why it was left alone, goes to standard error.",
      "%nExample:",
      "  passbook optimize datasets/LoopNests.java"
    })
final class OptimizeCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", description = "Java source.")
  private Path file = Path.of("");

  @Option(names = "--parallel", description = "Run the outermost parallel loops on all cores.")
  private boolean parallel;

  @Option(names = "--json", description = "Print JSON about each method, in place of the file.")
  private boolean json;

  @Override
  public Integer call() {
    SourceText source = SourceText.read(file);
    if (FileKind.of(source.name()) != FileKind.JAVA) {
      throw FileKind.unwanted(source.name(), ".java");
    }
    OptimizedFile result =
        TerminalProgress.during(err(), "Optimising", () -> OptimizedFile.of(source, parallel));
    if (json) {
      out()
          .println(
              Json.print(
                  Json.of(
                      "methods", result.methods().stream().map(OptimizeCommand::json).toList())));
      return Main.FINE;
    }
    out().print(result.text());
    for (OptimizedFile.Report report : result.methods()) {
      err()
          .println(
              file
                  + ":"
                  + report.line()
                  + ": "
                  + report.method().name()
                  + (report.rewritten() ? ": " : " is left as it was: ")
                  + String.join(" ", report.reasons()));
    }
    return Main.FINE;
  }

  private static JsonObject json(OptimizedFile.Report report) {
    return Json.of(
        "name", report.method().name(),
        "class", report.method().owner().replace('/', '.'),
        "descriptor", report.method().descriptor(),
        "line", report.line(),
        "rewritten", report.rewritten(),
        "reordered", report.reordered(),
        "reasons", report.reasons());
  }
}
