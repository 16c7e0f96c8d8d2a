package passbook.cli;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import passbook.cli.setup.Host;
import passbook.cli.setup.Installation;
import passbook.cli.setup.KernelLaunch;
import passbook.cli.setup.KernelSpec;
import passbook.cli.setup.Remedy;
import passbook.cli.setup.WriteFailure;
import passbook.source.PassbookException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "install",
    description = "Install the kernel, with all that it needs, where Jupyter will find it.",
    footer = {
      "%nExamples:",
      "  passbook install",
      "  passbook install --prefix /opt/jupyterhub --heap 512"
    })
final class InstallCommand extends Subcommand {
  private static final int MIN_HEAP_MEGABYTES = 128;

  @Option(
      names = "--prefix",
      paramLabel = "DIR",
      description = "Into DIR/share/jupyter/kernels, for every user of the Jupyter in DIR.")
  private @Nullable Path prefix;

  @Option(names = "--user", description = "Into your own Jupyter data folder (the default).")
  private boolean user;

  @Option(
      names = "--heap",
      paramLabel = "MB",
      description = "The most heap that each kernel may use. Default: ${DEFAULT-VALUE}.")
  private int heapMegabytes = 2048;

  @Override
  public Integer call() throws InterruptedException, URISyntaxException {
    Host host = Host.current();
    KernelSpec kernel =
        prefix == null ? KernelSpec.inDataFolder(host.userData()) : KernelSpec.underPrefix(prefix);
    requirePossible(host, kernel.folder());
    KernelLaunch launch = new KernelLaunch(kernel, host.java(), heapMegabytes, placesOfIsl());
    try {
      if (!new Installation(launch, prefix != null).install(ownJar())) {
        err().println("No class archive was made; the kernel will start more slowly.");
      }
    } catch (IOException failure) {
      throw WriteFailure.in(kernel.folder(), failure);
    }
    out().println("Installed the kernel in " + kernel.folder() + ", to run on " + launch.java());
    return Main.FINE;
  }

  private void requirePossible(Host host, Path folder) {
    if (user && prefix != null) {
      throw new PassbookException("give --prefix or --user, not both");
    }
    if (heapMegabytes < MIN_HEAP_MEGABYTES) {
      throw new PassbookException("--heap must be at least " + MIN_HEAP_MEGABYTES);
    }
    if (!Host.hasJdk()) {
      throw new PassbookException(Remedy.JDK.on(host.family()));
    }
    if (folder.toString().contains(File.pathSeparator)) {
      throw new PassbookException(
          folder + ": Java cannot run from a path that holds '" + File.pathSeparator + "'");
    }
  }

  /** A hub does not activate its environment for a user. A place that is gone is passed over. */
  private Map<String, String> placesOfIsl() {
    Map<String, String> properties = new HashMap<>();
    Host.checkout().ifPresent(root -> properties.put("passbook.checkout", root.toString()));
    if (prefix != null) {
      properties.put(
          "jna.library.path", prefix.toAbsolutePath().normalize().resolve("lib").toString());
    }
    return properties;
  }

  private static Path ownJar() throws URISyntaxException {
    Path jar = Path.of(Main.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    if (!Files.isRegularFile(jar)) {
      throw new PassbookException("install must be run from passbook.jar");
    }
    return jar;
  }
}
