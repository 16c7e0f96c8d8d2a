package passbook.jupyter.magic;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import javax.lang.model.SourceVersion;
import passbook.jupyter.help.Declarations;
import passbook.notebook.OpenPass;
import passbook.shell.CellException;
import passbook.source.InputException;
import passbook.source.SourceText;
import passbook.source.Typos;

/** The {@code %load} magic: it lists the passes, fills its cell with one, or runs a file. */
final class LoadMagic {
  private LoadMagic() {}

  static Optional<Object> run(Magic.Call call) throws CellException {
    String name = call.argument().replaceFirst("(^|\\h+)//.*", "").replaceAll("^\"(.*)\"$", "$1");
    if (name.isEmpty()) {
      return Optional.of(list());
    }
    Optional<OpenPass> pass = OpenPass.named(name);
    if (pass.isPresent()) {
      String rest = call.body().text().strip();
      return Optional.of(
          new NextInput(
              pass.get().cell() + (rest.isEmpty() ? "" : "\n\n" + rest),
              "This cell now holds My" + name + ". Change it, then run the cell to get mine."));
    }
    if (SourceVersion.isIdentifier(name) && !new File(name).isFile()) {
      String nearest =
          OpenPass.ALL.stream().map(OpenPass::name).min(Typos.nearestTo(name)).orElseThrow();
      throw call.error("there is no pass or file " + name + "; the nearest is " + nearest);
    }
    SourceText file = SourceText.read(Path.of(name));
    try {
      return call.shell().run(file);
    } catch (InputException mistake) {
      throw call.shell().explain(mistake, file);
    }
  }

  private static String list() {
    return OpenPass.ALL.stream()
        .map(pass -> "%-18s%s".formatted(pass.name(), summary(pass)))
        .collect(joining("\n", "%load NAME puts a pass into the cell, to change and run.\n\n", ""));
  }

  private static String summary(OpenPass pass) {
    return Declarations.in(pass.source()).get(0).summary();
  }
}
