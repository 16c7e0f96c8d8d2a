package passbook.shell.definitions;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SourceCodeAnalysis.SnippetWrapper;
import passbook.frontend.jvm.ClassSource;
import passbook.shell.edit.Revision;
import passbook.source.SourceText;

/**
 * What is declared in a JShell that another kernel drives. Its cells are not known, so each
 * declaration counts its lines from 1.
 */
public final class ForeignDefinitions {
  private final JShell jshell;
  private final ClassLoader loader;
  private final Map<String, SortedMap<String, byte[]>> compiled = new HashMap<>();

  public ForeignDefinitions(JShell jshell, ClassLoader loader) {
    this.jshell = jshell;
    this.loader = loader;
  }

  public synchronized ClassSource classes() {
    Map<String, List<CellSnippet>> byWrapper = new LinkedHashMap<>();
    for (Snippet snippet : jshell.snippets().filter(this::isUsable).toList()) {
      byWrapper
          .computeIfAbsent(wrapperOf(snippet).fullClassName(), name -> new ArrayList<>())
          .add(originOf(snippet));
    }
    compiled.keySet().retainAll(byWrapper.keySet());
    Map<CellSnippet, Wrapper> declarations = new LinkedHashMap<>();
    byWrapper.forEach(
        (name, origins) -> {
          Snippet first = origins.get(0).snippet();
          SnippetWrapper text = wrapperOf(first);
          SortedMap<String, byte[]> files =
              compiled.computeIfAbsent(name, key -> classFiles(first));
          Wrapper wrapper = Wrapper.of(new Revision(name.replace('.', '/'), files), origins, text);
          origins.forEach(origin -> declarations.put(origin, wrapper));
        });
    return new NotebookClasses(
        declarations,
        Set.of(),
        NotebookClasses.importsOf(jshell, List.of()).stream()
            .filter(name -> !name.startsWith("static "))
            .toList(),
        loader);
  }

  /** A variable's own code is never drawn, so it need not be compiled again. */
  private SortedMap<String, byte[]> classFiles(Snippet snippet) {
    WrapperCompiler compiler = new WrapperCompiler(loader);
    SnippetWrapper wrapper = wrapperOf(snippet);
    return snippet.kind() == Snippet.Kind.VAR
        ? compiler.running(wrapper.fullClassName().replace('.', '/'))
        : compiler.withLocalNames(wrapper);
  }

  private boolean isUsable(Snippet snippet) {
    return snippet instanceof DeclarationSnippet
        && !Definitions.isTemporary(snippet)
        && jshell.status(snippet) == Snippet.Status.VALID;
  }

  private SnippetWrapper wrapperOf(Snippet snippet) {
    return jshell.sourceCodeAnalysis().wrapper(snippet);
  }

  private static CellSnippet originOf(Snippet snippet) {
    String source = snippet.source();
    String text = source.stripLeading();
    return new CellSnippet(snippet, new SourceText("cell", text), text.length() - source.length());
  }
}
