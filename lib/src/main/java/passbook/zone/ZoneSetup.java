package passbook.zone;

/** What a pass over a SCoP works with: its options, and the two analyses that it may consult. */
public record ZoneSetup(ZoneOptions options, NormalizationPass normalizer, ContentsPass contents) {
  /** The same analyses under other options. */
  public ZoneSetup with(ZoneOptions others) {
    return new ZoneSetup(others, normalizer, contents);
  }

  /** The same, but with each PHI counting as a new value. */
  public ZoneSetup withoutNormalization() {
    return with(options.withNormalizePhi(false));
  }
}
