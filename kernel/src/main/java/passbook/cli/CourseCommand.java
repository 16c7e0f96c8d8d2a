package passbook.cli;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Map;
import java.util.UUID;
import passbook.cli.setup.BundledCourse;
import passbook.cli.setup.WriteFailure;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "course",
    description = "Write out the students' notebooks and the datasets. No file is ever replaced.",
    footer = {
      "%nTo start a lesson afresh, rename its notebook and run this again.",
      "%nExample:",
      "  passbook course compilers"
    })
final class CourseCommand extends Subcommand {
  @Parameters(paramLabel = "DIR", description = "The folder to fill. It is made if need be.")
  private Path folder = Path.of("");

  @Override
  public Integer call() throws IOException, URISyntaxException {
    Map<String, byte[]> files = BundledCourse.files();
    int written = 0;
    for (Map.Entry<String, byte[]> entry : files.entrySet()) {
      Path file = folder.resolve(entry.getKey());
      if (!Files.exists(file, NOFOLLOW_LINKS)) {
        create(file.toAbsolutePath(), entry.getValue());
        out().println("wrote " + file);
        written++;
      } else if (!holds(file, entry.getValue())) {
        out().println("kept  " + file + ", which differs from the course's");
      }
    }
    out()
        .println(
            files.size()
                + " files: "
                + written
                + " written, "
                + (files.size() - written)
                + " kept. Start with "
                + folder.resolve(BundledCourse.TOUR));
    return Main.FINE;
  }

  /** Half a file must never get the name, since the next run would keep it. */
  private void create(Path file, byte[] content) {
    Path draft = file.resolveSibling("." + UUID.randomUUID() + ".part");
    try {
      Path parent = requireNonNull(file.getParent());
      if (!Files.isDirectory(parent)) {
        Files.createDirectories(parent);
      }
      try {
        Files.move(Files.write(draft, content, StandardOpenOption.CREATE_NEW), file);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException failure) {
      throw WriteFailure.in(folder, failure);
    }
  }

  private static boolean holds(Path file, byte[] content) {
    try {
      return Files.size(file) == content.length && Arrays.equals(Files.readAllBytes(file), content);
    } catch (IOException unreadable) {
      return false;
    }
  }
}
