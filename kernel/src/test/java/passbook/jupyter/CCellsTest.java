package passbook.jupyter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.security.GeneralSecurityException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import passbook.frontend.llvm.CCompiler;
import passbook.jupyter.magic.Magics;

@Timeout(120)
class CCellsTest {
  @Test
  void cellsAndDatasetsOfCGiveScopsAndErrorsKeepTheirLine() throws GeneralSecurityException {
    assumeTrue(CCompiler.find().isPresent() || "true".equals(System.getenv("CI")), "needs clang");
    try (Kernel kernel = new Kernel(Client.loopback(), Magics.standard(), "1.2");
        Client client = new Client(kernel.connection())) {
      client.run("%%c fill\nvoid fill(long n, long *A) { for (long i = 0; i < n; i++) A[i] = i; }");
      assertThat(client.run("scop(fill).toString()").toString()).contains("MemRef_A");
      assertThat(client.run("scop(dataset(\"biquad.c\")).toString()").toString())
          .contains("MemRef_y");
      client.run(
          "%%c sized -D 'T=long long' -DN=42\nvoid f(T *A) { for (T i = 0; i < N; i++) A[i] = i; }");
      assertThat(client.run("scop(sized).toString()").toString()).contains("i0 <= 41");
      assertThat(client.run("%%c broken\n\nint f() { return x; }").toString())
          .contains(":3:18: use of undeclared identifier");
    }
  }
}
