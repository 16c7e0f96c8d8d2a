package passbook.notebook;

import java.util.List;
import passbook.experiment.ZonePipeline;
import passbook.frontend.llvm.IrFiles;
import passbook.ir.IrModule;
import passbook.option.Option;
import passbook.run.scop.Stage;
import passbook.scop.Granularity;
import passbook.scop.Scop;
import passbook.scop.detect.Detection;
import passbook.source.SourceText;
import passbook.verify.scop.ScopVerdict;
import passbook.verify.scop.ScopVerifier;
import passbook.zone.PassResult;
import passbook.zone.ZoneOptions;
import passbook.zone.ZonePass;
import passbook.zone.Zones;

/** SCoPs and zones: finding, analysing, transforming and verifying them. */
abstract class ZoneCalls extends AllocationCalls {
  /**
   * The first SCoP of a module. A {@link Granularity} may follow; the default is {@code
   * SCALAR_INDEP}. If there is no SCoP, the error says why not.
   */
  public static Scop scop(IrModule module, Granularity... granularity) {
    return ScopChoice.first(module, granularity);
  }

  /** The first SCoP of one function of a module. */
  public static Scop scop(IrModule module, String function, Granularity... granularity) {
    return scop(ScopChoice.narrow(module, function), granularity);
  }

  /** The first SCoP in a file of LLVM IR or C, as in {@code scop(dataset("atax.ll"))}. */
  public static Scop scop(SourceText file, Granularity... granularity) {
    return scop(IrFiles.read(file), granularity);
  }

  /** The first SCoP of one function in a file of LLVM IR or C. */
  public static Scop scop(SourceText file, String function, Granularity... granularity) {
    return scop(IrFiles.read(file), function, granularity);
  }

  /** The first SCoP in a string of LLVM IR. */
  public static Scop scop(String text, Granularity... granularity) {
    return scop(ScopChoice.text(text), granularity);
  }

  /** The first SCoP of one function in a string of LLVM IR. */
  public static Scop scop(String text, String function, Granularity... granularity) {
    return scop(ScopChoice.text(text), function, granularity);
  }

  /** Every SCoP of a module, and the reason for each region that is none. */
  public static Detection scops(IrModule module, Granularity... granularity) {
    return ScopChoice.detect(module, granularity);
  }

  /** Every SCoP in a file of LLVM IR or C, and the reason for each region that is none. */
  public static Detection scops(SourceText file, Granularity... granularity) {
    return scops(IrFiles.read(file), granularity);
  }

  /** Every SCoP in a string of LLVM IR, and the reason for each region that is none. */
  public static Detection scops(String text, Granularity... granularity) {
    return scops(ScopChoice.text(text), granularity);
  }

  /**
   * What each array element is known to hold between statements. A variant may follow, or options
   * such as {@code ZoneOptions.DEFAULT.withNormalizePhi(false)}.
   */
  public static Zones zones(Scop scop, Option... options) {
    return ZonePipeline.zones(scop, options);
  }

  /**
   * Replaces scalar reads by recomputing their values, or by reading arrays that hold them. A
   * variant may follow, or options such as {@code ZoneOptions.LIKE_POLLY}.
   */
  public static PassResult forward(Scop scop, Option... options) {
    return ZonePipeline.run(scop, ZonePass.OPTREE, options);
  }

  /**
   * Keeps scalars, such as accumulators, in array elements whose content is not needed. A variant
   * or {@link ZoneOptions} may follow.
   */
  public static PassResult delicm(Scop scop, Option... options) {
    return ZonePipeline.run(scop, ZonePass.DELICM, options);
  }

  /**
   * Removes needless writes, dead code and idle statements. A variant or {@link ZoneOptions} may
   * follow.
   */
  public static PassResult simplify(Scop scop, Option... options) {
    return ZonePipeline.run(scop, ZonePass.SIMPLIFY, options);
  }

  /** Runs a SCoP and its LLVM function on seeded data, and compares the results. */
  public static ScopVerdict verify(Scop scop) {
    return ScopVerifier.verify(scop);
  }

  /** Proves a changed copy of a SCoP right at all sizes, or finds an instance that is wrong. */
  public static ScopVerdict verify(Scop before, Scop after) {
    return ScopVerifier.verify(before, after);
  }

  /** Proves the result of a pass right at all sizes, or finds an instance that is wrong. */
  public static ScopVerdict verify(PassResult result) {
    return ScopVerifier.verify(result.before(), List.of(new Stage(result.name(), result.after())));
  }
}
