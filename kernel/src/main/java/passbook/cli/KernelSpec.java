package passbook.cli;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import passbook.shell.ExitTrap;

/**
 * The folder from which Jupyter starts the kernel: its description, a copy of the jar, its agent,
 * and an archive of the classes that a session loads. Each file is replaced whole or not at all.
 */
record KernelSpec(Path folder) {
  private static final long REHEARSAL_SECONDS = 120;

  static KernelSpec underPrefix(Path prefix) {
    return inDataFolder(prefix.resolve("share").resolve("jupyter"));
  }

  /** Where Jupyter looks for the kernels of the current user. */
  static KernelSpec forUser(Map<String, String> environment, String system, Path home) {
    String chosen = environment.getOrDefault("JUPYTER_DATA_DIR", "");
    if (!chosen.isEmpty()) {
      return inDataFolder(Path.of(chosen));
    }
    if (system.startsWith("Mac")) {
      return inDataFolder(home.resolve("Library/Jupyter"));
    }
    boolean windows = system.startsWith("Windows");
    String base = environment.getOrDefault(windows ? "APPDATA" : "XDG_DATA_HOME", "");
    return base.isEmpty()
        ? inDataFolder(home.resolve(windows ? ".jupyter/data" : ".local/share/jupyter"))
        : inDataFolder(Path.of(base, "jupyter"));
  }

  static KernelSpec forUser() {
    Path home = Path.of(System.getenv().getOrDefault("HOME", System.getProperty("user.home")));
    return forUser(System.getenv(), System.getProperty("os.name"), home);
  }

  private static KernelSpec inDataFolder(Path data) {
    return new KernelSpec(data.resolve("kernels").resolve("passbook").toAbsolutePath().normalize());
  }

  Path description() {
    return folder.resolve("kernel.json");
  }

  /** Installs a jar, and returns whether its classes could be archived. */
  boolean install(Path source, String maxHeap) throws IOException, InterruptedException {
    Files.createDirectories(folder);
    Path partial = folder.resolve("partial-" + ProcessHandle.current().pid());
    try {
      Files.write(partial, Files.readAllBytes(source));
      Files.move(partial, jar(), ATOMIC_MOVE);
      writeAgent(partial);
      Files.move(partial, agent(), ATOMIC_MOVE);
      Files.deleteIfExists(archive());
      boolean archived = rehearse(maxHeap, partial) && Files.exists(partial);
      if (archived) {
        // The JVM leaves it read-only, and Windows would then refuse the next installation.
        partial.toFile().setWritable(true);
        Files.move(partial, archive(), ATOMIC_MOVE);
      }
      Files.deleteIfExists(partial);
      Files.writeString(partial, describe(maxHeap));
      Files.move(partial, description(), ATOMIC_MOVE);
      return archived;
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  /** The agent's jar is a manifest alone, since its class is in the kernel's. */
  private static void writeAgent(Path file) throws IOException {
    Manifest manifest = new Manifest();
    Attributes attributes = manifest.getMainAttributes();
    attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    attributes.putValue("Premain-Class", ExitTrap.class.getName());
    attributes.putValue("Can-Redefine-Classes", "true");
    new JarOutputStream(Files.newOutputStream(file), manifest).close();
  }

  private boolean rehearse(String maxHeap, Path dump) throws IOException, InterruptedException {
    Process rehearsal =
        new ProcessBuilder(command(maxHeap, "-XX:ArchiveClassesAtExit=" + dump))
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    try {
      return rehearsal.waitFor(REHEARSAL_SECONDS, TimeUnit.SECONDS) && rehearsal.exitValue() == 0;
    } finally {
      rehearsal.destroyForcibly();
    }
  }

  private String describe(String maxHeap) {
    List<String> command = new ArrayList<>(command(maxHeap, "-XX:SharedArchiveFile=" + archive()));
    // The JVM would take what follows an equals sign for the agent's options.
    if (!agent().toString().contains("=")) {
      command.add(1, "-javaagent:" + agent());
    }
    command.add("{connection_file}");
    Map<String, Object> description = new LinkedHashMap<>();
    description.put("argv", command);
    description.put("display_name", "Passbook (Java)");
    description.put("language", "java");
    description.put("interrupt_mode", "message");
    return new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(description)
        + "\n";
  }

  private List<String> command(String maxHeap, String archiveOption) {
    return List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-XX:+UseSerialGC",
        "-Xms128m",
        "-Xmx" + maxHeap,
        "-XX:-OmitStackTraceInFastThrow",
        // Ten times the defaults: an experiment soon gets there, but starting javac does not.
        "-XX:Tier4InvocationThreshold=50000",
        "-XX:Tier4MinInvocationThreshold=6000",
        "-XX:Tier4CompileThreshold=150000",
        "-XX:Tier4BackEdgeThreshold=400000",
        // An archive that is mapped where it was made needs no patching, and kernels share it.
        "-XX:+UnlockDiagnosticVMOptions",
        "-XX:ArchiveRelocationMode=0",
        // With these two, an archive that is missing or from another JDK is quietly passed over.
        "-Xshare:auto",
        "-Xlog:disable",
        archiveOption,
        // Where a faster isl may be. The kernel does without it once the checkout is gone.
        "-Dpassbook.checkout=" + System.getProperty("passbook.checkout", ""),
        "-jar",
        jar().toString(),
        "kernel");
  }

  private Path jar() {
    return folder.resolve("passbook.jar");
  }

  private Path agent() {
    return folder.resolve("exit-trap.jar");
  }

  private Path archive() {
    return folder.resolve("classes.jsa");
  }
}
