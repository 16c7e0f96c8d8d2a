package passbook.shell.syntax;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import passbook.shell.syntax.Splitter.Piece;

/** JShell compiles each declaration as a file of its own. These say what one file would imply. */
public final class Amendments {

  /** A type of the cell, and its name from the top level. */
  private record Type(Piece piece, ClassTree tree, String path) {}

  private final List<Type> types = new ArrayList<>();

  public Amendments(List<Piece> cell) {
    for (Piece piece : cell) {
      if (piece.tree() instanceof ClassTree type) {
        types.add(new Type(piece, type, type.getSimpleName().toString()));
      }
    }
    for (int index = 0; index < types.size(); index++) {
      Type outer = types.get(index);
      for (Tree member : outer.tree().getMembers()) {
        if (member instanceof ClassTree type) {
          types.add(new Type(outer.piece(), type, outer.path() + "." + type.getSimpleName()));
        }
      }
    }
  }

  public void amend(Piece piece, Insertions insertions) {
    if (piece.tree() instanceof MethodTree method && method.getBody() != null) {
      insertions.addFirst(piece.positionOf(method.getBody()) + 1, mentionOf(method));
    } else {
      types.stream()
          .filter(type -> type.piece().equals(piece))
          .forEach(type -> permit(type, insertions));
    }
    if (piece.tree() instanceof ClassTree type && type.getKind() == Tree.Kind.RECORD) {
      publishConstructors(piece, type, insertions);
    }
  }

  /** JShell makes every type public, and a record's constructor must be as open as the record. */
  private static void publishConstructors(Piece piece, ClassTree record, Insertions insertions) {
    for (Tree member : record.getMembers()) {
      if (member instanceof MethodTree method
          && method.getReturnType() == null
          && method.getModifiers().getFlags().isEmpty()) {
        insertions.addFirst(piece.positionOf(method), " public ");
      }
    }
  }

  /**
   * A method hides the overloads that are not in its wrapper. JShell compiles together those that
   * mention their name, so each does, in a statement that leaves no code.
   */
  private static String mentionOf(MethodTree method) {
    boolean taken =
        method.getParameters().stream().anyMatch(p -> p.getName().equals(method.getName()));
    return (taken ? "if(false){Object $$=%s;}" : "if(false){int %1$s;%1$s=0;}")
        .formatted(method.getName());
  }

  /** A sealed type that names no subtypes permits those of its cell. */
  private void permit(Type parent, Insertions insertions) {
    if (!parent.tree().getModifiers().getFlags().contains(Modifier.SEALED)
        || !parent.tree().getPermitsClause().isEmpty()) {
      return;
    }
    List<Type> children = types.stream().filter(type -> isChild(type, parent)).toList();
    if (children.stream().anyMatch(child -> !child.piece().equals(parent.piece()))) {
      String names = children.stream().map(Type::path).distinct().collect(Collectors.joining(", "));
      insertions.addFirst(parent.piece().bodyStart(parent.tree()), " permits " + names);
    }
  }

  private static boolean isChild(Type type, Type parent) {
    return Stream.<Tree>concat(
            Stream.ofNullable(type.tree().getExtendsClause()),
            type.tree().getImplementsClause().stream())
        .map(name -> name instanceof ParameterizedTypeTree generic ? generic.getType() : name)
        .anyMatch(
            name ->
                parent.path().equals(name.toString())
                    || (type.piece().equals(parent.piece()) && parent.path().endsWith("." + name)));
  }
}
