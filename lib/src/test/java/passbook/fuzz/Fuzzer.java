package passbook.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import passbook.source.Spelling;

/** What {@code scripts/fuzz.sh} runs: first to write a target's seeds, then under Jazzer. */
public final class Fuzzer {
  private static Target target;

  private Fuzzer() {}

  /** Takes a target's name and a folder, and writes its seeds and its dictionary there. */
  public static void main(String[] arguments) throws IOException {
    Optional<Target> named = Spelling.find(Target.class, arguments[0]);
    if (named.isEmpty()) {
      System.err.println("the targets are " + Spelling.choices(Target.class));
      System.exit(2);
    }
    Path corpus = Files.createDirectories(Path.of(arguments[1], "corpus"));
    List<byte[]> seeds = named.get().seeds();
    for (int index = 0; index < seeds.size(); index++) {
      Files.write(corpus.resolve("seed-" + index), seeds.get(index));
    }
    HexFormat escaped = HexFormat.of().withPrefix("\\x");
    Files.write(
        corpus.resolveSibling("dictionary"),
        named.get().words().stream().map(word -> '"' + escaped.formatHex(word) + '"').toList());
  }

  /** Jazzer calls this once, with the target's name. */
  public static void fuzzerInitialize(String[] arguments) {
    target = Spelling.find(Target.class, arguments[0]).orElseThrow();
  }

  /** Jazzer calls this for each input, and reports whatever it throws. */
  public static void fuzzerTestOneInput(byte[] input) {
    target.accepts(input);
  }
}
