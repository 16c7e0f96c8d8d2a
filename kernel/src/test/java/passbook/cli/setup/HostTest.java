package passbook.cli.setup;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import passbook.cli.setup.Host.Family;

class HostTest {
  @TempDir private Path home;

  @Test
  void theUsersKernelGoesWhereJupyterLooks() {
    assertThat(host("Linux", Map.of()).userData()).isEqualTo(home.resolve(".local/share/jupyter"));
    assertThat(host("Linux", Map.of("XDG_DATA_HOME", home + "/data")).userData())
        .isEqualTo(home.resolve("data/jupyter"));
    assertThat(host("Linux", Map.of("JUPYTER_DATA_DIR", home + "/own")).userData())
        .isEqualTo(home.resolve("own"));
    assertThat(host("Mac OS X", Map.of("HOME", home + "/me")).userData())
        .isEqualTo(home.resolve("me/Library/Jupyter"));
    assertThat(host("Windows 11", Map.of("AppData", home + "/roaming")).userData())
        .isEqualTo(home.resolve("roaming/jupyter"));
    assertThat(host("Windows 11", Map.of("HOME", "/c/Users/me")).userData())
        .isEqualTo(home.resolve(".jupyter/data"));
  }

  @Test
  void windowsFindsProgramsByItsOwnRules() throws IOException {
    Path maven = program("my tools/mvn.cmd");
    program("my tools/mvn");
    String path = "nowhere;;\"" + maven.getParent() + "\"";
    assertThat(host("Windows 11", Map.of("Path", path)).program("mvn")).contains(maven);
    assertThat(host("Windows 11", Map.of("Path", path, "PATHEXT", ".EXE")).program("mvn"))
        .isEmpty();
    assertThat(host("Windows 11", Map.of()).java())
        .isEqualTo(home.resolve("jdk-17.0.1/bin/java.exe"));
  }

  @Test
  void javaIsNamedByALinkThatAnUpgradeWillMove() throws IOException {
    Path real = program("jdk-17.0.1/bin/java");
    Path other = program("jdk-8/bin/java");
    Path current = Files.createSymbolicLink(home.resolve("current"), home.resolve("jdk-17.0.1"));
    Path linked = current.resolve("bin/java");
    assertThat(host("Linux", Map.of("JAVA_HOME", current.toString())).java()).isEqualTo(linked);
    assertThat(host("Linux", Map.of("PATH", current + "/bin")).java()).isEqualTo(linked);
    assertThat(host("Linux", Map.of("PATH", other.getParent().toString())).java()).isEqualTo(real);
  }

  @Test
  void doctorGivesRemediesForTheUsersSystem() {
    assertThat(new Checkup(host("Mac OS X", Map.of()), Optional.empty()).lines())
        .anyMatch(line -> line.matches("ok +JDK.*"))
        .anyMatch(line -> line.matches("missing +Jupyter .*brew install jupyterlab"))
        .noneMatch(line -> line.contains("Maven") || line.contains("./passbook"));
    assertThat(new Checkup(host("Windows 11", Map.of()), Optional.empty()).kernels())
        .containsExactly("missing  kernel        'java -jar passbook.jar install' installs it");
    assertThat(new Checkup(host("Linux", Map.of()), Optional.of(home)).lines())
        .anyMatch(line -> line.matches("missing +Maven .*apt install maven"));
  }

  /** The JDK, isl, clang and fonts are the running machine's, so they cannot be hidden here. */
  @Test
  void doctorNamesEachProgramThatIsNotOnThePath() {
    assertThat(new Checkup(host("Linux", Map.of()), Optional.of(home)).lines())
        .contains(
            "missing  Jupyter       './passbook lab' installs it",
            "missing  Maven         " + Remedy.MAVEN.on(Host.Family.UNIX),
            "missing  Chromium      " + Remedy.BROWSER.on(Host.Family.UNIX),
            "missing  ChromeDriver  " + Remedy.BROWSER.on(Host.Family.UNIX));
  }

  @Test
  void noRemedyNamesAnotherSystemsInstaller() {
    for (Remedy remedy : Remedy.values()) {
      assertThat(remedy.on(Host.Family.UNIX)).doesNotContain("brew", "winget");
      assertThat(remedy.on(Host.Family.MAC)).doesNotContain("apt ", "winget");
      assertThat(remedy.on(Host.Family.WINDOWS)).doesNotContain("apt ", "brew");
    }
  }

  @Test
  void doctorNoticesThatAKernelsJavaIsGone() throws IOException {
    Host host = host("Windows 11", Map.of());
    Path java = program("jdk-17.0.1/bin/java.exe");
    KernelSpec kernel = KernelSpec.inDataFolder(host.userData());
    Files.createDirectories(kernel.folder());
    Files.createFile(kernel.jar());
    Files.writeString(
        kernel.description(), new KernelLaunch(kernel, host.java(), 512, Map.of()).description());
    Checkup checkup = new Checkup(host, Optional.empty());
    assertThat(checkup.kernels().get(0)).startsWith("ok");
    Files.delete(java);
    assertThat(checkup.kernels().get(0))
        .startsWith("broken")
        .contains(java + ", which is gone", "install again");
    Files.writeString(kernel.description(), "[");
    assertThat(checkup.kernels().get(0)).contains("kernel.json cannot be read");
  }

  private Host host(String system, Map<String, String> environment) {
    return new Host(Family.of(system), environment, home, home.resolve("jdk-17.0.1"));
  }

  private Path program(String name) throws IOException {
    Path file = home.resolve(name);
    Files.createDirectories(file.getParent());
    Files.createFile(file).toFile().setExecutable(true);
    return file;
  }
}
