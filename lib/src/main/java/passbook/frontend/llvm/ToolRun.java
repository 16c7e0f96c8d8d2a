package passbook.frontend.llvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import passbook.source.InputFiles;
import passbook.source.Interruption;
import passbook.source.PassbookException;
import passbook.source.SourceText;

/** A finished run of another program. No shell takes part. */
record ToolRun(Path program, int status, String output, String errors) {
  /** Runs a program on some input. The time limit and an interruption both end the process. */
  static ToolRun of(Path program, List<String> flags, File folder, String input, Duration limit) {
    List<String> command = new ArrayList<>(List.of(program.toString()));
    command.addAll(flags);
    // Files stand in for pipes, which block when full and ignore interruption.
    try (Scratch stdin = Scratch.create();
        Scratch stdout = Scratch.create();
        Scratch stderr = Scratch.create()) {
      Files.write(stdin.path(), input.getBytes(UTF_8));
      Process process =
          new ProcessBuilder(command)
              .directory(folder)
              .redirectInput(stdin.path().toFile())
              .redirectOutput(stdout.path().toFile())
              .redirectError(stderr.path().toFile())
              .start();
      int status = await(program, process, limit);
      return new ToolRun(program, status, stdout.text(program), stderr.text(program));
    } catch (IOException failure) {
      Interruption.poll();
      throw new PassbookException("cannot run " + program + ": " + failure.getMessage(), failure);
    }
  }

  boolean succeeded() {
    return status == 0;
  }

  /** One line for a failure that has no place in the user's text. */
  String failure() {
    return program.getFileName()
        + " failed: "
        + errors.strip().lines().findFirst().orElse("exit status " + status);
  }

  private static int await(Path program, Process process, Duration limit) {
    try {
      if (!process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS)) {
        throw new PassbookException(
            program.getFileName() + " was stopped after " + limit.toSeconds() + " seconds");
      }
      return process.exitValue();
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      throw new Interruption();
    } finally {
      if (process.isAlive()) {
        List<ProcessHandle> children = process.descendants().toList();
        process.destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
      }
    }
  }

  private record Scratch(Path path) implements AutoCloseable {
    static Scratch create() throws IOException {
      return new Scratch(Files.createTempFile("passbook-", ".txt"));
    }

    String text(Path writer) throws IOException {
      String name = "the output of " + writer.getFileName();
      try (InputStream stream = Files.newInputStream(path)) {
        return SourceText.decode(name, InputFiles.read(name, stream)).text();
      }
    }

    @Override
    public void close() {
      // Windows keeps a file for as long as a dying process has it open.
      if (!path.toFile().delete()) {
        path.toFile().deleteOnExit();
      }
    }
  }
}
