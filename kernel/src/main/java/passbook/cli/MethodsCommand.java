package passbook.cli;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import passbook.experiment.Options;
import passbook.experiment.Pipeline;
import passbook.graph.Method;
import passbook.graph.Program;
import passbook.graph.RefusedException;
import passbook.graph.Schedule;
import passbook.source.InputException;
import passbook.source.PassbookException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/**
 * A command that reports on each method of a file. One that is refused does not stop the others.
 */
abstract class MethodsCommand implements Callable<Integer> {
  /** What a command has to say about one method, in either form. */
  record Report(boolean isFine, Supplier<String> text, Supplier<JsonObject> json) {}

  @Spec private @Nullable CommandSpec spec;

  @Mixin private final CompileFlags flags = new CompileFlags();

  @Option(
      names = "--method",
      paramLabel = "M",
      description =
          "Only this method: a name, or one with a descriptor, as in 'binarySearch0([IIII)I'.")
  private @Nullable String only;

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  abstract Report report(Schedule schedule);

  Options options() {
    return flags.options();
  }

  @Override
  public Integer call() {
    PrintWriter out = requireNonNull(spec).commandLine().getOut();
    Program program = flags.program();
    JsonArray reported = new JsonArray();
    JsonArray refused = new JsonArray();
    boolean fine = true;
    for (Method method : methods(program)) {
      try {
        Report report =
            report(Pipeline.schedule(program.graph(method).orElseThrow(), flags.options()));
        fine &= report.isFine();
        if (json) {
          reported.add(report.json().get());
        } else {
          out.println(report.text().get() + "\n");
        }
      } catch (RefusedException refusal) {
        spec.commandLine().getErr().println(flags.file() + ": " + refusal.getMessage());
        refused.add(Json.with(Json.method(method), "reason", refusal.reason()));
      }
    }
    if (json) {
      out.println(Json.print(Json.of("methods", reported, "refused", refused)));
    }
    return fine && refused.isEmpty() ? Main.FINE : Main.FAULT;
  }

  private List<Method> methods(Program program) {
    try {
      return only == null ? program.methods() : program.find(only);
    } catch (PassbookException unknown) {
      throw new InputException(flags.file(), String.valueOf(unknown.getMessage()));
    }
  }
}
