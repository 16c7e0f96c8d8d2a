package passbook.schedule;

import passbook.option.Option;
import passbook.source.Internal;
import passbook.source.Spelling;

/** How a read is kept from sinking below a kill of its location. */
public enum MemoryMode implements Option {
  /** It is not. Unsound: this shows what goes wrong without anti-dependences. */
  NONE,
  /** Each read stays above every kill that can follow it: Graal's default in 2013. */
  CONSERVATIVE,
  /** The 2013 algorithm of {@link KillMaps}, with its faults. Unsound. */
  KILL_MAPS,
  /** Each read may sink exactly as far as is safe. */
  OPTIMAL;

  /** Its name in a schedule's label, which warns of the mode that only looks sound. */
  @Internal
  public String label() {
    return this == KILL_MAPS ? this + " (2013, unsound)" : toString();
  }

  @Override
  public String toString() {
    return Spelling.of(this);
  }
}
