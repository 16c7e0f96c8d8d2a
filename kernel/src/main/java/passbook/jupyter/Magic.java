package passbook.jupyter;

import java.util.Optional;
import java.util.function.Function;
import javax.lang.model.SourceVersion;
import passbook.shell.CellException;
import passbook.shell.Shell;
import passbook.source.SourceText;

/**
 * A command on a cell's first line. A {@code %%} magic takes the rest of the cell as its input;
 * after a {@code %} magic, the rest runs as Java.
 *
 * @param name with its percent signs
 * @param parameters what follows the name, for the help
 * @param reader what a binding magic makes of its body, for a kernel that does its own binding
 */
record Magic(
    String name,
    String parameters,
    String summary,
    Action action,
    Optional<Function<SourceText, ?>> reader) {
  Magic(String name, String parameters, String summary, Action action) {
    this(name, parameters, summary, action, Optional.empty());
  }

  /** What a magic does. It may return a value to show. */
  interface Action {
    Optional<Object> run(Call call) throws CellException;
  }

  /**
   * One use of a magic.
   *
   * @param argument the rest of the first line
   * @param body the cell with its first line emptied, so that line numbers are still the cell's
   */
  record Call(Shell shell, String argument, SourceText body) {}

  /** A cell magic that parses its body, binds the result to a variable, and shows it. */
  static <T> Magic binding(
      String name, String summary, Class<T> type, Function<SourceText, T> parser) {
    return new Magic(
        name,
        "NAME",
        summary,
        call -> {
          SourceText body = call.body();
          if (call.argument().isEmpty()) {
            throw body.error(0, name + " needs the name of a variable, as in: " + name + " x");
          }
          if (!SourceVersion.isIdentifier(call.argument())
              || SourceVersion.isKeyword(call.argument())) {
            throw body.error(0, "'" + call.argument() + "' cannot be the name of a variable");
          }
          T value = call.shell().call(body, type, () -> parser.apply(body));
          call.shell().bind(body, call.argument(), type, value);
          return Optional.of(value);
        },
        Optional.of(parser));
  }

  String usage() {
    return (name + " " + parameters).strip();
  }
}
