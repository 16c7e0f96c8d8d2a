package passbook.cli;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import passbook.source.PassbookException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Installs the kernel for a Jupyter of the user's own. */
@Command(
    name = "install",
    description = "Installs the kernel, with all that it needs, where Jupyter will find it.",
    footer = {"%nExample:", "  passbook install --prefix \"$CONDA_PREFIX\""})
final class InstallCommand implements Callable<Integer> {
  private static final int MIN_HEAP_MEGABYTES = 128;

  @SuppressWarnings("NullAway.Init")
  @Spec
  private CommandSpec spec;

  @Option(names = "--prefix", paramLabel = "DIR", description = "Into DIR/share/jupyter/kernels.")
  private @Nullable Path prefix;

  @Option(names = "--user", description = "Into your own Jupyter data folder (the default).")
  private boolean user;

  @Option(
      names = "--heap",
      paramLabel = "MB",
      defaultValue = "2048",
      description = "The most heap that each kernel may use (default: ${DEFAULT-VALUE}).")
  private int heapMegabytes;

  @Override
  public Integer call() throws InterruptedException, URISyntaxException {
    if (user && prefix != null) {
      throw new PassbookException("give --prefix or --user, not both");
    }
    if (heapMegabytes < MIN_HEAP_MEGABYTES) {
      throw new PassbookException("--heap must be at least " + MIN_HEAP_MEGABYTES);
    }
    if (!DoctorCommand.hasJdk()) {
      throw new PassbookException("this Java has no compiler: install a JDK, version 17 or later");
    }
    KernelSpec kernel = prefix == null ? KernelSpec.forUser() : KernelSpec.underPrefix(prefix);
    if (kernel.folder().toString().contains(File.pathSeparator)) {
      throw new PassbookException(
          kernel.folder()
              + ": Java cannot run from a path that holds '"
              + File.pathSeparator
              + "'");
    }
    try {
      if (!kernel.install(ownJar(), heapMegabytes + "m")) {
        spec.commandLine()
            .getErr()
            .println("No class archive was made; the kernel will start more slowly.");
      }
    } catch (IOException failure) {
      throw new PassbookException(
          "cannot write " + kernel.folder() + ": " + failure.getMessage(), failure);
    }
    spec.commandLine().getOut().println("Installed the kernel in " + kernel.folder());
    return Main.FINE;
  }

  private static Path ownJar() throws URISyntaxException {
    Path jar = Path.of(Main.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    if (!Files.isRegularFile(jar)) {
      throw new PassbookException("install must be run from passbook.jar");
    }
    return jar;
  }
}
