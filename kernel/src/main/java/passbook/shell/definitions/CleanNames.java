package passbook.shell.definitions;

import static passbook.shell.Session.TOP_LEVEL_CLASS;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jdk.jshell.Snippet;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.Remapper;

/**
 * Maps JShell's names to ones that depend on the source alone.
 *
 * <p>A wrapper becomes {@code Notebook}, a declared type {@code Box}, and an anonymous class in a
 * method {@code Notebook$pick$1}. Overloads after the first count as {@code pick$2} and so on.
 */
final class CleanNames extends Remapper {
  private final Map<String, String> classes = new HashMap<>();
  private final Map<String, String> labels = new HashMap<>();

  CleanNames(List<Wrapper> wrappers) {
    super(Opcodes.ASM9);
    Map<String, Integer> uses = new HashMap<>();
    for (Wrapper wrapper : wrappers) {
      CellSnippet origin = wrapper.origins().get(0);
      if (origin.snippet().kind() != Snippet.Kind.TYPE_DECL) {
        int use = uses.merge(origin.name(), 1, Integer::sum);
        String label = use == 1 ? origin.name() : origin.name() + "$" + use;
        labels.put(wrapper.name(), label);
        nameLocalClasses(wrapper, TOP_LEVEL_CLASS + "$" + label);
      }
    }
  }

  private void nameLocalClasses(Wrapper wrapper, String prefix) {
    int hoisted = 0;
    for (String name : wrapper.classFiles().tailMap(wrapper.name() + "$").keySet()) {
      String suffix = name.substring(wrapper.name().length());
      // JShell lifts the anonymous class of a "var" out, and numbers it across the whole notebook.
      classes.put(name, prefix + (suffix.contains("$JShell$") ? "$anonymous" + ++hoisted : suffix));
    }
  }

  @Override
  public String map(String name) {
    if (WrapperNames.isWrapper(name)) {
      return TOP_LEVEL_CLASS;
    }
    String clean = classes.getOrDefault(name, WrapperNames.cleanText(name));
    boolean takesOurName = clean.equals(TOP_LEVEL_CLASS) && !clean.equals(name);
    return takesOurName ? TOP_LEVEL_CLASS + "$" + clean : clean;
  }

  @Override
  public String mapMethodName(String owner, String name, String descriptor) {
    String label = labels.get(owner);
    return label != null && name.startsWith("lambda$")
        ? "lambda$" + label + name.substring(name.lastIndexOf('$'))
        : name;
  }

  @Override
  public String mapFieldName(String owner, String name, String descriptor) {
    return WrapperNames.cleanField(name);
  }

  /** A pattern switch names its enum constants' classes in strings. */
  @Override
  public Object mapValue(Object value) {
    return value instanceof String text ? WrapperNames.cleanText(text) : super.mapValue(value);
  }
}
