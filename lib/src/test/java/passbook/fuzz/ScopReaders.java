package passbook.fuzz;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import passbook.frontend.llvm.LlvmReader;
import passbook.isl.IslBudget;
import passbook.isl.IslException;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.isl.IslUnionMap;
import passbook.isl.IslUnionSet;
import passbook.isl.IslValue;
import passbook.scop.Access;
import passbook.scop.Jscop;
import passbook.scop.Scop;
import passbook.scop.ScopBuilder;
import passbook.scop.detect.Scops;
import passbook.source.InputException;
import passbook.source.PassbookException;
import passbook.source.SourceText;

/** Takes bytes as far as a SCoP or an isl value. */
final class ScopReaders {
  private static final List<Function<String, IslValue<?>>> ISL_PARSERS =
      List.of(IslSet::parse, IslMap::parse, IslUnionSet::parse, IslUnionMap::parse);

  /** What JSCoP inputs edit. */
  private static final List<Scop> SCOPS =
      Stream.of("row-sums", "jacobi-1d", "stored-phi")
          .map(name -> SourceText.read(Path.of("../datasets", name + ".ll")))
          .flatMap(text -> Scops.detect(LlvmReader.read(text)).scops().stream())
          .toList();

  private ScopReaders() {}

  static void llvm(byte[] input) {
    Scops.detect(LlvmReader.read(Readers.text(input))).scops().forEach(Jscop::export);
  }

  static void jscop(byte[] input) {
    Jscop.apply(SCOPS, Readers.text(input)).forEach(Jscop::export);
  }

  /** isl may print a value in another form once it has read it back, so the texts may differ. */
  static void isl(byte[] input) {
    String text = Readers.text(input).text();
    if (ISL_PARSERS.stream().filter(parser -> prints(parser, text)).count() == 0 && !builds(text)) {
      throw new InputException("input", "not a set, a map or a statement");
    }
  }

  private static boolean prints(Function<String, IslValue<?>> parser, String text) {
    try {
      IslValue<?> value = parser.apply(text);
      return IslBudget.promptly(
          () -> value.coalesce().toString().contains("{") && value.params().isParams());
    } catch (IslException refused) {
      return false;
    }
  }

  /**
   * Takes three lines as the domain of a statement, its schedule and the element that it writes.
   */
  private static boolean builds(String text) {
    String[] lines = text.split("\n", -1);
    try {
      Scop scop =
          new ScopBuilder("built")
              .statement(lines[0], lines[lines.length / 2])
              .store(lines[lines.length - 1], "1")
              .build();
      return !Jscop.export(scop).isEmpty();
    } catch (PassbookException refused) {
      return false;
    }
  }

  static List<byte[]> jscopSeeds() {
    return Seeds.printed(SCOPS.stream().map(Jscop::export));
  }

  static List<byte[]> islSeeds() {
    return Seeds.printed(
        SCOPS.stream()
            .flatMap(scop -> scop.statements().stream())
            .flatMap(
                statement ->
                    Stream.concat(
                        Stream.of(
                            statement.domain(),
                            statement.schedule(),
                            statement.domain() + "\n" + statement.schedule() + "\nA[0]"),
                        statement.accesses().stream().map(Access::relation))));
  }
}
