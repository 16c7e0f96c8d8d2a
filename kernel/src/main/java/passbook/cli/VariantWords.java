package passbook.cli;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import passbook.experiment.Variant;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Method;
import passbook.lir.Machine;
import passbook.opt.CasMode;
import passbook.opt.Feature;
import passbook.option.Option;
import passbook.schedule.MemoryMode;
import passbook.schedule.Strategy;
import passbook.source.InputException;
import passbook.source.InputFiles;
import passbook.source.PassbookException;
import passbook.source.SourceText;

/** Reads a variant from a command line, as in {@code latest,registers=4,MyLinearScan.java}. */
final class VariantWords {
  private static final String REGISTERS = "registers=";
  private static final List<Option> NAMED =
      Stream.<Option[]>of(
              Strategy.values(),
              MemoryMode.values(),
              CasMode.values(),
              Feature.values(),
              new Option[] {Machine.x86(), Machine.riscV(), Variant.COLOURING})
          .flatMap(Stream::of)
          .toList();

  private VariantWords() {}

  static Variant read(String words) {
    Option[] options =
        Stream.of(words.split(",", -1)).map(word -> option(word.strip())).toArray(Option[]::new);
    return Variant.DEFAULT.with(options).named(words);
  }

  private static Option option(String word) {
    if (word.matches(REGISTERS + "\\d{1,9}")) {
      return Machine.generic(Integer.parseInt(word.substring(REGISTERS.length())));
    } else if (InputFiles.extension(word).equals("java")) {
      return pass(SourceText.read(InputFiles.path(word)));
    }
    return NAMED.stream()
        .filter(option -> wordFor(option).equals(word.toLowerCase(Locale.ROOT).replace('_', '-')))
        .findFirst()
        .orElseThrow(
            () ->
                new PassbookException(
                    NAMED.stream()
                        .map(VariantWords::wordFor)
                        .collect(
                            joining(
                                ", ",
                                "a variant takes ",
                                ", registers=N or a .java file, not '" + word + "'"))));
  }

  private static String wordFor(Option option) {
    return option instanceof Variant variant ? variant.name() : option.toString();
  }

  /** The file may be a cell that {@code %load} filled, with its last line. */
  private static Option pass(SourceText file) {
    String withoutBinding = file.text().replaceAll("(?m)^var \\w+ = Variant\\.[^;]*;", "");
    JavaProgram program = JavaProgram.compile(new SourceText(file.name(), withoutBinding));
    try {
      for (Method method : program.methods()) {
        Class<?> type = program.running().load(method.owner());
        if (Option.class.isAssignableFrom(type) && type.getEnclosingClass() == null) {
          Constructor<?> constructor = type.getDeclaredConstructor();
          constructor.setAccessible(true);
          return (Option) constructor.newInstance();
        }
      }
    } catch (InvocationTargetException failed) {
      throw new InputException(file.name(), "its constructor threw " + failed.getCause());
    } catch (ReflectiveOperationException unfit) {
      throw new InputException(file.name(), "the pass needs a constructor without arguments");
    }
    throw new InputException(
        file.name(), "no class in it is a pass; %load in a notebook gives one to start from");
  }
}
