package passbook.loop.code;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.SourceVersion;

/** Hands out Java names like the user's, none of which hides another. */
final class Identifiers {
  private final Set<String> inScope =
      new HashSet<>(List.of("java", "Math", "Integer", "Long", "_"));
  private final Set<String> everUsed = new HashSet<>(inScope);

  void reserve(Collection<String> names) {
    inScope.addAll(names);
    everUsed.addAll(names);
  }

  boolean isTaken(String name) {
    return inScope.contains(name);
  }

  String local(String hint) {
    return claim(hint, inScope);
  }

  /** A name that is declared ahead of code that is written already. */
  String global(String hint) {
    return claim(hint, everUsed);
  }

  void release(String name) {
    inScope.remove(name);
  }

  private String claim(String hint, Set<String> taken) {
    String stem = hint.replaceAll("\\P{javaJavaIdentifierPart}+", "_").replaceAll("^_+|_+$", "");
    stem = SourceVersion.isIdentifier(stem) ? stem : "value" + stem;
    String name = stem;
    for (int copy = 2; taken.contains(name) || SourceVersion.isKeyword(name); copy++) {
      name = stem + copy;
    }
    reserve(List.of(name));
    return name;
  }
}
