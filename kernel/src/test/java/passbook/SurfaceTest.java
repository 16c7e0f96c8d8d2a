package passbook;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.SortedSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Makes each change to what users may rely on a deliberate one. */
class SurfaceTest {
  private static final Path PROMISED = Path.of("src/test/resources/surface.txt");
  private static final Path FOUND = Path.of("target/surface.txt");
  private static final Pattern OUR_TYPE = Pattern.compile("passbook[\\w.$]*\\w");
  private static final SortedSet<String> SURFACE = Surface.of(ArchitectureTest.PRODUCT);

  @Test
  void nothingPromisedIsGone() throws IOException {
    assertThat(Files.readAllLines(PROMISED))
        .filteredOn(line -> !SURFACE.contains(line))
        .as("if a released page or lesson shows these, keep them or give the upgrade step")
        .isEmpty();
  }

  @Test
  void nothingIsPromisedByAccident() throws IOException {
    Files.createDirectories(FOUND.getParent());
    Files.writeString(FOUND, String.join("\n", SURFACE) + "\n");
    Set<String> promised = Set.copyOf(Files.readAllLines(PROMISED));
    assertThat(SURFACE)
        .filteredOn(line -> !promised.contains(line))
        .as("hide these, mark them @Internal, or copy %s to %s", FOUND, PROMISED)
        .isEmpty();
  }

  @Test
  void noSupportedMemberNeedsAHiddenType() {
    Set<String> supported =
        ArchitectureTest.PRODUCT.stream()
            .map(JavaClass::reflect)
            .filter(Surface::isSupported)
            .map(Class::getName)
            .collect(Collectors.toSet());
    assertThat(SURFACE)
        .filteredOn(
            line ->
                OUR_TYPE
                    .matcher(line)
                    .results()
                    .anyMatch(type -> !supported.contains(type.group())))
        .isEmpty();
  }
}
