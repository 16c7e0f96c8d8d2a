package passbook.shell.syntax;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeParameterTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.frontend.jvm.JavaSyntax;
import passbook.shell.syntax.Splitter.Piece;
import passbook.source.SourceText;

/**
 * The names of a cell that starts with a {@code package} line, as a loaded pass does. They mean
 * what they would in a file, whatever the notebook declares, and no other cell gets its imports.
 *
 * <p>JShell has one set of imports for all cells, so it never sees these: each name that they or
 * the package supply is written out in full. Any other name is left to the notebook.
 */
public final class FileScope {
  private static final String ANY = "*";
  private static final Pattern HEADER_PART =
      Pattern.compile("[\\s;]+|//[^\n]*|/\\*.*?\\*/|(?:import|package)\\s[^;]*;", Pattern.DOTALL);

  /** The package or class from which a name, or {@link #ANY} name, may come. */
  private record Import(String home, String name, boolean isStatic) {}

  private final ClassLoader loader;
  private final int bodyStart;

  /** In the order in which Java tries them. */
  private final List<Import> imports = new ArrayList<>();

  private final Set<String> ownMethods = new HashSet<>();
  private final Set<String> ownNames = new HashSet<>();

  private FileScope(SourceText cell, JavaSyntax syntax, ClassLoader loader) {
    this.loader = loader;
    int end = syntax.end(syntax.unit().getPackage());
    List<Import> onDemand = new ArrayList<>();
    for (ImportTree line : syntax.unit().getImports()) {
      if (!(line.getQualifiedIdentifier() instanceof MemberSelectTree path)) {
        break;
      }
      String name = path.getIdentifier().toString();
      Import imported = new Import(path.getExpression().toString(), name, line.isStatic());
      if (!name.equals(ANY)
          && !supplies(imported, name, false)
          && !supplies(imported, name, true)) {
        throw cell.error(syntax.start(path), "there is no public " + path + " to import");
      }
      (name.equals(ANY) ? onDemand : imports).add(imported);
      end = syntax.end(line);
    }
    imports.add(new Import(String.valueOf(syntax.unit().getPackageName()), ANY, false));
    imports.addAll(onDemand);
    imports.add(new Import("java.lang", ANY, false));
    bodyStart = end;
  }

  /** The scope of a cell, if it starts as a file does. */
  public static Optional<FileScope> of(SourceText cell, ClassLoader loader) {
    if (!cell.text().contains("package")) {
      return Optional.empty();
    }
    // A newer javac drops the package line of a file that has a variable or method outside a class.
    JavaSyntax syntax = JavaSyntax.of(header(cell.text()));
    return syntax.unit().getPackage() == null
        ? Optional.empty()
        : Optional.of(new FileScope(cell, syntax, loader));
  }

  private static String header(String text) {
    Matcher part = HEADER_PART.matcher(text);
    int end = 0;
    while (part.region(end, text.length()).lookingAt()) {
      end = part.end();
    }
    return text.substring(0, end);
  }

  /** Where the package line and the imports end. */
  public int bodyStart() {
    return bodyStart;
  }

  /** Notes what a piece of the cell declares, at any depth, since that comes before an import. */
  public void declare(Piece piece) {
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
        if (tree instanceof MethodTree method) {
          ownMethods.add(method.getName().toString());
        } else if (tree instanceof ClassTree type) {
          ownNames.add(type.getSimpleName().toString());
        } else if (tree instanceof TypeParameterTree parameter) {
          ownNames.add(parameter.getName().toString());
        } else if (tree instanceof VariableTree variable) {
          ownNames.add(variable.getName().toString());
        }
        return super.scan(tree, null);
      }
    }.scan(piece.tree(), null);
  }

  /**
   * Writes out in full the names that a piece has from the file's imports and package. If the
   * notebook has taken the name of a package, as {@code String java} does, its own imports must
   * serve.
   */
  public void qualify(Piece piece, Insertions insertions, Predicate<String> isTaken) {
    new TreeScanner<@Nullable Void, Boolean>() {
      @Override
      public @Nullable Void visitMethodInvocation(MethodInvocationTree call, Boolean called) {
        scan(call.getTypeArguments(), false);
        scan(call.getMethodSelect(), call.getMethodSelect() instanceof IdentifierTree);
        return scan(call.getArguments(), false);
      }

      /** An enum's constant may not be qualified in a label. */
      @Override
      public @Nullable Void visitCase(CaseTree branch, Boolean called) {
        return branch.getBody() == null
            ? scan(branch.getStatements(), false)
            : scan(branch.getBody(), false);
      }

      /** {@code @Nullable} may not stand before a package's name, and changes nothing that runs. */
      @Override
      public @Nullable Void visitAnnotation(AnnotationTree annotation, Boolean called) {
        if (!marksTypes(annotation.getAnnotationType().toString())) {
          return super.visitAnnotation(annotation, false);
        }
        insertions.add(piece.positionOf(annotation), "/*");
        insertions.add(piece.positionOf(annotation) + piece.textOf(annotation).length(), "*/");
        return null;
      }

      @Override
      public @Nullable Void visitImport(ImportTree line, Boolean called) {
        return null;
      }

      @Override
      public @Nullable Void visitIdentifier(IdentifierTree name, Boolean called) {
        homeOf(name.toString(), called)
            .filter(home -> !isTaken.test(home.split("\\.", 2)[0]))
            .ifPresent(home -> insertions.add(piece.positionOf(name), home + "."));
        return null;
      }
    }.scan(piece.tree(), false);
  }

  /** Where a piece first uses a simple name, or else where it starts. */
  public static int firstUse(Piece piece, String name) {
    List<Tree> uses = new ArrayList<>();
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void visitIdentifier(IdentifierTree identifier, @Nullable Void unused) {
        if (identifier.getName().contentEquals(name)) {
          uses.add(identifier);
        }
        return null;
      }
    }.scan(piece.tree(), null);
    return piece.offset() + piece.positionOf(uses.isEmpty() ? piece.tree() : uses.get(0));
  }

  private boolean marksTypes(String annotation) {
    return homeOf(annotation, false)
        .flatMap(home -> type(home + "." + annotation))
        .map(type -> type.getAnnotation(Target.class))
        .filter(target -> List.of(target.value()).contains(ElementType.TYPE_USE))
        .isPresent();
  }

  private Optional<String> homeOf(String name, boolean called) {
    return (called ? ownMethods : ownNames).contains(name)
        ? Optional.empty()
        : imports.stream().filter(one -> supplies(one, name, called)).map(Import::home).findFirst();
  }

  private boolean supplies(Import imported, String name, boolean called) {
    if (!imported.name().equals(name) && !imported.name().equals(ANY)) {
      return false;
    }
    return (!called && type(imported.home() + "." + name).isPresent())
        || (imported.isStatic()
            && type(imported.home()).stream()
                .flatMap(home -> Stream.<Member>of(called ? home.getMethods() : home.getFields()))
                .anyMatch(it -> it.getName().equals(name) && Modifier.isStatic(it.getModifiers())));
  }

  /** The public type that source code knows by a full name, which may be that of a nested one. */
  private Optional<Class<?>> type(String fullName) {
    try {
      return Optional.<Class<?>>of(Class.forName(fullName, false, loader))
          .filter(type -> Modifier.isPublic(type.getModifiers()));
    } catch (ClassNotFoundException | NoClassDefFoundError absent) {
      String nested = fullName.replaceFirst("(\\.\\p{Lu}[^.]*)\\.([^.]*)$", "$1\\$$2");
      return nested.equals(fullName) ? Optional.empty() : type(nested);
    }
  }
}
