package passbook.schedule;

import passbook.opt.Option;
import passbook.source.Spelling;

/** How a read is kept from sinking below a kill of its location. */
public enum MemoryMode implements Option {
  /** It is not. Unsound: this shows what goes wrong without anti-dependences. */
  NONE,
  /** Each read may sink exactly as far as is safe. */
  OPTIMAL;

  @Override
  public String toString() {
    return Spelling.of(this);
  }
}
