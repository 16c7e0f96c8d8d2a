package passbook.graph;

import passbook.source.Spelling;

/** What an access promises other threads. Any order but {@link #PLAIN} makes it a fence. */
public enum MemoryOrder {
  PLAIN,
  ACQUIRE,
  RELEASE,
  VOLATILE;

  @Override
  public String toString() {
    return Spelling.of(this);
  }
}
