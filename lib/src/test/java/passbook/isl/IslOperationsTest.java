package passbook.isl;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each operation is bound to the C function of its name, on a map and on a union alike. */
class IslOperationsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          domain             | A[1] -> B[2]           |              | A[1]
          range              | A[1] -> B[2]           |              | B[2]
          reverse            | A[1] -> B[2]           |              | B[2] -> A[1]
          wrap               | A[1] -> B[2]           |              | [A[1] -> B[2]]
          universe           | A[1] -> B[2]           |              | A[i] -> B[j]
          deltas             | A[1] -> A[4]           |              | A[3]
          domainMap          | A[1] -> B[2]           |              | [A[1] -> B[2]] -> A[1]
          rangeMap           | A[1] -> B[2]           |              | [A[1] -> B[2]] -> B[2]
          domainFactorDomain | [A[1] -> B[2]] -> C[3] |              | A[1] -> C[3]
          domainFactorRange  | [A[1] -> B[2]] -> C[3] |              | B[2] -> C[3]
          rangeFactorDomain  | A[1] -> [B[2] -> C[3]] |              | A[1] -> B[2]
          rangeFactorRange   | A[1] -> [B[2] -> C[3]] |              | A[1] -> C[3]
          applyRange         | A[1] -> B[2]           | B[2] -> C[3] | A[1] -> C[3]
          applyDomain        | A[1] -> B[2]           | A[1] -> C[3] | C[3] -> B[2]
          domainProduct      | A[1] -> C[3]           | B[2] -> C[3] | [A[1] -> B[2]] -> C[3]
          rangeProduct       | A[1] -> B[2]           | A[1] -> C[3] | A[1] -> [B[2] -> C[3]]
          product            | A[1] -> B[2]           | C[3] -> D[4] | [A[1] -> C[3]] -> [B[2] -> D[4]]
          lexLess            | A[i] -> [i]            | B[j] -> [j]  | A[i] -> B[j] : i < j
          lexGreater         | A[i] -> [i]            | B[j] -> [j]  | A[i] -> B[j] : i > j
          intersectDomain    | A[i] -> B[i + 1]       | A[1]         | A[1] -> B[2]
          intersectRange     | A[i] -> B[i + 1]       | B[1]         | A[0] -> B[1]
          subtractDomain     | A[i] -> B[i + 1]       | A[i] : i < 1 | A[i] -> B[i + 1] : i >= 1
          subtractRange      | A[i] -> B[i + 1]       | B[i] : i < 1 | A[i] -> B[i + 1] : i >= 0
          gistDomain         | A[i] -> B[] : i > 0    | A[i] : i > 0 | A[i] -> B[]
          """)
  void givesItsResult(String name, String map, String operand, String expected)
      throws ReflectiveOperationException {
    for (Class<?> type : new Class<?>[] {IslMap.class, IslUnionMap.class}) {
      Method operation =
          Stream.of(type.getMethods())
              .filter(each -> each.getName().equals(name))
              .findAny()
              .orElseThrow();
      Object result =
          operation.getParameterCount() == 0
              ? operation.invoke(parse(type, map))
              : operation.invoke(
                  parse(type, map), parse(operation.getParameterTypes()[0], operand));
      assertThat(result).as("%s", operation).isEqualTo(parse(operation.getReturnType(), expected));
    }
  }

  private static Object parse(Class<?> type, String body) throws ReflectiveOperationException {
    return type.getMethod("parse", String.class).invoke(null, "{ " + body + " }");
  }
}
