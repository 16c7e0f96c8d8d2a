package passbook.cli.setup;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import passbook.shell.runtime.ExitTrap;

/** Fills a kernel's folder. Each file is replaced whole or not at all, and the description last. */
public final class Installation {
  private static final long REHEARSAL_SECONDS = 120;

  private final KernelLaunch launch;
  private final KernelSpec kernel;
  private final boolean isForEveryone;
  private final Path draft;

  /** With {@code isForEveryone}, other users can read what is made, whatever the umask. */
  public Installation(KernelLaunch launch, boolean isForEveryone) {
    this.launch = launch;
    this.isForEveryone = isForEveryone;
    kernel = launch.kernel();
    draft = kernel.folder().resolve("draft-" + ProcessHandle.current().pid());
  }

  /** Installs a jar, and returns whether its classes could be archived. */
  public boolean install(Path jar) throws IOException, InterruptedException {
    makeFolders(kernel.folder());
    try {
      Files.write(draft, Files.readAllBytes(jar));
      publish(kernel.jar());
      writeAgent();
      publish(kernel.agent());
      Files.deleteIfExists(kernel.archive());
      boolean archived = isArchiveSafe() && rehearse() && Files.exists(draft);
      // The JVM leaves an archive read-only, and Windows would refuse to replace or delete it.
      draft.toFile().setWritable(true);
      if (archived) {
        publish(kernel.archive());
      }
      Files.writeString(draft, launch.description());
      publish(kernel.description());
      return archived;
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /**
   * These JDKs crash on loading an archived class of an old version, as ASM's are, once an agent
   * has redefined a class (JDK-8342303).
   */
  private static boolean isArchiveSafe() {
    int release = Runtime.version().feature();
    return release < 18 || release > 23;
  }

  private void makeFolders(Path folder) throws IOException {
    List<Path> missing =
        Stream.iterate(folder, path -> path != null && Files.notExists(path), Path::getParent)
            .toList();
    Files.createDirectories(folder);
    missing.forEach(this::share);
  }

  private void publish(Path file) throws IOException {
    share(draft);
    Files.move(draft, file, ATOMIC_MOVE);
  }

  private void share(Path path) {
    if (isForEveryone) {
      path.toFile().setReadable(true, /* ownerOnly= */ false);
      if (Files.isDirectory(path)) {
        path.toFile().setExecutable(true, /* ownerOnly= */ false);
      }
    }
  }

  /** The agent's jar is a manifest alone, since its class is in the kernel's. */
  private void writeAgent() throws IOException {
    Manifest manifest = new Manifest();
    Attributes attributes = manifest.getMainAttributes();
    attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    attributes.putValue("Premain-Class", ExitTrap.class.getName());
    attributes.putValue("Can-Redefine-Classes", "true");
    new JarOutputStream(Files.newOutputStream(draft), manifest).close();
  }

  private boolean rehearse() throws IOException, InterruptedException {
    Process rehearsal =
        new ProcessBuilder(launch.rehearsal(draft))
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    try {
      return rehearsal.waitFor(REHEARSAL_SECONDS, TimeUnit.SECONDS) && rehearsal.exitValue() == 0;
    } finally {
      rehearsal.destroyForcibly();
    }
  }
}
