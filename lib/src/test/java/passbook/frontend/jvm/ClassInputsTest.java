package passbook.frontend.jvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.Opcodes;
import passbook.experiment.Pipeline;
import passbook.graph.ReadDecision;
import passbook.source.SourceText;

/** Class files and jars, whole, in part and damaged. */
class ClassInputsTest {
  private static final ClassSource COMPILED =
      SourceCompiler.compile(
          new SourceText(
              "Main.java",
              """
              package app;
              class Box { int a; }
              class Main {
                static int own;
                static { if (true) throw new AssertionError("reading a class must not run it"); }
                static int f(Box box, int p) { int x = own; if (p > 0) box.a = 1; return x; }
              }
              """));

  @TempDir Path folder;

  private Path save(String name) throws IOException {
    Files.createDirectories(folder.resolve("app"));
    return Files.write(folder.resolve(name + ".class"), COMPILED.bytes(name).orElseThrow());
  }

  private static ReadDecision.Reason reasonOfRead(Path file) {
    return Pipeline.schedule(JavaProgram.read(file.toString()).graph("Main.f"))
        .reads()
        .get(0)
        .reason();
  }

  @Test
  void aClassBesideTheFileIsUsedAndAMissingOneMakesItsFieldsFences() throws IOException {
    Path main = save("app/Main");
    assertThat(reasonOfRead(main)).isEqualTo(ReadDecision.Reason.KILLED);
    save("app/Box");
    assertThat(reasonOfRead(main)).isEqualTo(ReadDecision.Reason.AT_USES);
  }

  @Test
  void aJarIsReadWhateverTheCaseOfItsExtension() throws IOException {
    Path jar = folder.resolve("app.JAR");
    try (ZipOutputStream stream = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (String name : COMPILED.classNames()) {
        stream.putNextEntry(new ZipEntry(name + ".class"));
        stream.write(COMPILED.bytes(name).orElseThrow());
      }
    }
    assertThat(reasonOfRead(jar)).isEqualTo(ReadDecision.Reason.AT_USES);
  }

  @Test
  void aClassOfJava25IsReadOnAnyJdk() throws IOException {
    byte[] bytes = COMPILED.bytes("app/Main").orElseThrow().clone();
    bytes[7] = (byte) Opcodes.V25;
    assertThat(
            JavaProgram.read(Files.write(folder.resolve("Main.class"), bytes).toString()).methods())
        .hasSize(3);
  }

  @Test
  void aClassOfAFutureJavaIsNamedAsSuch() throws IOException {
    byte[] bytes = COMPILED.bytes("app/Main").orElseThrow().clone();
    bytes[7] = 44 + 60;
    Path file = Files.write(folder.resolve("Main.CLASS"), bytes);
    assertThatThrownBy(() -> JavaProgram.read(file.toString()))
        .hasMessageStartingWith(file + ": this class file is for Java 60")
        .hasMessageEndingWith("--release 17");
  }

  @Test
  void whatWindowsAndMacOsAddToAJarIsPassedOverButACutIsNot() throws IOException {
    Path jar = folder.resolve("app.jar");
    try (ZipOutputStream stream =
        new ZipOutputStream(Files.newOutputStream(jar), Charset.forName("IBM437"))) {
      for (String other : List.of("Übung.txt", "__MACOSX/app/._Box.class")) {
        stream.putNextEntry(new ZipEntry(other));
      }
      stream.putNextEntry(new ZipEntry("app/Box.class"));
      stream.write(COMPILED.bytes("app/Box").orElseThrow());
    }
    assertThat(JavaProgram.read(jar.toString()).classNames()).containsExactly("app/Box");
    Files.write(jar, Arrays.copyOf(Files.readAllBytes(jar), 300));
    assertThatThrownBy(() -> JavaProgram.read(jar.toString())).hasMessageContaining("truncated");
  }

  @Test
  void damagedFilesAreNamedWithTheCause() throws IOException {
    Path cut =
        Files.write(
            folder.resolve("Cut.class"),
            Arrays.copyOf(COMPILED.bytes("app/Main").orElseThrow(), 60));
    assertThatThrownBy(() -> JavaProgram.read(cut.toString()))
        .hasMessage(cut + ": the class file is truncated or corrupt");
    Path text = Files.writeString(folder.resolve("text.jar"), "words");
    assertThatThrownBy(() -> JavaProgram.read(text.toString()))
        .hasMessageStartingWith(text + ": not a jar");
    assertThatThrownBy(() -> JavaProgram.read("jrt:/java.base/No.class"))
        .hasMessageContaining("not in this JDK");
  }
}
