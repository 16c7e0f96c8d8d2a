package passbook.shell.definitions;

import jdk.jshell.PersistentSnippet;
import jdk.jshell.Snippet;
import passbook.shell.syntax.Insertions;
import passbook.source.InputException;
import passbook.source.SourceText;

/**
 * A snippet, with the cell that it came from and the offset at which it starts there. The offset is
 * negative if we put text before the cell.
 */
public record CellSnippet(Snippet snippet, SourceText cell, int offset, Insertions insertions) {
  public CellSnippet(Snippet snippet, SourceText cell, int offset) {
    this(snippet, cell, offset, new Insertions());
  }

  /** The name that the snippet declares; empty for a statement. */
  public String name() {
    return snippet instanceof PersistentSnippet declaration ? declaration.name() : "";
  }

  /** The cell's line that holds a position in the snippet. */
  public int lineAt(int position) {
    return error(position, "").line();
  }

  /** The position of the snippet's first character that is not white space. */
  public int start() {
    return snippet.source().length() - snippet.source().stripLeading().length();
  }

  public InputException error(int position, String reason) {
    return cell.error(offset + insertions.typedPosition(position), reason);
  }
}
