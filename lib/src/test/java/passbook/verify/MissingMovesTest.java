package passbook.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import passbook.alloc.LinearScan;
import passbook.experiment.Pipeline;
import passbook.experiment.programs.RandomProgram;
import passbook.experiment.programs.RandomPrograms;
import passbook.fault.Fault;
import passbook.fault.Injection;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.lir.Machine;
import passbook.source.SourceText;

/** Drops reloads from random programs. {@code -Dpassbook.programs=N} takes more of them. */
class MissingMovesTest {
  private static final int PROGRAMS = Integer.getInteger("passbook.programs", 12);
  private static final List<Allocation> SOUND = allocations();

  /** How often a verdict leads with the place of the fault, and has no other finding. */
  private static final class Score {
    int rejected;
    int led;
    int alone;

    void add(Allocation broken, String change) {
      List<RegisterFinding> findings = SymbolicVerifier.verify(broken).findings();
      if (findings.isEmpty()) {
        return;
      }
      AllocationSite site = findings.get(0).site();
      String place = site.edge() == null ? "before " + site.position() : "on " + site.edge();
      boolean isRight =
          findings.get(0) instanceof RegisterFinding.MissingMove
              && change.endsWith(place + " is left out");
      rejected++;
      led += isRight ? 1 : 0;
      alone += findings.size() == 1 ? 1 : 0;
    }

    @Override
    public String toString() {
      return String.format(
          Locale.ROOT,
          "%d rejected, %d led by the place, %d with one finding",
          rejected,
          led,
          alone);
    }
  }

  @Test
  void theLeadingFindingIsWhereTheReloadWasDropped() {
    Score withIntervals = new Score();
    Score asText = new Score();
    for (Injection injection : inject(Fault.DROPPED_RELOAD, 8)) {
      Allocation broken = injection.allocation();
      withIntervals.add(broken, injection.change());
      asText.add(
          Allocation.parse(new SourceText("saved", broken.toString()), broken.machine()),
          injection.change());
    }
    System.out.println("with intervals: " + withIntervals + "; without: " + asText);
    assertThat(withIntervals.rejected).isGreaterThan(100);
    assertThat(withIntervals.led).isGreaterThan(withIntervals.rejected * 97 / 100);
    assertThat(withIntervals.alone).isGreaterThan(withIntervals.rejected * 97 / 100);
    assertThat(asText.led).isGreaterThan(asText.rejected * 75 / 100);
  }

  @ParameterizedTest
  @EnumSource(names = {"REUSED_REGISTER", "CALLER_SAVED_ACROSS_CALL", "NARROW_SLOT"})
  void aValueThatWasDestroyedIsSeldomBlamedOnAMissingMove(Fault fault) {
    List<Injection> injections = inject(fault, 3);
    assertThat(injections)
        .filteredOn(
            injection ->
                SymbolicVerifier.verify(injection.allocation()).findings().stream()
                    .anyMatch(RegisterFinding.MissingMove.class::isInstance))
        .hasSizeLessThan(injections.size() / 20);
  }

  private static List<Injection> inject(Fault fault, int places) {
    List<Injection> injections = new ArrayList<>();
    SOUND.forEach(sound -> injections.addAll(fault.inject(sound, injections.size(), places)));
    return injections;
  }

  private static List<Allocation> allocations() {
    List<RandomProgram> programs =
        LongStream.range(0, PROGRAMS).mapToObj(RandomPrograms::generate).toList();
    JavaProgram compiled = RandomPrograms.compile(programs);
    List<Allocation> allocations = new ArrayList<>();
    for (RandomProgram program : programs) {
      Schedule schedule = Pipeline.schedule(compiled.graph(program.className() + ".run"));
      for (Machine machine : List.of(Machine.generic(4), Machine.generic(6), Machine.x86())) {
        allocations.add(LinearScan.allocate(schedule, machine));
      }
    }
    return allocations;
  }
}
