package passbook.isl;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each case would end the JVM, or never end, if the binding did not refuse it. */
class IslSafetyTest {
  private static final int CALLS = Integer.getInteger("passbook.islCalls", 4000);

  private static final List<IslValue<?>> ODD_VALUES =
      List.of(
          IslSet.parse("[n] -> { : n > 0 }"),
          IslSet.parse("{ : false }"),
          IslSet.parse("{ [] }"),
          IslSet.parse("{ [i] }"),
          IslSet.parse("[n] -> { S[i] : 0 <= i < n and i mod 3 = 1 }"),
          IslSet.parse("{ [i, j] : 0 <= i < j < 4 or i = j = 9 }"),
          IslSet.parse("[m] -> { [S[i] -> [j]] : i = j + m }"),
          IslMap.parse("[n] -> { S[i] -> S[i + 1] : 0 <= i < n }"),
          IslMap.parse("{ [i] -> [2i] }"),
          IslMap.parse("{ [] -> [] }"),
          IslMap.parse("{ [i, j] -> S[floor(i / 2)] : j > i }"),
          IslMap.parse("{ [S[i] -> [j]] -> [[i] -> S[j]] }"),
          IslUnionSet.empty(),
          IslUnionSet.parse("[n] -> { : n > 3 }"),
          IslUnionSet.parse("{ S[1]; [2]; [S[0] -> [0]] }"),
          IslUnionMap.empty(),
          IslUnionMap.parse(
              "[n] -> { S[i] -> [i] : i < n; [i] -> S[i + 1]; [S[i] -> [j]] -> [] }"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "{ [i] : i > 2 // 0 }|divides by zero (column 18)",
        "{ [i] : i > 2 // -00 }|divides by zero",
        "{ [i mod 0] }|divides by zero",
        "{ [2^99999999999] }|unexpected character '^'",
        "{ [i] : 0 \u2264 i }|U+2264 (less-than or equal to)",
        "\u00A0{ [i] }|U+00A0 (no-break space)",
        "{ [i]\0 }|U+0000",
        "[n, 0] -> { [n] }|a name of its own",
        "[n, n] -> { [n] }|a name of its own",
        "{ rat: [i] }|only integer sets"
      })
  void aTextIsRefusedWithItsCause(String text, String cause) {
    assertThatThrownBy(() -> IslSet.parse(text)).hasMessageContaining(cause);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"(", "not ", "exists a : ", "i > 0 implies ", "i, ", "- ", "2 * ", "-2 * ", "9"})
  void aPieceRepeatedWithoutEndIsRefused(String piece) {
    assertThatThrownBy(() -> IslSet.parse("{ [i] : " + piece.repeat(50_000) + " > }"))
        .isInstanceOf(IslException.class);
  }

  @Test
  void aSpaceCannotGrowWithoutEnd() {
    assertThatThrownBy(() -> IslSet.parse("{ [" + "(0 : true or true), ".repeat(600) + "0] }"))
        .hasMessageContaining("512 dimensions");
    assertThatThrownBy(
            () -> {
              IslSet set = IslSet.parse("{ [] }");
              for (int level = 0; level < 40; level++) {
                set = set.product(set);
              }
            })
        .hasMessageContaining("at most");
  }

  @Test
  void aTextWithExponentiallyManyCasesIsGivenUp() {
    assertThatThrownBy(() -> IslSet.parse(pairs(200, "(x# = 0 or y# = 0)", " and ")))
        .isInstanceOf(IslOutOfBudget.class)
        .hasMessageContaining("isl needs more than");
    assertThat(IslSet.parse("{ [1] }").isEmpty()).isFalse();
  }

  @Test
  @org.junit.jupiter.api.condition.EnabledOnOs(org.junit.jupiter.api.condition.OS.LINUX)
  void anOperationWithAnExponentialResultIsStoppedOutsideABudget() {
    IslSet cases = IslSet.parse(pairs(8, "(x# = 0 or y# = 0)", " and ")).addDimensions(200);
    assertThatThrownBy(() -> cases.product(cases)).hasMessageContaining("more than 512 MB");
  }

  @Test
  void aContextMustBeInTheSameSpace() {
    IslSet set = IslSet.parse("[n] -> { S[i] : 2i < n or i = 7 or exists a : 3a < i < 5a < n }");
    assertThatThrownBy(() -> set.gist(IslSet.parse("{ [i, j] : 0 <= i < j < 4 or i = j = 9 }")))
        .hasMessageContaining("spaces don't match");
  }

  @Test
  void printingIsNeverCutShort() {
    IslSet set = IslSet.parse(pairs(20, "7x# < 3y#", " and "));
    String whole = set.toString();
    List<String> printed = new ArrayList<>();
    for (int budget = 1; budget < 300; budget++) {
      try {
        printed.add(IslBudget.run(budget, set::toString));
      } catch (IslOutOfBudget beforePrinting) {
        assertThat(printed).isEmpty();
      }
    }
    assertThat(printed).containsOnly(whole);
  }

  @Test
  void aValueWhoseTextIsExponentialIsNotPrinted() {
    String divisions =
        IntStream.range(2, 26)
            .mapToObj(
                index ->
                    "e" + index + " = floor((e" + (index - 1) + " + e" + (index - 2) + " + z)/3)")
            .collect(joining(", "));
    IslSet set = IslSet.parse("{ [e0, e1, z] : exists (" + divisions + " : e25 + e24 >= 2e0) }");
    assertThatThrownBy(set::toString).hasMessageContaining("too many divisions to print");
    assertThatThrownBy(set.identity().toUnion()::toString).isInstanceOf(IslOutOfBudget.class);
  }

  @Test
  void aCoordinateIsALongOrIsRefused() {
    assertThat(IslSet.parse("{ [-9223372036854775807, 9223372036854775807] }").sample())
        .contains(List.of(-Long.MAX_VALUE, Long.MAX_VALUE));
    assertThatThrownBy(IslSet.parse("{ [9223372036854775808] }")::sample)
        .hasMessageContaining("does not fit a long");
  }

  private static String pairs(int count, String condition, String joint) {
    return IntStream.range(0, count)
            .mapToObj(index -> "x" + index + ", y" + index)
            .collect(joining(", ", "{ [", "] : "))
        + IntStream.range(0, count)
            .mapToObj(index -> condition.replace("#", String.valueOf(index)))
            .collect(joining(joint, "", " }"));
  }

  /** Spaces and even kinds mostly do not match, and the budget runs out at any point. */
  @Test
  void anyCallGivesAResultOrAnIslException() throws ReflectiveOperationException {
    Random random = new Random(1);
    List<IslValue<?>> values = new ArrayList<>(ODD_VALUES);
    int results = 0;
    for (int call = 0; call < CALLS; call++) {
      IslValue<?> target = pick(values, random);
      Method method = pick(operations(target.getClass()), random);
      Object[] arguments =
          Stream.of(method.getParameterTypes())
              .map(type -> argument(type, values, random))
              .toArray();
      long budget = random.nextBoolean() ? 20_000 : 1 + random.nextInt(200);
      Object outcome = IslBudget.run(budget, () -> outcome(method, target, arguments));
      if (outcome instanceof Throwable thrown) {
        assertThat(thrown).as("%s of %s", method, target).isInstanceOf(IslException.class);
      } else if (outcome instanceof IslValue<?> value && value.space().length() < 80) {
        if (values.size() == 200) {
          values.subList(ODD_VALUES.size(), values.size()).clear();
        }
        values.add(value);
        results++;
      }
    }
    assertThat(results).isGreaterThan(CALLS / 10);
  }

  private static List<Method> operations(Class<?> type) {
    return Stream.of(type.getMethods())
        .filter(method -> method.getDeclaringClass() != Object.class)
        .sorted(Comparator.comparing(Method::toString))
        .toList();
  }

  private static Object argument(Class<?> type, List<IslValue<?>> values, Random random) {
    if (type == int.class) {
      return pick(List.of(0, 0, 1, 1, 2, -1, 600, Integer.MAX_VALUE), random);
    } else if (type == String.class) {
      return pick(List.of("n", "S", "", "and", "a b", "\0", "\u00E9", "{ [0] }"), random);
    } else if (type == Map.class) {
      return Map.of("n", pick(List.<Number>of(2, -1, Long.MIN_VALUE, 0.5, Double.NaN), random));
    }
    return pick(values.stream().filter(type::isInstance).toList(), random);
  }

  private static Object outcome(Method method, Object target, Object[] arguments) {
    try {
      return method.invoke(target, arguments);
    } catch (InvocationTargetException thrown) {
      return thrown.getCause();
    } catch (IllegalAccessException impossible) {
      throw new LinkageError("a public method is out of reach", impossible);
    }
  }

  private static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
