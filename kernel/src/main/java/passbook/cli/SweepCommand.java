package passbook.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import passbook.experiment.Benchmarks;
import passbook.experiment.MethodSet;
import passbook.experiment.Programs;
import passbook.experiment.Variant;
import passbook.experiment.VariantSweep;
import passbook.experiment.VariantSweeps;
import passbook.frontend.llvm.IrFiles;
import passbook.graph.Program;
import passbook.notebook.Passbook;
import passbook.scop.Scop;
import passbook.scop.detect.Scops;
import passbook.source.InputFiles;
import passbook.source.PassbookException;
import passbook.source.SourceText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "sweep",
    description = "Measure programs under variants of the compiler, against the default.",
    footer = {
      "%nExample:",
      "  passbook sweep --variant latest --variant inline,registers=4 --by reads"
    })
final class SweepCommand extends Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description =
          "A .bril file or a folder of them, to run; Java, classes or jrt:/..., to compile; or .ll or .c, for the zone passes. Default: the shipped benchmarks.")
  private @Nullable String file;

  @Option(
      names = "--variant",
      paramLabel = "CHOICES",
      description =
          "With commas between: a strategy, memory mode, CAS mode, feature or machine; colouring; registers=N; or the .java file of a pass. Give it once for each variant.")
  private final List<String> choices = new ArrayList<>();

  @Option(names = "--colouring", description = "Short for --variant colouring.")
  private boolean colouring;

  @Option(
      names = "--baseline",
      paramLabel = "CHOICES",
      description = "The variant that ratios are to. Default: the shipped compiler.")
  private @Nullable String baseline;

  @Option(
      names = "--by",
      paramLabel = "MEASURE",
      description = "What the wins and losses are about.")
  private @Nullable String measure;

  @Option(names = "--csv", paramLabel = "FILE", description = "Also save every count.")
  private @Nullable Path csv;

  @Option(
      names = "--picture",
      paramLabel = "FILE",
      description = "Also save the chart: .svg or .png.")
  private @Nullable Path picture;

  @Override
  public Integer call() {
    if (csv != null && !InputFiles.extension(csv.toString()).equals("csv")) {
      throw new PassbookException("--csv takes a name that ends in .csv, not '" + csv + "'");
    }
    if (choices.isEmpty() && !colouring) {
      throw new PassbookException("a sweep needs something to compare, as in --variant latest");
    }
    List<Variant> variants = new ArrayList<>();
    variants.add(baseline == null ? Variant.DEFAULT : VariantWords.read(baseline));
    choices.forEach(words -> variants.add(VariantWords.read(words)));
    if (colouring) {
      variants.add(Variant.COLOURING);
    }
    VariantSweep sweep = sweep(variants);
    if (csv != null) {
      sweep.save(csv);
    }
    sweep = measure == null ? sweep : sweep.by(measure);
    out().print(sweep);
    if (picture != null) {
      Passbook.picture(sweep).save(picture);
    }
    return sweep.isRight() ? Main.FINE : Main.FAULT;
  }

  private VariantSweep sweep(List<Variant> variants) {
    String extension = file == null ? "" : InputFiles.extension(file);
    if (file == null
        || extension.equals("bril")
        || (!file.startsWith("jrt:") && Files.isDirectory(InputFiles.path(file)))) {
      Benchmarks all =
          file == null ? Passbook.benchmarks() : Benchmarks.read(InputFiles.path(file));
      return showing(all.names().size(), progress -> VariantSweeps.over(all, variants, progress));
    } else if (extension.equals("ll") || extension.equals("c")) {
      List<Scop> scops = Scops.detect(IrFiles.read(SourceText.read(InputFiles.path(file)))).scops();
      return showing(scops.size(), progress -> VariantSweeps.over(scops, variants, progress));
    }
    Program program = Programs.read(file);
    MethodSet methods = new MethodSet(file, program, program.methods());
    return showing(
        methods.methods().size(), progress -> VariantSweeps.over(methods, variants, progress));
  }

  private VariantSweep showing(int steps, Function<Runnable, VariantSweep> work) {
    try (TerminalProgress progress =
        new TerminalProgress(err(), TerminalProgress.isTerminal(), steps)) {
      return work.apply(progress::advance);
    }
  }
}
