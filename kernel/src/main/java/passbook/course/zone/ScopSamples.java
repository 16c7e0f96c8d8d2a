package passbook.course.zone;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import passbook.frontend.llvm.LlvmReader;
import passbook.ir.IrModule;
import passbook.scop.Granularity;
import passbook.scop.Scop;
import passbook.scop.detect.Scops;
import passbook.source.SourceText;

/** The datasets that the exercises on zones are set on. */
final class ScopSamples {
  private ScopSamples() {}

  static IrModule module(String dataset) {
    try (InputStream stream =
        requireNonNull(ScopSamples.class.getResourceAsStream("/datasets/" + dataset))) {
      return LlvmReader.read(SourceText.decode(dataset, stream.readAllBytes()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The SCoP with a statement for each block, as the lessons show it. */
  static Scop scop(String dataset) {
    return Scops.detect(module(dataset), Granularity.BB).scops().get(0);
  }
}
