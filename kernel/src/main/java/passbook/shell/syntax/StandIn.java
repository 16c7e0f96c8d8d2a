package passbook.shell.syntax;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.shell.syntax.Splitter.Piece;

/** Writes a declaration that needs less than the real one, to hold its place while others come. */
public final class StandIn extends TreeScanner<@Nullable Void, @Nullable Void> {
  private final Piece piece;
  private final StringBuilder source;

  private StandIn(Piece piece) {
    this.piece = piece;
    this.source = new StringBuilder(piece.source());
  }

  /** The declaration with nothing sealed, no annotations, and no code in its methods. */
  public static String outlineOf(Piece piece) {
    StandIn outline = new StandIn(piece);
    outline.scan(piece.tree(), null);
    return outline.source.toString().replaceAll("\0+", "{throw null;}");
  }

  @Override
  public @Nullable Void visitMethod(MethodTree method, @Nullable Void unused) {
    if (method.getBody() != null && method.getReturnType() != null) {
      fill(piece.positionOf(method.getBody()), piece.endOf(method.getBody()), "\0");
    }
    return scan(method.getModifiers(), null);
  }

  @Override
  public @Nullable Void visitModifiers(ModifiersTree modifiers, @Nullable Void unused) {
    modifiers
        .getAnnotations()
        .forEach(mark -> fill(piece.positionOf(mark), piece.endOf(mark), " "));
    return null;
  }

  @Override
  public @Nullable Void visitClass(ClassTree type, @Nullable Void unused) {
    if (!type.getModifiers().getFlags().isEmpty() && piece.endOf(type.getModifiers()) > 0) {
      int start = piece.positionOf(type);
      int end = piece.endOf(type.getModifiers());
      String modifiers = source.substring(start, end);
      source.replace(
          start, end, modifiers.replace("non-sealed", "    sealed").replace("sealed", "      "));
    }
    List<? extends Tree> permitted = type.getPermitsClause();
    if (!permitted.isEmpty()) {
      fill(
          source.lastIndexOf("permits", piece.positionOf(permitted.get(0))),
          piece.bodyStart(type),
          " ");
    }
    return super.visitClass(type, null);
  }

  private void fill(int start, int end, String character) {
    source.replace(start, end, character.repeat(end - start));
  }
}
