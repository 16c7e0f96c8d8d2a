package passbook.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import passbook.experiment.Pipeline;
import passbook.graph.Method;
import passbook.graph.Program;
import passbook.graph.RefusedException;
import passbook.graph.Schedule;
import passbook.source.InputException;
import passbook.source.Interruption;
import passbook.source.PassbookException;
import passbook.view.Picture;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * A command that reports on each method of a file. One that is refused does not stop the others.
 */
abstract class MethodsCommand extends Subcommand {
  /** What a command has to say about one method, in either form. */
  record Report(boolean isFine, Supplier<String> text, Supplier<JsonObject> json) {}

  @Mixin private final CompileFlags flags = new CompileFlags();

  @Option(
      names = "--method",
      paramLabel = "M",
      description =
          "Only this method: a name, or one with a descriptor, as in 'binarySearch0([IIII)I'.")
  private @Nullable String only;

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  @Mixin private final PictureFlags pictures = new PictureFlags();

  abstract Report report(Schedule schedule);

  /** How to draw a method as the flags ask; empty if they ask for no picture. */
  abstract Optional<Function<Schedule, Picture>> painter(PictureFlags flags);

  @Override
  public Integer call() {
    Optional<Function<Schedule, Picture>> painter = painter(pictures);
    Program program = flags.program();
    List<Method> methods = methods(program);
    if (methods.isEmpty()) {
      err().println(flags.file() + " has no method with code");
    }
    JsonArray reported = new JsonArray();
    JsonArray refused = new JsonArray();
    boolean fine = true;
    for (Method method : methods) {
      if (out().checkError()) {
        break;
      }
      try {
        Schedule schedule = Pipeline.schedule(program.graph(method).orElseThrow(), flags.options());
        Report report = report(schedule);
        fine &= report.isFine();
        if (json) {
          reported.add(report.json().get());
        } else {
          out().println(report.text().get() + "\n");
        }
        if (painter.isPresent()) {
          savePicture(painter.get(), schedule, methods.size() > 1);
        }
      } catch (RefusedException refusal) {
        err().println(flags.file() + ": " + refusal.getMessage());
        refused.add(Json.with(Json.method(method), "reason", refusal.reason()));
      }
    }
    if (json) {
      out().println(Json.print(Json.of("methods", reported, "refused", refused)));
    }
    return fine && refused.isEmpty() ? Main.FINE : Main.FAULT;
  }

  /**
   * Among several methods, one that lacks what is to be drawn, such as a location, is passed over.
   */
  private void savePicture(
      Function<Schedule, Picture> painter, Schedule schedule, boolean isOneOfSeveral) {
    String method = schedule.graph().method().toString();
    Picture picture;
    try {
      picture = painter.apply(schedule);
    } catch (PassbookException unfit) {
      if (!isOneOfSeveral || unfit instanceof Interruption) {
        throw unfit;
      }
      err().println("no picture of " + method + ": " + unfit.getMessage());
      return;
    }
    pictures.save(picture, method, isOneOfSeveral, err());
  }

  private List<Method> methods(Program program) {
    List<Method> methods = named(program);
    if (pictures.isFocused() && methods.size() > 1) {
      throw new PassbookException(
          "--blocks and --read need one method, not "
              + methods.size()
              + "; choose it with --method");
    }
    return methods;
  }

  private List<Method> named(Program program) {
    try {
      return only == null ? program.methods() : program.find(only);
    } catch (PassbookException unknown) {
      throw new InputException(flags.file(), String.valueOf(unknown.getMessage()));
    }
  }
}
