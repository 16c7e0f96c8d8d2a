package passbook.jupyter.magic;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import passbook.shell.CellException;
import passbook.shell.Shell;
import passbook.source.InputException;
import passbook.source.SourceText;

/**
 * A command at the top of a cell. A {@code %%} magic takes the rest of the cell as its input; after
 * a {@code %} magic, the rest runs as Java.
 *
 * @param name with its percent signs
 * @param parameters what follows the name, for the help
 * @param reader what a binding magic makes of its body, for a kernel that does its own binding
 */
public record Magic(
    String name,
    String parameters,
    String summary,
    Action action,
    Optional<Function<Binding, ?>> reader) {
  public Magic(String name, String parameters, String summary, Action action) {
    this(name, parameters, summary, action, Optional.empty());
  }

  /** What a magic does. It may return a value to show. */
  public interface Action {
    Optional<Object> run(Call call) throws CellException;
  }

  /**
   * One use of a magic.
   *
   * @param argument the rest of its line
   * @param body the cell with its lines emptied down to this one, so that line numbers are still
   *     the cell's
   * @param offset where the emptied line is in the body
   */
  public record Call(Shell shell, String argument, SourceText body, int offset) {
    InputException error(String reason) {
      return body.error(offset, reason);
    }
  }

  /** A binding magic's body, and what its first line says: a variable, and then any flags. */
  public record Binding(SourceText body, String variable, List<String> flags) {
    private static final Pattern WORD = Pattern.compile("(?:[^\\s']++|'[^']*+'?+)++");

    /** Single quotes keep spaces in a word, as in a shell. */
    public static Binding of(String magic, String argument, SourceText body) {
      List<String> words =
          WORD.matcher(argument).results().map(word -> word.group().replace("'", "")).toList();
      if (words.isEmpty()) {
        throw body.error(0, magic + " needs the name of a variable, as in: " + magic + " x");
      }
      Binding binding = new Binding(body, words.get(0), words.subList(1, words.size()));
      if (!SourceVersion.isIdentifier(binding.variable)
          || SourceVersion.isKeyword(binding.variable)) {
        throw notAVariable(body, binding.variable);
      }
      return binding;
    }

    private SourceText withoutFlags() {
      if (!flags.isEmpty()) {
        throw notAVariable(body, variable + " " + String.join(" ", flags));
      }
      return body;
    }

    private static InputException notAVariable(SourceText body, String name) {
      return body.error(0, "'" + name + "' cannot be the name of a variable");
    }
  }

  /** A cell magic that parses its body, binds the result to a variable, and shows it. */
  public static <T> Magic binding(
      String name, String summary, Class<T> type, Function<SourceText, T> parser) {
    return binding(name, "NAME", summary, type, cell -> parser.apply(cell.withoutFlags()));
  }

  /** The same for one that takes flags. */
  static <T> Magic binding(
      String name, String parameters, String summary, Class<T> type, Function<Binding, T> parser) {
    return new Magic(
        name,
        parameters,
        summary,
        call -> {
          Binding cell = Binding.of(name, call.argument(), call.body());
          T value = call.shell().call(cell.body(), type, () -> parser.apply(cell));
          call.shell().bind(cell.body(), cell.variable(), type, value);
          return Optional.of(value);
        },
        Optional.of(parser));
  }

  public String usage() {
    return (name + " " + parameters).strip();
  }
}
