package passbook.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFilesTest {
  private static final byte[] NEW = "new".getBytes(UTF_8);

  @TempDir Path folder;

  /** An interrupt closes the channel, so the write fails as it would on a full disk. */
  @Test
  void aWriteThatFailsLeavesTheOldFileAndNoDraft() throws IOException {
    Path file = Files.writeString(folder.resolve("a.csv"), "old");
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> OutputFiles.replace(file, NEW)).isInstanceOf(Interruption.class);
    } finally {
      Thread.interrupted();
    }
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("a.csv");
  }

  @Test
  void aRefusalNamesTheFileAndTheCause() throws IOException {
    assertThatThrownBy(() -> OutputFiles.replace(folder, NEW))
        .hasMessage("cannot save " + folder + ": it is a folder");
    Path tooLong = folder.resolve("a".repeat(300));
    assertThatThrownBy(() -> OutputFiles.replace(tooLong, NEW))
        .hasMessageStartingWith("cannot save " + tooLong + ": ")
        .hasMessageNotContaining(".part");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aLinkIsFollowedAndAPrivateFileStaysPrivate() throws IOException {
    assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"));
    Path file = Files.writeString(folder.resolve("a.csv"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(folder.resolve("link.csv"), file);
    OutputFiles.replace(link, NEW);
    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  @Test
  void aFileSystemNeedNotHavePosixPermissions() throws IOException {
    try (FileSystem plain =
        FileSystems.newFileSystem(folder.resolve("drive.zip"), Map.of("create", "true"))) {
      Path file = Files.writeString(plain.getPath("/a.csv"), "old");
      assertThat(plain.supportedFileAttributeViews()).doesNotContain("posix");
      OutputFiles.replace(file, NEW);
      assertThat(Files.readString(file)).isEqualTo("new");
    }
  }
}
