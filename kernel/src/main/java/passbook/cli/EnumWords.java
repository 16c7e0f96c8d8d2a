package passbook.cli;

import java.util.Locale;
import java.util.Optional;
import passbook.opt.CasMode;
import passbook.schedule.MemoryMode;
import passbook.schedule.Strategy;
import passbook.scop.Granularity;
import passbook.source.PassbookException;
import passbook.source.Spelling;
import passbook.zone.Improvement;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Reads a flag's word as one of an enum's constants. */
final class EnumWords {
  private EnumWords() {}

  /** Has picocli read its flags in the same way. Its own error lists each constant twice. */
  static void register(CommandLine line) {
    register(line, Strategy.class);
    register(line, MemoryMode.class);
    register(line, CasMode.class);
    register(line, RunCommand.Stage.class);
    register(line, Granularity.class);
    register(line, Improvement.class);
  }

  private static <E extends Enum<E>> void register(CommandLine line, Class<E> type) {
    line.registerConverter(
        type,
        word ->
            find(word, type)
                .orElseThrow(() -> new TypeConversionException("it" + takes(word, type))));
  }

  static <E extends Enum<E>> E one(String flag, String word, Class<E> type) {
    return find(word, type).orElseThrow(() -> new PassbookException(flag + takes(word, type)));
  }

  /** A constant may also be spelt as a notebook has it: {@code OUT_OF_LOOPS}. */
  private static <E extends Enum<E>> Optional<E> find(String word, Class<E> type) {
    return Spelling.find(type, word.toLowerCase(Locale.ROOT).replace('_', '-'));
  }

  private static String takes(String word, Class<? extends Enum<?>> type) {
    return " takes " + Spelling.choices(type) + ", not '" + word + "'";
  }
}
