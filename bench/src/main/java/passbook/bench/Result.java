package passbook.bench;

/** What a benchmark found. Its text gives the figures and the target. */
public interface Result {
  boolean holds();
}
