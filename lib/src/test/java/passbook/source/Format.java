package passbook.source;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import passbook.experiment.Programs;
import passbook.frontend.llvm.CCompiler;
import passbook.frontend.llvm.IrFiles;
import passbook.frontend.llvm.LlvmReader;
import passbook.graph.Program;
import passbook.lir.Allocation;
import passbook.lir.Lir;
import passbook.lir.Machine;
import passbook.scop.Jscop;
import passbook.scop.Scop;
import passbook.scop.detect.Scops;

/** A small file in each text format, and what its reader makes of it. */
enum Format {
  JAVA(
      "java",
      "// Größe\n",
      """
      package course.week1;
      import java.util.List;
      class Box { int size; }
      public class Other {
        static int grow(Box box, List<String> names) {
          names.add("a");
          return box.size - 1;
        }
      }
      """),
  BARE_JAVA(
      "java",
      "// Größe\n",
      """
      package course;
      import java.time.Year;
      int size;
      int grow(Year year) {
        return size + "a".length() - year.getValue();
      }
      void main() {}
      """),
  BRIL(
      "bril",
      "# Größe\n",
      """
      @main {
        size: int = const -6;
        print size;
      }
      """),
  BRIL_JSON(
      "json",
      "",
      """
      {"functions": [{"name": "main", "instrs": [
        {"op": "const", "dest": "size", "type": "int", "value": -6},
        {"op": "print", "args": ["size"]}]}], "note": "Größe"}
      """),
  GRAPH(
      "graph",
      "// Größe\n",
      """
      graph static grow(): int
        entry = start
        size = constant -6 as "a b"
        done = return (size)
      """),
  LIR(
      "lir",
      "// Größe\n",
      """
      B0:
        size: int as "a b" = start
        sum = add.int (size, #-6)
        return (sum)
      """),
  ALLOCATION(
      "lir",
      "// Größe\n",
      """
      B0:
        size: int as "a b" @r0 = start
        move.int r1 <- r0
        return (size @r1)
      """),
  LLVM(
      "ll",
      "; Größe\n",
      """
      source_filename = "fill.c"
      define void @fill(i64 %size, i64* %A) {
      entry:
        br label %body
      body:
        %i = phi i64 [ 0, %entry ], [ %next, %body ]
        %at = getelementptr inbounds i64, i64* %A, i64 %i
        store i64 -6, i64* %at
        %next = add nsw i64 %i, 1
        %more = icmp slt i64 %next, %size
        br i1 %more, label %body, label %exit
      exit:
        ret void
      }
      """),
  C(
      "c",
      "// Größe\n",
      """
      #include "stddef.h"
      void fill(long size, long *A) {
        for (long i = 0; i < size; i++)
          A[i] = i - 6;
      }
      """),
  JSCOP("jscop", "", "");

  final String extension;
  final String comment;
  private final String code;

  Format(String extension, String comment, String code) {
    this.extension = extension;
    this.comment = comment;
    this.code = code;
  }

  String code() {
    return this == JSCOP ? Jscop.export(scop()).replace("MemRef_A[i0]", "MemRef_A[i0 + 1]") : code;
  }

  /** All that was read, as text. */
  String read(Path file) {
    return switch (this) {
      case JAVA, BARE_JAVA, BRIL, BRIL_JSON, GRAPH -> graphs(Programs.read(file.toString()));
      case LIR -> Lir.parse(SourceText.read(file), Machine.generic(4)).toString();
      case ALLOCATION -> Allocation.parse(SourceText.read(file), Machine.generic(4)).toString();
      case LLVM, C -> Scops.detect(IrFiles.read(SourceText.read(file))).scops().get(0).toString();
      case JSCOP -> Jscop.apply(scop(), SourceText.read(file)).toString();
    };
  }

  void assumeReadable() {
    assumeTrue(
        this != C || "true".equals(System.getenv("CI")) || CCompiler.find().isPresent(),
        "needs clang");
  }

  static String graphs(Program program) {
    return program.methods().stream()
        .map(method -> program.graph(method).orElseThrow().toString())
        .collect(joining());
  }

  private static Scop scop() {
    return Scops.detect(LlvmReader.read(new SourceText("fill.ll", LLVM.code))).scops().get(0);
  }
}
