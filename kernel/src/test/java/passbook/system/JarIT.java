package passbook.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** What the built jar says about itself. */
class JarIT {
  @Test
  void itHasAVersion() throws Exception {
    assertThat(
            Programs.run(
                    new ProcessBuilder(Programs.JAVA, "-jar", Programs.JAR.toString(), "--version"))
                .succeeded())
        .containsPattern("passbook \\d+\\.\\d+\\.\\d+");
  }

  @Test
  void withoutACompilerDoctorAsksForAJdk() throws Exception {
    ProcessBuilder doctor =
        new ProcessBuilder(
            Programs.JAVA, "--limit-modules", "java.se", "-jar", Programs.JAR.toString(), "doctor");
    doctor.environment().put("PASSBOOK_ISL", "nowhere");
    doctor.environment().put("PATH", "nowhere");
    assertThat(Programs.run(doctor).succeeded())
        .containsPattern("missing +JDK.*install a JDK")
        .containsPattern("missing +isl +only zones need it: ")
        .containsPattern("missing +clang and opt +only C input needs them");
  }

  @Test
  void everyBundledPackageIsListedWithItsLicence() throws IOException {
    try (JarFile jar = new JarFile(Programs.JAR.toFile())) {
      String page =
          new String(
              jar.getInputStream(jar.getEntry("META-INF/licenses/dependencies.md")).readAllBytes(),
              UTF_8);
      List<String> listed =
          Pattern.compile("`([a-z0-9.]+)`")
              .matcher(page)
              .results()
              .map(name -> name.group(1).replace('.', '/') + "/")
              .toList();
      assertThat(jar.stream().map(JarEntry::getName))
          .filteredOn(
              name ->
                  name.endsWith(".class")
                      && !name.startsWith("passbook/")
                      && !name.startsWith("META-INF/"))
          .isNotEmpty()
          .filteredOn(name -> listed.stream().noneMatch(name::startsWith))
          .isEmpty();
      assertThat(
              List.of(
                  "Apache-2.0",
                  "EPL-1.0",
                  "EPL-2.0",
                  "LGPL-2.1",
                  "MPL-2.0",
                  "ASM",
                  "SLF4J",
                  "jnacl",
                  "libffi"))
          .allMatch(licence -> jar.getEntry("META-INF/licenses/" + licence + ".txt") != null);
    }
  }
}
