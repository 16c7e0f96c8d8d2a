package passbook.bench.growth;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The JMH benchmark: one {@link Subject} at one scale. JMH needs its members to be public. */
@State(Scope.Thread)
public class Trial {
  @Param("")
  public String subject = "";

  @Param("1")
  public int scale;

  private @Nullable Supplier<?> work;

  /**
   * What an iteration allocates, and its processor time, which other programs disturb less than the
   * clock's. Neither counts the making of the input.
   */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Stopwatch {
    public long processorNanos;
    public long allocatedBytes;

    private final ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    private long nanosAtStart;
    private long bytesAtStart;

    /** For JMH. */
    public Stopwatch() {}

    @Setup(Level.Iteration)
    public void start() {
      bytesAtStart = threads.getCurrentThreadAllocatedBytes();
      nanosAtStart = threads.getCurrentThreadCpuTime();
    }

    @TearDown(Level.Iteration)
    public void stop() {
      processorNanos = threads.getCurrentThreadCpuTime() - nanosAtStart;
      allocatedBytes = threads.getCurrentThreadAllocatedBytes() - bytesAtStart;
    }
  }

  /** For JMH. */
  public Trial() {}

  @Setup
  public void makeInput() {
    work =
        Subject.all().stream()
            .filter(candidate -> candidate.name().equals(subject))
            .findFirst()
            .orElseThrow()
            .work()
            .apply(scale);
    // A large input lies scattered among the garbage of its making, which would slow every access.
    System.gc();
  }

  @Benchmark
  public Object run(Stopwatch stopwatch) {
    return Objects.requireNonNull(work).get();
  }
}
