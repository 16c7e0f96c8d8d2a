package passbook.fuzz;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import passbook.experiment.GraphText;
import passbook.frontend.bril.BrilProgram;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Graph;
import passbook.graph.Method;
import passbook.graph.Program;
import passbook.graph.RefusedException;
import passbook.lir.Allocation;
import passbook.lir.Lir;
import passbook.lir.Machine;
import passbook.source.PassbookException;
import passbook.source.SourceText;
import passbook.verify.GraphVerifier;
import passbook.verify.SymbolicVerifier;

/**
 * Takes bytes as far as a method's graph or code. Whatever is accepted must print and read back.
 */
final class Readers {
  static final Machine MACHINE = Machine.generic(4);
  private static final Program JDK = JavaProgram.jdk();

  private Readers() {}

  static SourceText text(byte[] input) {
    return SourceText.decode("input", input);
  }

  static void graph(byte[] input) {
    printGraphs(GraphText.parse(text(input), JDK));
  }

  static void lir(byte[] input) {
    requireRoundTrip(Lir.parse(text(input), MACHINE), printed -> Lir.parse(printed, MACHINE));
  }

  static void allocation(byte[] input) {
    Allocation allocation = Allocation.parse(text(input), MACHINE);
    requireRoundTrip(allocation, printed -> Allocation.parse(printed, MACHINE));
    SymbolicVerifier.verify(allocation).findings().forEach(finding -> finding.describe(allocation));
  }

  static void bril(byte[] input) {
    printGraphs(BrilProgram.parse(text(input)));
  }

  static void java(byte[] input) {
    printGraphs(JavaProgram.compile(text(input)));
  }

  static void classFile(byte[] input) {
    try {
      Path folder = Files.createTempDirectory("fuzz");
      Path file = Files.write(folder.resolve("Input.class"), input);
      try {
        JavaProgram program = JavaProgram.read(file.toString());
        // The pipeline refuses bytecode whose kinds do not fit, before its first pass.
        printGraphs(program, graph -> GraphVerifier.verify(graph).isEmpty());
      } finally {
        Files.delete(file);
        Files.delete(folder);
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static void printGraphs(Program program) {
    printGraphs(program, graph -> true);
  }

  private static void printGraphs(Program program, Predicate<Graph> admitted) {
    for (Method method : program.methods()) {
      graphOf(program, method)
          .filter(admitted)
          .ifPresent(
              graph ->
                  requireRoundTrip(graph, printed -> GraphText.parse(printed, program).only()));
    }
  }

  /** A method of a class may be refused, with a reason, while the others are read. */
  static Optional<Graph> graphOf(Program program, Method method) {
    try {
      return program.graph(method);
    } catch (RefusedException refused) {
      return Optional.empty();
    }
  }

  static void requireRoundTrip(Object parsed, Function<SourceText, ?> parser) {
    String printed = parsed.toString();
    Object again;
    try {
      again = parser.apply(new SourceText("printed", printed));
    } catch (PassbookException refusal) {
      throw new AssertionError("what was printed is refused:\n" + printed, refusal);
    }
    if (!again.toString().equals(printed) || (parsed instanceof Graph && !parsed.equals(again))) {
      throw new AssertionError("what was printed:\n" + printed + "\nreads back as:\n" + again);
    }
  }
}
