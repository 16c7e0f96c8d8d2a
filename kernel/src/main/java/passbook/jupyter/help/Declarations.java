package passbook.jupyter.help;

import static java.util.stream.Collectors.joining;

import com.sun.source.doctree.DocCommentTree;
import com.sun.source.doctree.ParamTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.DocTrees;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;
import passbook.frontend.jvm.JavaSyntax;
import passbook.source.SourceText;

/** Parses a source file, without compiling it, for its types and their supported members. */
public final class Declarations {
  private final DocTrees trees;
  private final List<Declaration> found = new ArrayList<>();

  private Declarations(DocTrees trees) {
    this.trees = trees;
  }

  /** The declarations in the order of the source, so each type comes before its members. */
  public static List<Declaration> in(SourceText file) {
    JavaSyntax syntax = JavaSyntax.of(file.text());
    CompilationUnitTree unit = syntax.unit();
    Declarations reader = new Declarations(syntax.trees());
    for (Tree type : unit.getTypeDecls()) {
      reader.addType(new TreePath(new TreePath(unit), type), String.valueOf(unit.getPackageName()));
    }
    return List.copyOf(reader.found);
  }

  private void addType(TreePath path, String container) {
    ClassTree type = (ClassTree) path.getLeaf();
    String name = type.getSimpleName().toString();
    String owner = container + "." + name;
    add(owner, new Signature(name, "", List.of()), owner, trees.getDocCommentTree(path));
    for (Tree member : type.getMembers()) {
      TreePath inner = new TreePath(path, member);
      if (member instanceof ClassTree nested && isSupported(nested.getModifiers(), type)) {
        addType(inner, owner);
      } else if (member instanceof MethodTree method && isSupported(method.getModifiers(), type)) {
        String heading = heading(name, method);
        add(owner, Signature.parse(heading), heading, trees.getDocCommentTree(inner));
      } else if (member instanceof VariableTree field) {
        addField(owner, path, field);
      }
    }
  }

  /**
   * An enum constant without Javadoc takes its type's, and a record's accessor its {@code @param}.
   */
  private void addField(String owner, TreePath typePath, VariableTree field) {
    ClassTree type = (ClassTree) typePath.getLeaf();
    DocCommentTree ofType = trees.getDocCommentTree(typePath);
    String name = type.getSimpleName() + "." + field.getName();
    if (isSupported(field.getModifiers(), type)) {
      DocCommentTree own = trees.getDocCommentTree(new TreePath(typePath, field));
      boolean inherits = own == null && type.getKind() == Tree.Kind.ENUM;
      add(owner, Signature.parse(name), name, inherits ? ofType : own);
    } else if (type.getKind() == Tree.Kind.RECORD
        && !field.getModifiers().getFlags().contains(Modifier.STATIC)) {
      String heading = field.getType() + " " + name + "()";
      String text = ofType == null ? "" : component(ofType, field);
      found.add(new Declaration(owner, Signature.parse(heading), heading, text, text));
    }
  }

  private static String component(DocCommentTree record, VariableTree field) {
    return record.getBlockTags().stream()
        .filter(ParamTree.class::isInstance)
        .map(ParamTree.class::cast)
        .filter(tag -> tag.getName().getName().contentEquals(field.getName()))
        .map(tag -> JavadocText.of(tag.getDescription()))
        .collect(joining());
  }

  private void add(String owner, Signature key, String heading, @Nullable DocCommentTree comment) {
    String summary = comment == null ? "" : JavadocText.of(comment.getFirstSentence());
    String javadoc = comment == null ? "" : JavadocText.of(comment);
    found.add(new Declaration(owner, key, heading, summary, javadoc));
  }

  private static String heading(String type, MethodTree method) {
    String parameters =
        method.getParameters().stream()
            .map(parameter -> parameter.toString().replaceAll("@\\w+\\s+|/\\*.*?\\*/ ?|final ", ""))
            .collect(joining(", ", "(", ")"));
    return method.getReturnType() == null
        ? type + parameters
        : method.getReturnType() + " " + type + "." + method.getName() + parameters;
  }

  private static boolean isSupported(ModifiersTree modifiers, ClassTree container) {
    if (modifiers.getAnnotations().stream()
        .anyMatch(mark -> mark.getAnnotationType().toString().equals("Internal"))) {
      return false;
    }
    return container.getKind() == Tree.Kind.INTERFACE
        ? !modifiers.getFlags().contains(Modifier.PRIVATE)
        : modifiers.getFlags().contains(Modifier.PUBLIC);
  }
}
