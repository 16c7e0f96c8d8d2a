package passbook.zone;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import passbook.experiment.ZonePipeline;
import passbook.isl.IslUnionMap;
import passbook.scop.ScopBuilder;

/** The questions that a notebook asks by name. */
class ZonesTest {
  private final Zones zones =
      ZonePipeline.zones(
          new ScopBuilder("sum")
              .statement("{ Start[] }", "[0]")
              .incoming("total", "0")
              .statement("{ Add[i] : 0 <= i < 3 }", "[1, i]")
              .phi("total")
              .compute("next", "total", "+", "1")
              .store("B[0]", "next")
              .incoming("total", "next")
              .build(),
          ZoneOptions.DEFAULT);

  @Test
  void aPhiComesFromTheLatestSender() {
    assertThat(zones.incoming("%total"))
        .isEqualTo(IslUnionMap.parse("{ Add[0] -> Start[]; Add[i] -> Add[i - 1] : 0 < i < 3 }"));
  }

  @Test
  void aValueInstanceNamesItsDefiner() {
    assertThat(zones.valueInstances("%next", "Add"))
        .isEqualTo(IslUnionMap.parse("{ Add[i] -> [Add[i] -> Val_next[]] : 0 <= i < 3 }"));
  }

  @Test
  void aWriteReachesUpToTheNext() {
    assertThat(zones.reachingDefinitions())
        .isEqualTo(
            IslUnionMap.parse(
                "{ [B[0] -> [1, t]] -> Add[t - 1] : 0 < t <= 2; [B[0] -> [s, t]] -> Add[2] : s > 1 or (s = 1 and t > 2) }"));
  }

  @Test
  void aMistakeIsNamed() {
    for (String element : List.of("B", "B[0")) {
      assertThatThrownBy(() -> zones.contents(element, "Add"))
          .hasMessageContaining("give its subscripts in brackets");
    }
    assertThatThrownBy(() -> zones.valueInstances("", "Add"))
        .hasMessageContaining("there is no value");
    assertThatThrownBy(() -> zones.incoming("next"))
        .hasMessage("there is no PHI next; there are %total");
  }
}
