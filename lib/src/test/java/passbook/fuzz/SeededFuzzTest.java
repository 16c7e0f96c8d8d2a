package passbook.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * A short run of every target on the same mutants each time. It needs no coverage, so no Jazzer.
 */
class SeededFuzzTest {
  private static final Pattern WORD = Pattern.compile("[\\w.-]+");
  private static final Pattern LINE = Pattern.compile("[^\n]*\n");

  private final Random random = new Random(1);

  @ParameterizedTest
  @EnumSource
  void eachMutantGivesAResultOrAPlacedError(Target target) {
    List<String> seeds = asText(target.seeds());
    List<String> words = asText(target.words());
    int runs = runs(target);
    int accepted = 0;
    for (int run = 0; run < runs; run++) {
      String mutant = mutate(pick(seeds), words);
      try {
        accepted += target.accepts(mutant.getBytes(ISO_8859_1)) ? 1 : 0;
      } catch (RuntimeException | AssertionError fault) {
        throw new AssertionError("run " + run + " fails on:\n" + mutant, fault);
      }
    }
    assertThat(accepted).as("mutants accepted").isBetween(1, runs - 1);
  }

  private static int runs(Target target) {
    return switch (target) {
      case JAVA -> 12;
      case LLVM, CLASS, JSCOP -> 100;
      default -> 400;
    };
  }

  /** One character stands for each byte. */
  private static List<String> asText(List<byte[]> inputs) {
    return inputs.stream().map(bytes -> new String(bytes, ISO_8859_1)).toList();
  }

  private String mutate(String seed, List<String> words) {
    int at = random.nextInt(seed.length());
    return switch (random.nextInt(7)) {
      case 0 -> seed.substring(0, at);
      case 1, 2 -> seed.substring(0, at) + (char) random.nextInt(256) + seed.substring(at + 1);
      case 3 -> replaceOne(WORD, seed, pick(words));
      case 4 -> replaceOne(WORD, seed, find(WORD, seed).group());
      case 5 -> replaceOne(LINE, seed + "\n", find(LINE, seed + "\n").group());
      default -> replaceOne(LINE, seed + "\n", "");
    };
  }

  private String replaceOne(Pattern part, String text, String replacement) {
    MatchResult found = find(part, text);
    return text.substring(0, found.start()) + replacement + text.substring(found.end());
  }

  private MatchResult find(Pattern part, String text) {
    return pick(part.matcher(text).results().toList());
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
