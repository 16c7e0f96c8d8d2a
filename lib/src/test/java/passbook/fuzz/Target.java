package passbook.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import passbook.source.InputException;
import passbook.source.SourceText;

/** Each parser, with the inputs from which fuzzing starts and the words that it may splice in. */
enum Target {
  GRAPH(Readers::graph, Seeds::graphs, "graph"),
  LIR(Readers::lir, Seeds::lirs, "lir", "graph"),
  ALLOCATION(Readers::allocation, Seeds::allocations, "lir", "graph"),
  BRIL(Readers::bril, () -> Seeds.files("bril"), "bril"),
  BRIL_JSON(Readers::bril, () -> Seeds.files("json"), "bril"),
  JAVA(Readers::java, Seeds::javaSources, "java"),
  CLASS(Readers::classFile, Seeds::classFiles, "class"),
  LLVM(ScopReaders::llvm, () -> Seeds.files("ll"), "llvm"),
  JSCOP(ScopReaders::jscop, ScopReaders::jscopSeeds, "isl"),
  ISL(ScopReaders::isl, ScopReaders::islSeeds, "isl");

  @SuppressWarnings("ImmutableEnumChecker") // Each is a static method.
  private final Consumer<byte[]> reader;

  @SuppressWarnings("ImmutableEnumChecker") // Likewise.
  private final Supplier<List<byte[]>> seeds;

  @SuppressWarnings("ImmutableEnumChecker") // It comes from List.of.
  private final List<String> wordLists;

  Target(Consumer<byte[]> reader, Supplier<List<byte[]>> seeds, String... wordLists) {
    this.reader = reader;
    this.seeds = seeds;
    this.wordLists = List.of(wordLists);
  }

  /** Says whether an input was accepted. Anything that it throws is a fault in the parser. */
  boolean accepts(byte[] input) {
    try {
      reader.accept(input);
      return true;
    } catch (InputException refusal) {
      if (this != CLASS && this != ISL) {
        requirePlace(refusal, Readers.text(input).text());
      }
      return false;
    }
  }

  /** Only a fault of the file as a whole may go without a line and column that lie in the text. */
  private static void requirePlace(InputException refusal, String text) {
    String[] lines = text.split("\n", -1);
    boolean placed =
        refusal.line() == 0
            ? refusal.reason().matches(".*(is empty|bitcode|nested too deep).*")
            : refusal.line() <= lines.length
                && refusal.column() >= 1
                && refusal.column() <= lines[refusal.line() - 1].length() + 1;
    if (!placed) {
      throw new AssertionError("this error has no place in the text", refusal);
    }
  }

  List<byte[]> seeds() {
    return seeds.get();
  }

  List<byte[]> words() {
    return wordLists.stream()
        .map(name -> SourceText.read(Path.of("src/test/resources/fuzz", name + ".words")))
        .flatMap(list -> list.text().lines())
        .map(word -> word.getBytes(UTF_8))
        .toList();
  }
}
