package passbook.scop;

import java.util.Collection;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import passbook.ir.IrValue;
import passbook.source.Internal;

/** Hands out Polly's names, changed where need be to distinct isl identifiers. */
@Internal
public final class ScopNames {
  private static final Set<String> ISL_WORDS =
      Set.of(
          "exists",
          "and",
          "or",
          "implies",
          "not",
          "infty",
          "infinity",
          "nan",
          "min",
          "max",
          "rat",
          "true",
          "false",
          "ceild",
          "floord",
          "mod",
          "ceil",
          "floor");

  private final Set<String> taken;

  public ScopNames(Collection<String> taken) {
    this.taken = new HashSet<>(taken);
  }

  /** A name like the one wanted that has not been handed out before. */
  public String claim(String wanted) {
    String plain = wanted.replace(" ", "__").replace("=>", "TO").replaceAll("[^A-Za-z0-9_]", "_");
    if (plain.matches("[0-9].*|") || ISL_WORDS.contains(plain.toLowerCase(Locale.ROOT))) {
      plain = "_" + plain;
    }
    String name = plain;
    for (int copy = 1; !taken.add(name); copy++) {
      name = plain + "_" + copy;
    }
    return name;
  }

  /** The name of an array. One with an unnamed base is known by its place among the arrays. */
  public String claimArray(IrValue base, ScopArray.Kind kind, int position) {
    String stem = base.isNamed() ? "_" + base.name() : String.valueOf(position);
    return claim("MemRef" + stem + (kind == ScopArray.Kind.PHI ? "__phi" : ""));
  }
}
