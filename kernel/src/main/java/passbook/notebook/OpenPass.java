package passbook.notebook;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import passbook.option.Option;
import passbook.source.Internal;
import passbook.source.SourceText;

/** A pass that {@code %load} can put into a cell. The jar carries its source. */
@Internal
public record OpenPass(String packageName, String name) {
  /** In the order in which they run. */
  public static final List<OpenPass> ALL =
      Stream.of(
              in("opt", "Canonicalizer", "LoopPeeling", "FloatingReads", "StoreForwarding"),
              in("schedule", "Scheduler", "KillMaps"),
              in("alloc", "LinearScan", "GraphColouring"),
              in("verify", "SymbolicVerifier", "IntervalVerifier"),
              in("zone", "KnownContents", "PhiNormalizer", "Forwarding", "Delicm", "Simplify"),
              in("loop", "LoopOptimizer"))
          .flatMap(passes -> passes)
          .toList();

  private static final String COMMENT = "//[^\n]*|/\\*.*?\\*/";
  private static final String LITERAL = "\"\"\".*?\"\"\"|\"(?:\\\\.|[^\"])*+\"|'(?:\\\\.|[^'])*+'";
  private static final Pattern TOKEN =
      Pattern.compile(COMMENT + "|" + LITERAL + "|\\.?[\\w$]+", Pattern.DOTALL);

  private static Stream<OpenPass> in(String topic, String... names) {
    return Stream.of(names).map(name -> new OpenPass("passbook." + topic, name));
  }

  public static Optional<OpenPass> named(String name) {
    return ALL.stream().filter(pass -> pass.name.equals(name)).findFirst();
  }

  /** The file as it is shipped. */
  public SourceText source() {
    String file = "/sources/lib/" + packageName.replace('.', '/') + "/" + name + ".java";
    try (InputStream stream = requireNonNull(OpenPass.class.getResourceAsStream(file), file)) {
      return SourceText.decode(name + ".java", stream.readAllBytes());
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  /** Whether a class implements all that this pass does. */
  boolean hasRoleOf(Class<?> other) {
    Class<?> shipped = Class.forName(Option.class.getModule(), packageName + "." + name);
    return Stream.of(requireNonNull(shipped).getInterfaces())
        .allMatch(role -> role.isAssignableFrom(other));
  }

  /** The file with its class under another name, and with the import that {@code mine} needs. */
  String sourceAs(String newName) {
    return TOKEN
        .matcher(source().text())
        .replaceAll(token -> token.group().equals(name) ? newName.replace("$", "\\$") : "$0")
        .replaceFirst("(?m)^import (?!static|java)", "import passbook.experiment.Variant;\n$0");
  }

  /** What {@code %load} gives: the file, renamed, and a line that binds {@code mine}. */
  public String cell() {
    String other = name.equals("Scheduler") ? "LinearScan" : "Scheduler";
    return sourceAs("My" + name)
        + "\nvar mine = Variant.DEFAULT.with(new My%s()).named(\"mine\");".formatted(name)
        + " // Two passes: with(new My%s(), new My%s())".formatted(name, other);
  }
}
