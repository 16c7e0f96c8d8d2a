package passbook.jupyter;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Function;
import passbook.jupyter.help.Help;
import passbook.jupyter.magic.Magic;
import passbook.jupyter.magic.Magics;
import passbook.shell.IJavaKernel;
import passbook.source.PassbookException;
import passbook.source.SourceText;
import passbook.view.Displays;

/** Brings Passbook into a stock IJava kernel: {@code %jars passbook.jar}, then {@link #install}. */
public final class IJava {
  private IJava() {}

  /** Gives later cells Passbook's imports, pictures, cell magics and {@code %help}. */
  public static void install() {
    IJavaKernel kernel =
        IJavaKernel.running()
            .orElseThrow(
                () ->
                    new PassbookException("this call works only in an IJava kernel, version 1.4"));
    System.getProperties().putIfAbsent("java.awt.headless", "true");
    kernel.declare(Imports.ALL.stream().map(name -> "import " + name + ";").collect(joining()));
    // Both kernels have a display, and IJava's now draws our pictures too.
    kernel.declare("import static " + IJavaKernel.DISPLAY + ".display;");
    kernel.declare("import static " + IJavaKernel.DISPLAY + ".updateDisplay;");
    kernel.renderWith(value -> Displays.forms(value, () -> ""));
    List<Magic> magics = Magics.standard().all();
    kernel.addMagic("%help", (name, body) -> kernel.display(Help.text(magics, name)));
    for (Magic magic : magics) {
      magic.reader().ifPresent(reader -> addBinding(kernel, magic.name(), reader));
    }
  }

  private static void addBinding(
      IJavaKernel kernel, String magic, Function<Magic.Binding, ?> reader) {
    kernel.addMagic(
        magic,
        (argument, body) -> {
          // IJava takes the magic's line away, and errors should count it.
          Magic.Binding cell =
              Magic.Binding.of(magic, argument, new SourceText("cell", "\n" + body));
          Object value = reader.apply(cell);
          kernel.bind(cell.variable(), value);
          kernel.display(value);
        });
  }
}
