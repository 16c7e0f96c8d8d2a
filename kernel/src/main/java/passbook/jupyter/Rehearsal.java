package passbook.jupyter;

import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Map;
import passbook.jupyter.magic.Magics;
import passbook.source.Internal;
import passbook.source.PassbookException;
import passbook.view.Displays;

/** A short session, run at installation so that the JVM can archive the classes that it loads. */
@Internal
public final class Rehearsal {
  private static final List<String> CELLS =
      List.of(
          "Math.max(6, 7) * 6",
          "class Box { int a, b; }",
          "int pick(Box box, int p) { int x = box.a; while (p-- > 0) box.b++; return x; }",
          "var box = new Box(); System.out.println(\"picked \" + pick(box, 1));",
          "var s = schedule(graph(\"pick\")); verify(allocate(s, 4)).toString() + verify(s) + s",
          "s",
          "chart(s)");

  private Rehearsal() {}

  /** Starts a kernel on loopback, runs some typical cells, and stops it. */
  public static void run(String version) {
    try (Kernel kernel = new Kernel(Client.loopback(), Magics.standard(), version);
        Client client = new Client(kernel.connection())) {
      for (String cell : CELLS) {
        for (Client.Answer answer : client.run(cell)) {
          if (answer.type().equals("error")) {
            throw new PassbookException(cell + " failed: " + answer.content().get("evalue"));
          }
        }
      }
      Displays.warmUp();
      client.ask("complete_request", Map.of("code", "box.", "cursor_pos", 4));
    } catch (GeneralSecurityException unsupported) {
      throw new PassbookException("this JDK cannot sign messages: " + unsupported, unsupported);
    }
  }
}
