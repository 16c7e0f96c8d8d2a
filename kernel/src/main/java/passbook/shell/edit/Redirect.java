package passbook.shell.edit;

import java.lang.invoke.MethodHandle;
import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.shell.edit.Outline.Member;
import passbook.source.PassbookException;

/**
 * What a cell's method asks on entry: whether newer code is to run in its place. It is public only
 * because cells are in another package.
 */
public final class Redirect {
  /**
   * What becomes of a call, until more is declared.
   *
   * @param outdated the name of the declaration that has changed, if the call cannot go on
   */
  record Fate(int era, @Nullable MethodHandle successor, @Nullable String outdated) {}

  private final Revisions revisions;
  private final Revision revision;
  private final Member member;
  private final List<String> fieldHomes;
  private Fate fate = new Fate(-1, null, null);

  public Redirect(Revisions revisions, Revision revision, Member member, List<String> fieldHomes) {
    this.fieldHomes = fieldHomes;
    this.revisions = revisions;
    this.revision = revision;
    this.member = member;
  }

  /** The newer code, or null to go on. It throws if the code is outdated and has no successor. */
  public @Nullable MethodHandle successor() {
    Fate known = fate;
    if (known.era() != revisions.era()) {
      known = revisions.fateOf(revision, member, fieldHomes);
      fate = known;
    }
    String outdated = known.outdated();
    if (outdated != null && !isCalledByGraph()) {
      // The cause carries the lines of the cells that led here.
      throw new PassbookException(
          ("this uses an earlier " + outdated + ", which the present one cannot stand in for; ")
              + "run the cell that made this object or lambda again",
          new IllegalStateException(outdated + " has changed"));
    }
    return known.successor();
  }

  /** What a static initialiser says on entry. */
  public void beginInitialiser() {
    revisions.beginInitialiser(revision.wrapper());
  }

  /** What it says when it returns or throws. */
  public void endInitialiser() {
    revisions.endInitialiser(revision.wrapper());
  }

  /** A graph is of the classes as they were, and may go on using them. */
  private static boolean isCalledByGraph() {
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames
                    .map(StackWalker.StackFrame::getClassName)
                    .dropWhile(name -> name.equals(Redirect.class.getName()))
                    .filter(name -> name.startsWith("passbook."))
                    .findFirst())
        .filter(caller -> caller.startsWith("passbook.run."))
        .isPresent();
  }
}
