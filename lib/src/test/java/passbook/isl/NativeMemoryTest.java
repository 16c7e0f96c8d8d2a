package passbook.isl;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jna.NativeLibrary;
import com.sun.jna.Structure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import passbook.experiment.ZonePipeline;
import passbook.scop.Scop;
import passbook.scop.ScopBuilder;
import passbook.zone.ZoneOptions;

/** Asks glibc how much is allocated, which leaves out the Java heap. */
@EnabledOnOs(OS.LINUX)
class NativeMemoryTest {
  private static final long MEGABYTE = 1 << 20;

  /** {@code struct mallinfo2}. */
  @Structure.FieldOrder("counts")
  public static final class Usage extends Structure implements Structure.ByValue {
    public long[] counts = new long[10];
  }

  private static long allocated() {
    Usage usage =
        (Usage)
            NativeLibrary.getInstance("c")
                .getFunction("mallinfo2")
                .invoke(Usage.class, new Object[0]);
    return usage.counts[4] + usage.counts[7]; // Mapped blocks, and blocks in use.
  }

  private static long settled() {
    long least = Long.MAX_VALUE;
    for (int attempt = 0; attempt < 4; attempt++) {
      System.gc();
      java.util.concurrent.locks.LockSupport.parkNanos(50_000_000);
      IslUnionSet.empty();
      least = Math.min(least, allocated());
    }
    return least;
  }

  private static void analyse(int times) {
    Scop scop =
        new ScopBuilder("copy")
            .statement("[n] -> { S[i] : 0 <= i < n }", "[i, 0]")
            .load("x", "A[i]")
            .statement("[n] -> { T[i] : 0 <= i < n }", "[i, 1]")
            .store("B[i]", "x")
            .build();
    for (int run = 0; run < times; run++) {
      assertThat(ZonePipeline.zones(scop, ZoneOptions.DEFAULT).known().isEmpty()).isFalse();
    }
  }

  @Test
  void aThousandAnalysesLeaveItFlat() {
    analyse(100);
    long before = settled();
    analyse(1000);
    assertThat(settled() - before).isLessThan(12 * MEGABYTE);
  }

  @Test
  void largeValuesAreFreedThoughTheHeapIsIdle() {
    IslMap large = IslSet.parse("{ [0] }").addDimensions(99).identity();
    long before = settled();
    long peak = 0;
    for (int run = 0; run < 10_000; run++) { // Each copy takes over 150 kB.
      large.reverse();
      peak = run % 100 == 0 ? Math.max(peak, allocated()) : peak;
    }
    assertThat(peak - before).isLessThan(1000 * MEGABYTE);
  }
}
