package passbook.scop.detect;

import static java.util.stream.Collectors.joining;

import java.util.List;
import passbook.scop.Scop;
import passbook.source.Internal;

/** The SCoPs of a module, and why each larger region that was tried is not one. */
public record Detection(List<Scop> scops, List<Rejection> rejections) {
  @Internal
  public Detection {
    scops = List.copyOf(scops);
    rejections = List.copyOf(rejections);
  }

  /** Each rejection. Regions that fail at one place in the source are told of once. */
  public String explanation() {
    return rejections.stream().map(Rejection::toString).distinct().collect(joining("\n"));
  }

  @Override
  public String toString() {
    return scops.isEmpty()
        ? "No SCoP.\n" + explanation()
        : scops.stream().map(Scop::toString).collect(joining("\n"));
  }
}
