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

  /** One line for each rejection. */
  public String explanation() {
    return rejections.stream().map(Rejection::toString).collect(joining("\n"));
  }

  @Override
  public String toString() {
    return scops.isEmpty()
        ? "No SCoP.\n" + explanation()
        : scops.stream().map(Scop::toString).collect(joining("\n"));
  }
}
