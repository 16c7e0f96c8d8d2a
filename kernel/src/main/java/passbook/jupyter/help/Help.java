package passbook.jupyter.help;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import passbook.jupyter.Imports;
import passbook.jupyter.magic.Magic;
import passbook.notebook.Datasets;
import passbook.notebook.Passbook;
import passbook.shell.Assistant;
import passbook.source.InputException;

/**
 * The text of {@code %help} and of Shift-Tab. It is read off the code, so it cannot fall behind.
 */
@SuppressWarnings("OrphanedFormatString")
public // It takes %help for a format.
final class Help {
  private Help() {}

  /** The overview if the name is empty, or else all about a call, a magic, a class or a member. */
  public static String text(List<Magic> magics, String name) {
    if (name.isEmpty()) {
      return overview(magics);
    }
    String text =
        Stream.of(inFull(Javadocs.calls(name)), ofMagic(magics, name), ofCode(name))
            .filter(part -> !part.isEmpty())
            .collect(joining("\n\n"));
    if (text.isEmpty()) {
      throw new InputException(
          "%help", "there is no call, magic or class " + name + "; %help alone lists them");
    }
    return text;
  }

  /** A magic's help, or nothing. Its percent signs may be left out. */
  public static String ofMagic(List<Magic> magics, String name) {
    return magics.stream()
        .filter(magic -> magic.name().replace("%", "").equals(name.replace("%", "")))
        .map(magic -> magic.usage() + "\n    " + magic.summary())
        .collect(joining("\n\n"));
  }

  /**
   * Help for the name at the cursor, or else for the call that it is in. JShell overlooks what a
   * public class inherits from a package-private one, so notebook calls are found by name.
   */
  public static String at(Assistant assistant, String code, int cursor) {
    List<String> signatures = assistant.signatures(code, cursor);
    String word = CallNames.at(code, cursor);
    boolean known =
        signatures.stream()
            .map(Signature::parse)
            .anyMatch(key -> key.member().equals(word) || key.type().equals(word));
    List<Declaration> calls = known ? List.of() : Javadocs.calls(word);
    if (calls.isEmpty() && signatures.isEmpty()) {
      calls = Javadocs.calls(CallNames.around(code, cursor));
    }
    return calls.isEmpty() ? ofSignatures(signatures, assistant) : inFull(calls);
  }

  /** The signatures that JShell printed, with the Javadoc of those that are Passbook's. */
  private static String ofSignatures(List<String> printed, Assistant assistant) {
    Map<String, List<Declaration>> types = new HashMap<>();
    List<String> entries = new ArrayList<>();
    for (String signature : printed) {
      Signature key = Signature.parse(signature);
      entries.add(
          types.computeIfAbsent(key.type(), type -> ours(type, assistant)).stream()
              .filter(declared -> declared.key().equals(key))
              .filter(declared -> !declared.isType() || signature.startsWith(declared.owner()))
              .max(Comparator.comparing(declared -> !declared.javadoc().isEmpty()))
              .map(Declaration::inFull)
              .orElse(signature));
    }
    boolean documented = entries.stream().anyMatch(entry -> entry.contains("\n"));
    return String.join(documented ? "\n\n" : "\n", entries);
  }

  /** JShell prints a member's class by its simple name, which a cell's own class may have taken. */
  private static List<Declaration> ours(String type, Assistant assistant) {
    boolean taken =
        assistant.signatures(type, 0).stream().anyMatch(meant -> !meant.startsWith("passbook."));
    return taken ? List.of() : Javadocs.type(type);
  }

  private static String overview(List<Magic> magics) {
    StringBuilder text = new StringBuilder("%help NAME shows one call, magic or class in full.\n");
    for (Javadocs.Topic topic : Javadocs.topics()) {
      text.append('\n').append(Declaration.wrap(topic.title())).append('\n');
      topic.calls().forEach(call -> text.append(call.inBrief().indent(2)));
    }
    text.append("\nMagics, on a cell's first line\n");
    for (Magic magic : magics) {
      text.append(String.format(Locale.ROOT, "  %-14s %s\n", magic.usage(), magic.summary()));
    }
    return text + section("Datasets", Datasets.names()) + section("Imported", Imports.ALL);
  }

  private static String section(String title, List<String> names) {
    return "\n" + title + "\n" + Declaration.wrap(String.join(", ", names)).indent(2);
  }

  /**
   * A class with its members in brief, or a member such as {@code Graph.nodes} or {@code LATEST}.
   */
  private static String ofCode(String name) {
    String last = name.substring(name.lastIndexOf('.') + 1);
    List<Declaration> type = last.isEmpty() ? List.of() : Javadocs.type(last);
    if (!type.isEmpty()) {
      return type.stream()
          .map(declared -> declared.isType() ? declared.inFull() + "\n" : declared.inBrief())
          .collect(joining("\n"));
    }
    Stream<String> owners =
        name.contains(".") ? Stream.of(name.substring(0, name.lastIndexOf('.'))) : staticImports();
    return inFull(
        owners
            .map(owner -> owner.substring(owner.lastIndexOf('.') + 1))
            .flatMap(
                owner ->
                    owner.equals(Passbook.class.getSimpleName())
                        ? Javadocs.calls(last).stream().filter(call -> name.contains("."))
                        : Javadocs.type(owner).stream())
            .filter(declared -> !declared.isType() && declared.key().member().equals(last))
            .toList());
  }

  private static Stream<String> staticImports() {
    return Imports.ALL.stream()
        .filter(imported -> imported.startsWith("static "))
        .map(imported -> imported.substring(0, imported.lastIndexOf('.')))
        .distinct();
  }

  private static String inFull(List<Declaration> declarations) {
    return declarations.stream().map(Declaration::inFull).collect(joining("\n\n"));
  }
}
