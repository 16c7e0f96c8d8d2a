package passbook.graph.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Method;
import passbook.graph.Program;

class MethodQueryTest {
  private final Program jdk = JavaProgram.jdk();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Math.abs(J)                                      | (J)J
          Math::abs(long)                                  | (J)J
          Arrays.fill(int[], int)                          | ([II)V
          Arrays.asList(Object... items)                   | ([Ljava/lang/Object;)Ljava/util/List;
          Integer.parseInt( java.lang.String s, int radix) | (Ljava/lang/String;I)I
          HashMap.HashMap(Map<? extends K, List<V>> m)     | (Ljava/util/Map;)V
          HashMap.HashMap()                                | ()V
          """)
  void anOverloadIsNamedByItsDescriptorOrAsInJava(String name, String descriptor) {
    assertThat(jdk.find(name)).extracting(Method::descriptor).containsExactly(descriptor);
  }

  @Test
  void typesThatFitNoOverloadListTheChoices() {
    assertThatThrownBy(() -> jdk.find("Math.abs(short)")).hasMessageContaining("Math.abs(int), ");
    assertThatThrownBy(() -> jdk.find("Math.abs()")).hasMessageContaining("Math.abs(int), ");
  }

  @Test
  void aMistypedNameListsTheNearestFirst() {
    assertThatThrownBy(() -> jdk.find("HashMap.TreeifyBn"))
        .hasMessageContaining("there are treeifyBin, ");
  }

  @Test
  void aMethodWithoutCodeIsExplained() {
    assertThatThrownBy(() -> jdk.find("System.arraycopy")).hasMessageContaining("native");
  }
}
