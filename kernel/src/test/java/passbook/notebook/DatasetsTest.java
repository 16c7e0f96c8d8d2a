package passbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DatasetsTest {
  @Test
  void theReadmeListsEveryFileAndTheClassPathCarriesIt() throws IOException {
    Path folder = Path.of("../datasets");
    try (Stream<Path> files = Files.list(folder)) {
      assertThat(
              files
                  .filter(Files::isRegularFile)
                  .map(file -> file.getFileName().toString())
                  .filter(name -> !name.equals("README.md")))
          .containsExactlyInAnyOrderElementsOf(Datasets.names());
    }
    for (String name : Datasets.names()) {
      assertThat(Passbook.dataset(name).text()).isEqualTo(Files.readString(folder.resolve(name)));
    }
  }
}
