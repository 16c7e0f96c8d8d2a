package passbook.cli;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import passbook.source.InputFiles;
import passbook.source.PassbookException;
import passbook.view.Picture;
import picocli.CommandLine.Option;

/** Where a command saves its pictures, which kind it draws, and what they focus on. */
final class PictureFlags {
  private static final int LONGEST_SUBJECT = 80;

  @Option(
      names = "--picture",
      paramLabel = "FILE",
      description =
          "Also save a picture: .svg, .png or, for a graph, .dot. Several go to a file each, as in FILE-Demo.pick.svg.")
  private @Nullable Path file;

  @Option(
      names = "--draw",
      paramLabel = "KIND",
      description = "The kind of picture; the kinds are listed below.")
  private @Nullable String kind;

  @Option(
      names = "--blocks",
      paramLabel = "RANGE",
      description = "Draw only these blocks, as in 2-5 or B2-B5.")
  private @Nullable String blocks;

  @Option(
      names = "--read",
      paramLabel = "READ",
      description = "Draw only what concerns one read, as in x, box.a or n5.")
  private @Nullable String read;

  private final Set<String> namesTaken = new HashSet<>();

  /** Checks the flags before any work is done, and returns the kind to draw, if any. */
  <K extends Enum<K>> Optional<K> kind(K standard) {
    if (file == null) {
      if (kind != null || blocks != null || read != null) {
        throw new PassbookException("--draw, --blocks and --read need --picture FILE");
      }
      return Optional.empty();
    } else if (!List.of("svg", "png", "dot").contains(extension(file))) {
      throw new PassbookException(
          "--picture takes a name that ends in .svg, .png or .dot, not '" + file + "'");
    }
    return Optional.of(
        kind == null ? standard : EnumWords.one("--draw", kind, standard.getDeclaringClass()));
  }

  boolean wantsDot() {
    return file != null && extension(file).equals("dot");
  }

  boolean isFocused() {
    return blocks != null || read != null;
  }

  /** The read to focus on, as it was typed. */
  Optional<String> read() {
    return Optional.ofNullable(read);
  }

  /**
   * Saves a picture, and says where.
   *
   * @param subject goes into the file's name if there are several pictures
   */
  void save(Picture picture, String subject, boolean isOneOfSeveral, PrintWriter log) {
    Path target = isOneOfSeveral ? fileFor(subject) : requireNonNull(file);
    inBlocks(picture).save(target);
    log.println("saved " + target);
  }

  private Picture inBlocks(Picture picture) {
    if (blocks == null) {
      return picture;
    }
    Matcher range = Pattern.compile("B?(\\d{1,9})(?:-B?(\\d{1,9}))?").matcher(blocks);
    if (!range.matches()) {
      throw new PassbookException(
          "--blocks takes a block or a range, as in 3 or 2-5, not '" + blocks + "'");
    }
    String last = range.group(2) == null ? range.group(1) : range.group(2);
    return picture.blocks(Integer.parseInt(range.group(1)), Integer.parseInt(last));
  }

  /** A name that no earlier picture has, even on a file system that ignores case. */
  private Path fileFor(String subject) {
    Path given = requireNonNull(file);
    String name = String.valueOf(given.getFileName());
    int dot = name.lastIndexOf('.');
    String safe = subject.replaceAll("[<>]", "").replaceAll("[^\\w.-]", "_");
    String stem =
        name.substring(0, dot) + "-" + safe.substring(0, Math.min(safe.length(), LONGEST_SUBJECT));
    String unique = stem;
    for (int number = 2; !namesTaken.add(unique.toLowerCase(Locale.ROOT)); number++) {
      unique = stem + "-" + number;
    }
    return given.resolveSibling(unique + name.substring(dot));
  }

  private static String extension(Path path) {
    return InputFiles.extension(path.toString());
  }
}
