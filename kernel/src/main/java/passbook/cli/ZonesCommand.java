package passbook.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.experiment.JavaScops;
import passbook.experiment.Programs;
import passbook.experiment.ZonePipeline;
import passbook.frontend.llvm.IrFiles;
import passbook.notebook.Passbook;
import passbook.scop.Granularity;
import passbook.scop.Jscop;
import passbook.scop.Scop;
import passbook.scop.detect.Detection;
import passbook.scop.detect.Scops;
import passbook.source.FileKind;
import passbook.source.PassbookException;
import passbook.source.SourceText;
import passbook.verify.scop.ScopVerdict;
import passbook.view.Picture;
import passbook.zone.Improvement;
import passbook.zone.PassResult;
import passbook.zone.ZoneOptions;
import passbook.zone.ZonePass;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "zones",
    description = "Print each SCoP's statements, and what the zone passes make of them.",
    footer = {
      "%nThe kinds of picture are chart (the default) and scop, both after the passes; compare, before and after them; and passes, one for each.",
      "%nExample:",
      "  passbook zones datasets/jacobi-1d.ll --passes optree"
    })
final class ZonesCommand extends Subcommand {
  private enum PictureKind {
    CHART,
    SCOP,
    COMPARE,
    PASSES
  }

  @Parameters(
      paramLabel = "FILE",
      description = "Java (.java, .class), C (.c), or LLVM IR as text (.ll).")
  private Path file = Path.of("");

  @Option(
      names = "--passes",
      paramLabel = "LIST",
      description =
          "Passes in order, with commas between, or none. Default: simplify,optree,delicm,simplify.")
  private @Nullable String passes;

  @Option(
      names = "--granularity",
      paramLabel = "KIND",
      description = "bb, or scalar-indep (default).")
  private Granularity granularity = Granularity.SCALAR_INDEP;

  @Option(
      names = "--jscop",
      paramLabel = "FILE",
      description = "Apply an edited JSCoP file before the passes.")
  private @Nullable Path jscop;

  @Option(
      names = "--budget",
      paramLabel = "N",
      description = "The isl operations that a pass may spend; 0 for no limit.")
  private @Nullable Long budget;

  @Option(
      names = "--normalize-phi",
      negatable = true,
      description = "Count a PHI as the value that flows into it. On unless --like-polly.")
  private @Nullable Boolean normalizePhi;

  @Option(
      names = "--like-polly",
      description = "Start from the behaviour and defaults of Polly 14.")
  private boolean likePolly;

  @Option(
      names = "--with",
      split = ",",
      paramLabel = "NAME",
      description = "Switch improvements on: ${COMPLETION-CANDIDATES}.")
  private final List<Improvement> switchedOn = new ArrayList<>();

  @Option(
      names = "--without",
      split = ",",
      paramLabel = "NAME",
      description = "Switch improvements off.")
  private final List<Improvement> switchedOff = new ArrayList<>();

  @Option(
      names = "--verify",
      description =
          "Prove each result for all sizes, and run it against the LLVM code; exit with 1 if they may differ.")
  private boolean verify;

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  @Mixin private final CFlags compiler = new CFlags();

  @Mixin private final PictureFlags pictures = new PictureFlags();

  @Override
  public Integer call() {
    Optional<PictureKind> pictureKind = pictureKind();
    List<ZonePass> chosen = passes();
    ZoneOptions options = options();
    Detection detection = during("Finding SCoPs", this::detect);
    List<Scop> scops =
        jscop == null || detection.scops().isEmpty()
            ? detection.scops()
            : edited(detection.scops(), SourceText.read(jscop));
    List<ZonesReport.Run> runs = new ArrayList<>();
    for (int index = 0; index < scops.size(); index++) {
      Scop scop = scops.get(index);
      Scop original = detection.scops().get(index);
      String name = scop.function().name();
      List<PassResult> results =
          during("Running the passes on " + name, () -> ZonePipeline.run(scop, chosen, options));
      Optional<ScopVerdict> verdict =
          verify
              ? Optional.of(
                  during("Verifying " + name, () -> ZonePipeline.verify(original, scop, results)))
              : Optional.empty();
      runs.add(new ZonesReport.Run(scop, results, verdict));
    }
    ZonesReport report = new ZonesReport(file.toString(), runs, detection.rejections());
    out().print(json ? Json.print(report.json()) + "\n" : report.text());
    pictureKind.ifPresent(kind -> savePictures(kind, runs));
    return report.hasDifference() ? Main.FAULT : Main.FINE;
  }

  private <T> T during(String label, Supplier<T> work) {
    return TerminalProgress.during(err(), label, work);
  }

  private Detection detect() {
    FileKind kind = FileKind.of(file.toString());
    return (kind == FileKind.JAVA || kind == FileKind.CLASS) && compiler.words().isEmpty()
        ? JavaScops.detect(Programs.read(file.toString()), file.toString(), granularity)
        : Scops.detect(IrFiles.read(SourceText.read(file), compiler.words()), granularity);
  }

  private Optional<PictureKind> pictureKind() {
    if (pictures.isFocused()) {
      throw new PassbookException("a SCoP's picture has no blocks or reads to focus on");
    }
    return pictures.kind(PictureKind.CHART);
  }

  private void savePictures(PictureKind kind, List<ZonesReport.Run> runs) {
    List<Map.Entry<String, Picture>> drawn = runs.stream().flatMap(run -> draw(kind, run)).toList();
    drawn.forEach(
        entry -> pictures.save(entry.getValue(), entry.getKey(), drawn.size() > 1, err()));
    if (drawn.isEmpty()) {
      err()
          .println(
              "no picture saved: there is no " + (runs.isEmpty() ? "SCoP" : "pass") + " to draw");
    }
  }

  /** The pictures of one SCoP, each with a name for its file. */
  private Stream<Map.Entry<String, Picture>> draw(PictureKind kind, ZonesReport.Run run) {
    String name = run.scop().function().name();
    return switch (kind) {
      case CHART ->
          Stream.of(
              Map.entry(name, Passbook.chart(ZonePipeline.zones(run.last(), options()), Map.of())));
      case SCOP -> Stream.of(Map.entry(name, Passbook.picture(run.last())));
      case COMPARE -> Stream.of(Map.entry(name, Passbook.compare(run.scop(), run.last())));
      case PASSES ->
          run.results().stream()
              .map(result -> Map.entry(name + "-" + result.name(), Passbook.picture(result)));
    };
  }

  private List<Scop> edited(List<Scop> scops, SourceText edits) {
    return likePolly ? Jscop.applyLikePolly(scops, edits) : Jscop.apply(scops, edits);
  }

  private List<ZonePass> passes() {
    if (passes == null) {
      return ZonePipeline.DEFAULT;
    }
    return passes.equals("none")
        ? List.of()
        : Stream.of(passes.split(",", -1))
            .map(name -> EnumWords.one("--passes", name.strip(), ZonePass.class))
            .toList();
  }

  private ZoneOptions options() {
    ZoneOptions options = likePolly ? ZoneOptions.LIKE_POLLY : ZoneOptions.DEFAULT;
    for (Improvement improvement : switchedOn) {
      options = options.with(improvement);
    }
    for (Improvement improvement : switchedOff) {
      options = options.without(improvement);
    }
    options = budget == null ? options : options.withBudget(budget);
    return normalizePhi == null ? options : options.withNormalizePhi(normalizePhi);
  }
}
