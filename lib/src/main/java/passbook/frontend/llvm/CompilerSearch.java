package passbook.frontend.llvm;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import passbook.source.Interruption;
import passbook.source.PassbookException;

/** Pairs each clang on a search path with an opt of its version, since IR differs between them. */
final class CompilerSearch {
  private static final int OLDEST = 14;
  private static final int UNKNOWN = 0;
  private static final Duration TIME_LIMIT = Duration.ofSeconds(20);

  /** Apple's clang has version numbers of its own, which say nothing about its IR. */
  private static final Pattern VERSION =
      Pattern.compile("(?<!Apple )(?:clang|LLVM) version (\\d{1,3})\\.");

  private record Program(Path file, int version, boolean hasPlainName) {}

  private CompilerSearch() {}

  /** The usable pairs: those of a plain {@code clang} in path order, then from newest to oldest. */
  static List<CCompiler> on(String searchPath) {
    List<Program> opts = programs("opt", searchPath);
    List<CCompiler> pairs = new ArrayList<>();
    for (Program clang : programs("clang", searchPath)) {
      opts.stream()
          .filter(opt -> opt.version() == clang.version())
          .findFirst()
          .ifPresent(opt -> pairs.add(new CCompiler(clang.version(), clang.file(), opt.file())));
    }
    return List.copyOf(pairs);
  }

  private static List<Program> programs(String tool, String searchPath) {
    Pattern spelling = Pattern.compile(tool + "(?:-?(\\d{1,3}))?(?i:\\.exe)?");
    List<Program> found = new ArrayList<>();
    for (String entry : searchPath.split(File.pathSeparator, -1)) {
      // Windows allows quotes round a folder.
      String folder = entry.replaceAll("^\"(.*)\"$", "$1");
      String[] names = new File(folder).list();
      for (String name : names == null ? List.<String>of() : Stream.of(names).sorted().toList()) {
        Matcher match = spelling.matcher(name);
        File file = new File(folder, name).getAbsoluteFile();
        if (match.matches() && file.isFile() && file.canExecute()) {
          String suffix = match.group(1);
          int version = suffix == null ? askVersion(file.toPath()) : Integer.parseInt(suffix);
          found.add(new Program(file.toPath(), version, suffix == null));
        }
      }
    }
    return found.stream()
        .filter(program -> program.version() >= OLDEST)
        .sorted(Comparator.comparingInt(CompilerSearch::preference).reversed())
        .toList();
  }

  private static int preference(Program program) {
    return program.hasPlainName() ? Integer.MAX_VALUE : program.version();
  }

  private static int askVersion(Path program) {
    try {
      ToolRun run = ToolRun.of(program, List.of("--version"), new File("."), "", TIME_LIMIT);
      Matcher match = VERSION.matcher(run.output());
      return match.find() ? Integer.parseInt(match.group(1)) : UNKNOWN;
    } catch (PassbookException broken) {
      Interruption.poll();
      return UNKNOWN;
    }
  }
}
