package passbook.notebook;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import passbook.ir.IrFunction;
import passbook.ir.IrModule;
import passbook.ir.IrNames;
import passbook.scop.Granularity;
import passbook.scop.Scop;
import passbook.scop.detect.Detection;
import passbook.scop.detect.Scops;
import passbook.shell.Heartbeat;
import passbook.source.InputException;
import passbook.source.PassbookException;
import passbook.source.SourceText;

/** Finds the SCoP that a cell asks for, or says why there is none. */
final class ScopChoice {
  private ScopChoice() {}

  static SourceText text(String text) {
    if (text.matches("(?i)[^\n;]+\\.(ll|c)")) {
      throw new PassbookException(
          "scop takes the text of LLVM IR; for a file, pass dataset(NAME) or SourceText.read(Path.of(NAME))");
    }
    if (text.matches("[\\w.$]+")) {
      throw new PassbookException(
          "scop takes the text of LLVM IR; for a Java method, write scop(graph(\"" + text + "\"))");
    }
    return new SourceText("IR", text);
  }

  /** The module with only one of its functions. */
  static IrModule narrow(IrModule module, String name) {
    Optional<IrFunction> function = module.function(name.replaceFirst("^@", ""));
    if (function.isEmpty()) {
      String names = module.functions().stream().map(IrFunction::name).collect(joining(", "));
      throw new InputException(
          module.name(),
          "there is no function " + name + "; it defines " + (names.isEmpty() ? "none" : names));
    }
    return new IrModule(module.name(), List.of(function.get()));
  }

  static Detection detect(IrModule module, Granularity... granularity) {
    if (granularity.length > 1) {
      throw new PassbookException("choose one granularity, not " + granularity.length);
    }
    return Heartbeat.inCell(
        "Finding SCoPs",
        () ->
            granularity.length == 0 ? Scops.detect(module) : Scops.detect(module, granularity[0]));
  }

  static Scop first(IrModule module, Granularity... granularity) {
    Detection detection = detect(module, granularity);
    if (detection.scops().isEmpty()) {
      String why =
          module.functions().isEmpty()
              ? ", since no function is defined"
              : "\n" + detection.explanation();
      throw new InputException(module.name(), "there is no SCoP" + why);
    }
    Scop first = detection.scops().get(0);
    return first.leavingOut(
        module.functions().stream()
            .filter(function -> function != first.function() && !function.loops().isEmpty())
            .map(
                function ->
                    "the function "
                        + (function.source().isPresent()
                            ? function.name()
                            : IrNames.global(function.name()))
                        + ", since scop takes the first SCoP; scops lists them all")
            .toList());
  }
}
