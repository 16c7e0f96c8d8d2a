package passbook.cli.setup;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import passbook.frontend.llvm.CCompiler;
import passbook.isl.Isl;
import passbook.isl.IslException;
import passbook.view.Displays;

/**
 * Looks for the pieces that Passbook can use, and changes nothing.
 *
 * @param checkout adds its own Jupyter and kernel, and what building and testing need
 */
public record Checkup(Host host, Optional<Path> checkout) {
  /** A line for each piece: where it is, or else how to get it. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    lines.add(
        line(
            "JDK " + Runtime.version().feature(),
            Optional.of(host.javaHome()).filter(home -> Host.hasJdk()),
            Remedy.JDK));
    lines.add(
        jupyter().isEmpty() && checkout.isPresent()
            ? line("missing", "Jupyter", "'./passbook lab' installs it")
            : line("Jupyter", jupyter(), Remedy.JUPYTER));
    lines.addAll(kernels());
    lines.add(line("isl", isl(), Remedy.ISL));
    lines.add(line("clang and opt", CCompiler.find().map(CCompiler::clang), Remedy.CLANG));
    lines.add(
        line(
            "fonts",
            Optional.of("Java can paint text").filter(found -> Displays.hasFonts()),
            Remedy.FONTS));
    if (checkout.isPresent()) {
      lines.add(line("Maven", host.program("mvn"), Remedy.MAVEN));
      lines.add(
          line(
              "Chromium",
              firstOf("chromium", "chromium-browser", "google-chrome"),
              Remedy.BROWSER));
      lines.add(line("ChromeDriver", host.program("chromedriver"), Remedy.BROWSER));
    }
    return lines;
  }

  /** Every kernel that a Jupyter might find, since a broken one can hide a sound one. */
  List<String> kernels() {
    List<KernelSpec> places = new ArrayList<>();
    checkout.ifPresent(root -> places.add(KernelSpec.underPrefix(root.resolve(".env.state"))));
    jupyter().ifPresent(program -> places.add(KernelSpec.underPrefix(program.resolve("../.."))));
    host.dataFolders().forEach(data -> places.add(KernelSpec.inDataFolder(data)));
    List<String> found =
        places.stream()
            .distinct()
            .filter(kernel -> Files.exists(kernel.folder()))
            .map(Checkup::describe)
            .toList();
    String command = checkout.isPresent() ? "./passbook lab" : "java -jar passbook.jar install";
    return found.isEmpty()
        ? List.of(line("missing", "kernel", "'" + command + "' installs it"))
        : found;
  }

  private static String describe(KernelSpec kernel) {
    return kernel
        .defect()
        .map(
            defect ->
                line("broken", "kernel", kernel.folder() + ": " + defect + "; run install again"))
        .orElse(line("ok", "kernel", kernel.folder().toString()));
  }

  private Optional<Path> jupyter() {
    return firstOf("jupyter-lab", "jupyter-notebook")
        .or(() -> checkout.map(root -> root.resolve(".env/bin/jupyter-lab")).filter(Files::exists));
  }

  private Optional<Path> firstOf(String... programs) {
    return Stream.of(programs).flatMap(name -> host.program(name).stream()).findFirst();
  }

  private static Optional<String> isl() {
    try {
      return Optional.of(Isl.location());
    } catch (IslException absent) {
      return Optional.empty();
    }
  }

  private String line(String piece, Optional<?> place, Remedy remedy) {
    return place
        .map(found -> line("ok", piece, found.toString()))
        .orElse(line("missing", piece, remedy.on(host.family())));
  }

  private static String line(String state, String piece, String detail) {
    return String.format(Locale.ROOT, "%-8s %-13s %s", state, piece, detail);
  }
}
