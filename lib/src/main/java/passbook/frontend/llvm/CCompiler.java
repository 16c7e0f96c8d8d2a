package passbook.frontend.llvm;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import passbook.ir.IrModule;
import passbook.source.InputException;
import passbook.source.Internal;
import passbook.source.Interruption;
import passbook.source.PassbookException;
import passbook.source.SourceText;

/**
 * Turns C into the kind of IR that the zone passes are for, with an installed clang and opt.
 *
 * <p>Requires both programs in one major version, 14 or later. Guarantees the user's places and
 * variables, named values and blocks, rotated loops, and the PHIs that load elimination and LICM
 * leave. Inlines {@link Helpers} only, and does not unroll, vectorise or fuse floating-point
 * operations.
 */
public final class CCompiler {
  private static final String HOW_TO_INSTALL =
      "install clang and opt of one version, 14 or later"
          + " (Debian: clang and llvm; conda-forge: clang and llvm-tools; Homebrew: llvm)";

  private static final Duration TIME_LIMIT = Duration.ofSeconds(60);

  /** {@code -O1} gives alias metadata and leaves out {@code optnone}; opt then runs the passes. */
  private static final List<String> CLANG_FLAGS =
      List.of(
          ("-g -O1 -Xclang -disable-llvm-passes -fno-discard-value-names -ffp-contract=off"
                  + " -fno-math-errno -femit-all-decls -S -emit-llvm -x c - -o - "
                  + ClangErrors.FLAGS)
              .split(" "));

  private static final String PASSES =
      "elim-avail-extern,"
          + "function(sroa,early-cse,simplifycfg,instcombine,loop(loop-rotate),loop-mssa(licm),"
          + "simplifycfg,instcombine,loop(indvars),gvn,loop-mssa(licm),instcombine,simplifycfg)";

  /** The same passes for the legacy pass manager, which made the IR in the datasets. */
  private static final List<String> LEGACY_FLAGS =
      List.of(
          ("-enable-new-pm=0 -elim-avail-extern"
                  + " -tbaa -basic-aa -sroa -early-cse -simplifycfg -instcombine"
                  + " -loop-rotate -licm -simplifycfg -instcombine -indvars -gvn -licm"
                  + " -instcombine -simplifycfg -S")
              .split(" "));

  /** What a helper's {@code restrict} says is dropped, or it would become an unknown call. */
  private static final List<String> INLINING_FLAGS =
      List.of("-passes=forceattrs,always-inline", "-enable-noalias-to-md-conversion=false", "-S");

  private static final int LAST_WITH_LEGACY_PASSES = 14;

  /** From this version on, opt aborts if one round of instcombine leaves work for a second. */
  private static final int VERIFIES_FIXPOINT = 18;

  private final int version;
  private final Path clang;
  private final Path opt;

  CCompiler(int version, Path clang, Path opt) {
    this.version = version;
    this.clang = clang;
    this.opt = opt;
  }

  /** The compiler on PATH: plain {@code clang} if an opt matches it, else the newest pair. */
  @Internal
  public static Optional<CCompiler> find() {
    return CompilerSearch.on(searchPath()).stream().findFirst();
  }

  /**
   * Compiles C with the compiler on PATH, and reads the result. Includes are looked for beside the
   * file, or in the working folder if the text has no file.
   *
   * @param flags such as {@code "-DN=100"} and {@code "-Iinclude"}
   * @throws InputException at the first compile error, or if there is no compiler
   */
  public static IrModule read(SourceText source, List<String> flags) {
    return read(source, flags, searchPath());
  }

  /** The same without flags. */
  public static IrModule read(SourceText source) {
    return read(source, List.of());
  }

  static IrModule read(SourceText source, List<String> flags, String searchPath) {
    List<CCompiler> found = CompilerSearch.on(searchPath);
    if (found.isEmpty()) {
      throw new InputException(
          source.name(),
          "C needs a compiler on PATH: " + HOW_TO_INSTALL + ". LLVM IR (.ll) needs none");
    }
    return found.get(0).translate(source, flags);
  }

  IrModule translate(SourceText source, List<String> flags) {
    return new ModuleParser(source.readWith(text -> compile(text, flags)), source).parse();
  }

  /** Where its clang is. */
  @Internal
  public Path clang() {
    return clang;
  }

  int version() {
    return version;
  }

  /** The text of the IR. Its name differs from the source's, because its lines do. */
  SourceText compile(SourceText source, List<String> flags) {
    List<String> clangFlags = new ArrayList<>(PreprocessorFlags.of(source, flags));
    clangFlags.addAll(CLANG_FLAGS);
    ToolRun compiled = run(clang, clangFlags, source, source.text());
    if (!compiled.succeeded()) {
      throw ClangErrors.first(source, compiled);
    }
    String name = source.name() + " as IR";
    List<String> helpers = Helpers.of(new SourceText(name, compiled.output()));
    String inlined =
        helpers.isEmpty()
            ? compiled.output()
            : optimise(inlining(helpers), source, compiled.output());
    return new SourceText(name, EntryBlocks.split(optimise(optFlags(), source, inlined)));
  }

  private static List<String> inlining(List<String> helpers) {
    List<String> flags = new ArrayList<>(INLINING_FLAGS);
    helpers.forEach(helper -> flags.add("-force-attribute=" + helper + ":alwaysinline"));
    return flags;
  }

  private String optimise(List<String> flags, SourceText source, String module) {
    ToolRun optimised = run(opt, flags, source, module);
    if (!optimised.succeeded()) {
      throw new InputException(source.name(), optimised.failure());
    }
    return optimised.output();
  }

  private static ToolRun run(Path program, List<String> flags, SourceText source, String input) {
    try {
      return ToolRun.of(program, flags, folderOf(source), input, TIME_LIMIT);
    } catch (PassbookException failure) {
      Interruption.poll();
      throw new InputException(source.name(), String.valueOf(failure.getMessage()));
    }
  }

  private List<String> optFlags() {
    if (version <= LAST_WITH_LEGACY_PASSES) {
      return LEGACY_FLAGS;
    }
    String passes =
        version >= VERIFIES_FIXPOINT
            ? PASSES.replace("instcombine", "instcombine<no-verify-fixpoint>")
            : PASSES;
    return List.of("-aa-pipeline=tbaa,basic-aa", "-passes=" + passes, "-S");
  }

  private static File folderOf(SourceText source) {
    File folder = new File(source.name()).getAbsoluteFile().getParentFile();
    return folder != null && folder.isDirectory() ? folder : new File(".");
  }

  private static String searchPath() {
    // Windows spells it Path, which only this form of getenv finds.
    return Objects.requireNonNullElse(System.getenv("PATH"), "");
  }
}
