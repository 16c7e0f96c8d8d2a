package passbook.run;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.graph.Kind;
import passbook.graph.Method;
import passbook.graph.Schedule;
import passbook.lir.Allocation;

/** A method as the engine runs it: a row of steps over numbered slots. It belongs to one run. */
final class Code {
  final Method method;
  final Kind[] parameterKinds;
  final int[] parameterSlots;
  final Step[] steps;
  final int numberSlots;
  final int objectSlots;

  /** The class that declares the method. A graph built by hand may have none. */
  @Nullable Class<?> owner;

  boolean isSynchronized;

  /** What a frame of allocated code starts with. A schedule's has zeros, and no tags. */
  long @Nullable [] initialNumbers;

  byte[] initialTags = {};

  /** What it was laid out from, and the step at which each block of that begins. */
  @Nullable Schedule schedule;

  @Nullable Allocation allocation;
  int[] blockStarts = {};

  Code(Method method, int[] parameterSlots, List<Step> steps, int numberSlots, int objectSlots) {
    this.method = method;
    this.parameterKinds = method.parameterKinds().toArray(Kind[]::new);
    this.parameterSlots = parameterSlots;
    this.steps = steps.toArray(Step[]::new);
    this.numberSlots = numberSlots;
    this.objectSlots = objectSlots;
  }

  Profile profile() {
    return new Profile(
        method,
        Optional.ofNullable(schedule),
        Optional.ofNullable(allocation),
        IntStream.of(blockStarts).mapToObj(start -> steps[start].timesTaken).toList(),
        Stream.of(steps).mapToLong(step -> step.cost * step.timesTaken).sum());
  }
}
