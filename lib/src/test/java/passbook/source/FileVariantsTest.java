package passbook.source;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every text format, saved or pasted in every way that people do. */
class FileVariantsTest {
  private static final Map<Format, String> CLEAN_RESULTS = new EnumMap<>(Format.class);

  /** Variants that cannot hide one another share a file, which keeps the test quick. */
  enum Saving {
    NOTEPAD_WITH_MARK_AND_CRLF,
    POWERSHELL_UTF_16,
    BIG_ENDIAN_UTF_16_WITH_CR,
    WINDOWS_1252_WITH_TABS_AND_NO_LAST_NEWLINE;

    byte[] save(String text) {
      String windows = "\uFEFF" + text.replace("\n", "\r\n");
      return switch (this) {
        case NOTEPAD_WITH_MARK_AND_CRLF -> windows.getBytes(UTF_8);
        case POWERSHELL_UTF_16 -> windows.getBytes(UTF_16LE);
        case BIG_ENDIAN_UTF_16_WITH_CR -> windows.replace("\n", "").getBytes(UTF_16BE);
        case WINDOWS_1252_WITH_TABS_AND_NO_LAST_NEWLINE ->
            text.replaceAll("(?m)^ +", "\t")
                .replace("\n", " \t\n")
                .strip()
                .getBytes(Charset.forName("windows-1252"));
      };
    }
  }

  enum Pasting {
    NO_BREAK_SPACE(" ", "\u00A0", "U+00A0 (no-break space)"),
    CURLY_QUOTES("\"([^\"]*)\"", "\u201C$1\u201D", "U+201C (left double quotation mark)"),
    EN_DASH("-(?=[6> ])", "\u2013", "U+2013 (en dash)"),
    ZERO_WIDTH_SPACE_IN_A_NAME("size", "si\u200Bze", "U+200B (zero width space)"),
    ZERO_WIDTH_SPACE_IN_A_MARGIN("\n ", "\n\u200B ", "U+200B (zero width space)");

    private final String typed;
    private final String pasted;
    private final String character;

    Pasting(String typed, String pasted, String character) {
      this.typed = typed;
      this.pasted = pasted;
      this.character = character;
    }

    String paste(String code) {
      return code.replaceFirst(typed, pasted);
    }
  }

  @TempDir Path folder;

  static Stream<Arguments> savings() {
    return Stream.of(Format.values())
        .flatMap(format -> Stream.of(Saving.values()).map(saving -> Arguments.of(format, saving)));
  }

  static Stream<Arguments> pastings() {
    return Stream.of(Format.values())
        .flatMap(
            format ->
                Stream.of(Pasting.values())
                    .filter(pasting -> !pasting.paste(format.code()).equals(format.code()))
                    .map(pasting -> Arguments.of(format, pasting)));
  }

  @ParameterizedTest
  @MethodSource("savings")
  void aSavedFileGivesTheCleanResult(Format format, Saving saving) throws IOException {
    String clean = cleanResult(format);
    Path file =
        Files.write(
            folder.resolve("saved." + format.extension),
            saving.save(format.comment + format.code()));
    assertThat(format.read(file)).isEqualTo(clean);
  }

  /** Turkish has another lower case of I, and a decimal comma as German has. */
  @ParameterizedTest
  @EnumSource
  void neitherTheFilesNameNorTheLocaleMatters(Format format) throws IOException {
    String clean = cleanResult(format);
    boolean spellsAccents =
        Charset.forName(System.getProperty("sun.jnu.encoding")).newEncoder().canEncode('Ü');
    Path week = Files.createDirectory(folder.resolve(spellsAccents ? "Übung 1.2" : "Week 1.2"));
    Path file = week.resolve("MY FILE (1)." + format.extension.toUpperCase(Locale.ROOT));
    Files.writeString(file, format.comment + format.code());
    Locale usual = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr-TR"));
    try {
      assertThat(format.read(file)).isEqualTo(clean);
    } finally {
      Locale.setDefault(usual);
    }
  }

  @ParameterizedTest
  @MethodSource("pastings")
  void aPastedCharacterWorksOrIsNamedWithItsPlace(Format format, Pasting pasting)
      throws IOException {
    String clean = cleanResult(format);
    Path file =
        Files.writeString(
            folder.resolve("pasted." + format.extension),
            format.comment + pasting.paste(format.code()));
    String result;
    try {
      result = format.read(file);
    } catch (InputException error) {
      assertThat(error).hasMessageStartingWith(file + ":").hasMessageContaining(pasting.character);
      assertThat(error.line()).isPositive();
      return;
    }
    assertThat(result).isEqualTo(clean);
  }

  @ParameterizedTest
  @EnumSource
  void anEmptyFileAFolderAndAnOversizedFileAreRefused(Format format) throws IOException {
    Path empty = Files.createFile(folder.resolve("empty." + format.extension));
    assertThatThrownBy(() -> format.read(empty)).hasMessage(empty + ": the file is empty");
    Path inner = Files.createDirectory(folder.resolve("folder." + format.extension));
    assertThatThrownBy(() -> format.read(inner))
        .hasMessage(inner + ": this is a folder, not a file");
    try (java.io.RandomAccessFile sparse = new java.io.RandomAccessFile(empty.toFile(), "rw")) {
      sparse.setLength(Limits.FILE_BYTES + 1L);
    }
    assertThatThrownBy(() -> format.read(empty))
        .hasMessage(empty + ": larger than the limit of 16 MB");
  }

  @Test
  void aCharacterIsBlamedOnlyIfItTouchesTheErrorOrIsInvisible() {
    assertThat(new SourceText("a", "x = y // it\u2019s").error(4, "unknown"))
        .hasMessage("a:1:5: unknown");
    assertThat(new SourceText("a", "x = y\u2019").error(4, "unknown"))
        .hasMessage("a:1:5: unknown; note the U+2019 (right single quotation mark) at 1:6");
    assertThat(new SourceText("a", "y\u00AD = 1\nx = y").error(11, "unknown"))
        .hasMessage("a:2:5: unknown; note the U+00AD (soft hyphen) at 1:2");
    assertThat(SourceText.decode("a", "x = y".getBytes(UTF_16LE)).error(0, "unknown"))
        .hasMessageContaining("UTF-16 that lacks its mark");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Größe", "åäö", "café", "it’s", "a\u00A0b", "€"})
  void aFewAccentsInMuchCodeAreReadExactly(String word) {
    String code =
        "String s = \"" + word + "\";\n" + "int next(int n) { return n + 1; }\n".repeat(50);
    for (String charset : List.of("UTF-8", "UTF-16", "windows-1252")) {
      assertThat(SourceText.decode("a", code.getBytes(Charset.forName(charset))).text())
          .isEqualTo(code);
    }
  }

  @Test
  void aMessageCarriesNoControlCharacterToTheTerminal() {
    assertThat(new InputException("a", 1, 2, "'\u001B[32m' is no name"))
        .hasMessage("a:1:2: '<U+001B>[32m' is no name");
  }

  private String cleanResult(Format format) throws IOException {
    format.assumeReadable();
    if (!CLEAN_RESULTS.containsKey(format)) {
      Path file =
          Files.writeString(
              folder.resolve("clean." + format.extension), format.comment + format.code());
      CLEAN_RESULTS.put(format, format.read(file));
    }
    assertThat(CLEAN_RESULTS.get(format)).isNotBlank();
    return CLEAN_RESULTS.get(format);
  }
}
