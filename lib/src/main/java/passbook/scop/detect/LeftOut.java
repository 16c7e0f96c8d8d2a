package passbook.scop.detect;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import passbook.ir.IrBlock;
import passbook.scop.ScopRegion;
import passbook.scop.names.FunctionNames;
import passbook.scop.scev.Loop;

/**
 * Tells which loops of its function a SCoP lacks, lest a part be taken for the whole.
 *
 * @param scops the regions of all the function's SCoPs
 */
record LeftOut(List<ScopRegion> scops, Map<Region, Rejection> rejections, FunctionNames names) {
  /** A sentence for each loop around the SCoP, and for each loop nest beside it. */
  List<String> of(ScopRegion scop) {
    return scop.function().blocks().stream()
        .filter(Loop::isHeader)
        .map(Loop::new)
        .filter(loop -> !isWholeIn(loop, scop) && isAroundOrBeside(loop, scop))
        .map(loop -> sentence(loop, scop))
        .toList();
  }

  /** Whether one SCoP has all of a region's loops, so that its rejection is nothing to tell of. */
  boolean losesNoLoopOf(Region region) {
    List<Loop> loops = region.blocks().stream().filter(Loop::isHeader).map(Loop::new).toList();
    return !loops.isEmpty()
        && scops.stream().anyMatch(scop -> loops.stream().allMatch(loop -> isWholeIn(loop, scop)));
  }

  static boolean isWholeIn(Loop loop, ScopRegion scop) {
    return scop.blocks().contains(loop.header()) && !loop.contains(scop.exit());
  }

  private static boolean isAroundOrBeside(Loop loop, ScopRegion scop) {
    return Loop.around(loop.header()).stream()
        .allMatch(outer -> outer.equals(loop) || outer.contains(scop.entry()));
  }

  private String sentence(Loop loop, ScopRegion scop) {
    IrBlock header = loop.header();
    String subject =
        "the "
            + names.sentence("loop at " + header)
            + (loop.contains(scop.exit()) ? " around it" : "");
    if (scops.stream().anyMatch(other -> isWholeIn(loop, other))) {
      return subject + ", which is in another SCoP";
    }
    return rejections.keySet().stream()
        .filter(region -> region.contains(loop))
        .min(Comparator.comparingInt(Region::size))
        .map(rejections::get)
        .map(rejection -> subject + ", because " + rejection.cause(names))
        .orElse(subject + ", because no region with one entry and one exit holds it");
  }
}
