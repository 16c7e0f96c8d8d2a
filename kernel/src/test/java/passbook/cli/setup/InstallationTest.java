package passbook.cli.setup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InstallationTest {
  @TempDir private Path prefix;

  @Test
  void aFailureLeavesEachFileWholeAndNoDraft() throws IOException {
    KernelSpec kernel = KernelSpec.underPrefix(prefix);
    Files.createDirectories(kernel.folder());
    Files.writeString(kernel.jar(), "old jar");
    Files.writeString(kernel.description(), "old description");
    Installation installation =
        new Installation(new KernelLaunch(kernel, prefix.resolve("no-java"), 512, Map.of()), false);
    Path jar = prefix.resolve("new.jar");

    assertThatIOException().isThrownBy(() -> installation.install(jar));
    assertThat(kernel.jar()).hasContent("old jar");

    Files.writeString(jar, "new jar");
    assertThatIOException()
        .isThrownBy(() -> installation.install(jar))
        .withMessageContaining("no-java");
    assertThat(kernel.jar()).hasContent("new jar");
    assertThat(kernel.description()).hasContent("old description");
    assertThat(kernel.folder().toFile().list())
        .containsExactlyInAnyOrder("passbook.jar", "exit-trap.jar", "kernel.json");
  }
}
