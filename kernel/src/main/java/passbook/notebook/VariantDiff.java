package passbook.notebook;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import passbook.experiment.Variant;
import passbook.option.Option;
import passbook.shell.Session;
import passbook.source.SourceText;
import passbook.view.compare.SourceDiff;

/** Sets each loaded pass of a variant beside the shipped one that it was made from. */
final class VariantDiff {
  private record Edit(OpenPass pass, String className, List<String> diff) {}

  private VariantDiff() {}

  static SourceDiff of(Variant variant) {
    // Of two edits of one pass, the later counts.
    Map<OpenPass, Edit> edits = new LinkedHashMap<>();

    for (Option choice : variant.choices()) {
      editOf(choice.getClass()).ifPresent(edit -> edits.put(edit.pass(), edit));
    }
    List<String> notes = new ArrayList<>(List.of("Variant: " + variant));
    List<List<String>> diffs = new ArrayList<>();
    for (Edit edit : edits.values()) {
      if (edit.diff().isEmpty()) {
        notes.add(edit.className() + " is the same as the shipped " + edit.pass().name() + ".");
      } else {
        diffs.add(edit.diff());
      }
    }
    if (edits.isEmpty()) {
      notes.add("No loaded pass takes the place of a shipped one.");
    }
    return new SourceDiff(notes, diffs);
  }

  /** The class may have been renamed, so its pass is the most alike of those in its package. */
  private static Optional<Edit> editOf(Class<?> type) {
    if (type.isSynthetic() || type.isAnonymousClass()) {
      return Optional.empty();
    }
    return Session.find().flatMap(session -> session.cellOf(type)).stream()
        .flatMap(
            cell ->
                OpenPass.ALL.stream()
                    .filter(pass -> cell.text().contains("package " + pass.packageName() + ";"))
                    .filter(pass -> pass.hasRoleOf(type))
                    .map(pass -> edit(pass, type.getSimpleName(), cell)))
        .min(Comparator.comparingInt(edit -> edit.diff().size()));
  }

  private static Edit edit(OpenPass pass, String className, SourceText cell) {
    // What follows the last class only makes the variant, or uses it.
    int lastBrace = (cell.text() + "\n").lastIndexOf("\n}\n");
    String classes = lastBrace < 0 ? cell.text() : cell.text().substring(0, lastBrace + 2);
    return new Edit(
        pass,
        className,
        SourceDiff.between(
            new SourceText(pass.name() + ", as shipped", pass.sourceAs(className)),
            new SourceText(className + ", in " + cell.name(), classes)));
  }
}
