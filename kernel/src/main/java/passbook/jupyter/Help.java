package passbook.jupyter;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import passbook.notebook.Datasets;
import passbook.notebook.Passbook;

/** The text of {@code %help}. It is read off the code, so that it cannot fall behind. */
final class Help {
  private Help() {}

  static String text(List<Magic> magics) {
    return "Calls\n"
        + Arrays.stream(Passbook.class.getMethods())
            .filter(method -> Modifier.isStatic(method.getModifiers()))
            .map(Help::describe)
            .sorted()
            .collect(joining())
        + "\nMagics, on a cell's first line\n"
        + magics.stream()
            .map(
                magic -> String.format(Locale.ROOT, "  %-14s %s\n", magic.usage(), magic.summary()))
            .collect(joining())
        + ("\nDatasets\n  " + String.join(", ", Datasets.names()) + "\n")
        + "\nImported\n  "
        + String.join("\n  ", Imports.ALL);
  }

  private static String describe(Method call) {
    String parameters =
        Arrays.stream(call.getParameterTypes()).map(Class::getSimpleName).collect(joining(", "));
    if (call.isVarArgs()) {
      parameters = parameters.replaceFirst("\\[]$", "...");
    }
    Class<?> result = call.getReturnType();
    String gives = result == void.class ? "" : " -> " + result.getSimpleName();
    return "  " + call.getName() + "(" + parameters + ")" + gives + "\n";
  }
}
