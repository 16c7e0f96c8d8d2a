package passbook.cli.setup;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import passbook.cli.Json;

/**
 * The command line by which Jupyter starts an installed kernel. It goes through no shell.
 *
 * @param properties system properties, which say where else isl may be
 */
public record KernelLaunch(
    KernelSpec kernel, Path java, int heapMegabytes, Map<String, String> properties) {
  private static final List<String> TUNING =
      List.of(
          // A later JDK may have dropped one of the others.
          "-XX:+IgnoreUnrecognizedVMOptions",
          "-XX:+UseSerialGC",
          "-Xms128m",
          // Gives back what the JIT compilers and isl have freed, which the C library would keep.
          "-XX:TrimNativeHeapInterval=5000",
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
          "-Xlog:disable");

  /** The text of {@code kernel.json}. */
  String description() {
    List<String> command = command("-XX:SharedArchiveFile=" + kernel.archive());
    // The JVM would take what follows an equals sign for the agent's options.
    if (!kernel.agent().toString().contains("=")) {
      command.add(1, "-javaagent:" + kernel.agent());
    }
    command.add("{connection_file}");
    return Json.print(
            Json.of(
                "argv", command,
                "display_name", "Passbook (Java)",
                "language", "java",
                "interrupt_mode", "message"))
        + "\n";
  }

  /** A command that runs a few cells, and archives the classes that they loaded. */
  List<String> rehearsal(Path archive) {
    return command("-XX:ArchiveClassesAtExit=" + archive);
  }

  private List<String> command(String archiveOption) {
    List<String> command = new ArrayList<>(List.of(java.toString()));
    command.addAll(TUNING);
    command.addAll(List.of("-Xmx" + heapMegabytes + "m", archiveOption));
    new TreeMap<>(properties).forEach((name, value) -> command.add("-D" + name + "=" + value));
    command.addAll(List.of("-jar", kernel.jar().toString(), "kernel"));
    return command;
  }
}
