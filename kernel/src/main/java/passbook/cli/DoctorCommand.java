package passbook.cli;

import com.google.gson.JsonParser;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import passbook.frontend.llvm.CCompiler;
import passbook.isl.Isl;
import passbook.isl.IslException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Reports on the pieces that Passbook can use. It changes nothing, and a gap is not a failure. */
@Command(
    name = "doctor",
    description = "Says what is present, what is missing and how to get it.",
    footer = {"%nExample:", "  passbook doctor"})
final class DoctorCommand implements Callable<Integer> {
  @SuppressWarnings("NullAway.Init")
  @Spec
  private CommandSpec spec;

  private final Optional<Path> checkout =
      Optional.ofNullable(System.getProperty("passbook.checkout")).map(Path::of);

  /** Something that may be needed: where it is, or else how to get it. */
  private record Piece(String name, Optional<Path> place, String remedy) {
    String report() {
      return String.format(
          Locale.ROOT,
          "%-8s %-13s %s",
          place.isPresent() ? "ok" : "missing",
          name,
          place.map(Path::toString).orElse(remedy));
    }
  }

  static boolean hasJdk() {
    return ModuleLayer.boot().findModule("jdk.jshell").isPresent();
  }

  @Override
  public Integer call() {
    pieces().forEach(piece -> spec.commandLine().getOut().println(piece.report()));
    return Main.FINE;
  }

  private List<Piece> pieces() {
    return List.of(
        new Piece(
            "JDK " + Runtime.version().feature(),
            Optional.of(Path.of(System.getProperty("java.home"))).filter(home -> hasJdk()),
            "this Java has no compiler: install a JDK (Debian: default-jdk)"),
        new Piece(
            "Maven", program("mvn"), "builds a checkout: install Apache Maven (Debian: maven)"),
        new Piece(
            "JupyterLab",
            program("jupyter-lab"),
            "'./passbook lab' installs it, with micromamba, mamba, conda or python3"),
        new Piece("kernel", kernel(), "'./passbook lab' or 'passbook install' installs it"),
        new Piece(
            "isl",
            isl(),
            "only zones need it (Debian: libisl23; conda-forge: isl; or set PASSBOOK_ISL)"),
        new Piece(
            "clang and opt",
            CCompiler.find().map(CCompiler::clang),
            "only C input needs them: " + CCompiler.HOW_TO_INSTALL),
        new Piece(
            "Chromium",
            program("chromium", "chromium-browser", "google-chrome"),
            "only the browser test needs it (Debian: chromium)"),
        new Piece(
            "ChromeDriver",
            program("chromedriver"),
            "only the browser test needs it (Debian: chromium-driver)"));
  }

  private static Optional<Path> isl() {
    try {
      return Optional.of(Path.of(Isl.location()));
    } catch (IslException absent) {
      return Optional.empty();
    }
  }

  private Optional<Path> program(String... names) {
    List<File> folders = new ArrayList<>();
    for (String folder : System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1)) {
      folders.add(new File(folder));
    }
    checkout.ifPresent(root -> folders.add(root.resolve(".env/bin").toFile()));
    return Stream.of(names)
        .flatMap(name -> Stream.of(name, name + ".exe", name + ".cmd"))
        .flatMap(name -> folders.stream().map(folder -> new File(folder, name)))
        .filter(file -> file.isFile() && file.canExecute())
        .map(File::toPath)
        .findFirst();
  }

  /** The first working kernel: the checkout's, the user's, or one beside Jupyter or system-wide. */
  private Optional<Path> kernel() {
    List<KernelSpec> places = new ArrayList<>();
    checkout.ifPresent(root -> places.add(KernelSpec.underPrefix(root.resolve(".env.state"))));
    places.add(KernelSpec.forUser());
    program("jupyter").ifPresent(path -> places.add(KernelSpec.underPrefix(path.resolve("../.."))));
    places.add(KernelSpec.underPrefix(Path.of("/usr/local")));
    return places.stream().filter(DoctorCommand::canStart).map(KernelSpec::folder).findFirst();
  }

  /** A kernel stops working when the JDK that installed it is removed. */
  private static boolean canStart(KernelSpec kernel) {
    try {
      String java =
          JsonParser.parseString(Files.readString(kernel.description()))
              .getAsJsonObject()
              .getAsJsonArray("argv")
              .get(0)
              .getAsString();
      return Files.exists(Path.of(java)) || Files.exists(Path.of(java + ".exe"));
    } catch (IOException | RuntimeException unusable) {
      return false;
    }
  }
}
