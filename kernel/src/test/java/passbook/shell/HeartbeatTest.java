package passbook.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class HeartbeatTest {
  private final List<String> lines = new CopyOnWriteArrayList<>();

  @Test
  void shortWorkShowsNothing() {
    assertThat(Heartbeat.during(lines::add, "Adding", () -> 1 + 1)).isEqualTo(2);
    assertThat(lines).isEmpty();
  }

  @Test
  void longWorkIsShownAndThenWiped() {
    Heartbeat.during(
        lines::add,
        "Spinning",
        () -> {
          while (lines.isEmpty()) {
            Thread.onSpinWait();
          }
          return true;
        });
    assertThat(lines.get(0)).startsWith("Spinning... ");
    assertThat(lines).endsWith("");
  }
}
