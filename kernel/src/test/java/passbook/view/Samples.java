package passbook.view;

import java.util.List;
import passbook.alloc.LinearScan;
import passbook.experiment.Pipeline;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Graph;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.lir.Machine;
import passbook.notebook.Passbook;
import passbook.source.SourceText;

/** The methods that the tests of pictures draw. */
final class Samples {
  static final String PICK =
      """
      int x = box.a;
      if (p > 0) box.a = 1;
      return x + box.b;""";

  static final String SUM =
      """
      int total = 0; box.b = 0;
      for (int i = 0; i < p; i++) total += box.a;
      return total;""";

  private Samples() {}

  /** The graph of {@code int run(Box box, int p)}, whose body starts on line 2. */
  static Graph graph(String body) {
    String source = "class Box { int a, b; static int run(Box box, int p) {\n" + body + "}}";
    return JavaProgram.compile(new SourceText("Box.java", source)).graph("run");
  }

  static Schedule schedule(String body) {
    return Pipeline.schedule(graph(body));
  }

  static Schedule fromJdk(String method) {
    return Pipeline.schedule(JavaProgram.jdk().graph(method));
  }

  static Allocation allocation(Schedule schedule) {
    return LinearScan.allocate(schedule, Machine.generic(4));
  }

  static Picture picture(Object value) {
    return Passbook.picture(value);
  }

  static List<Picture> everyPicture(Schedule schedule) {
    return List.of(
        picture(schedule.graph()),
        picture(schedule),
        Passbook.chart(schedule),
        Passbook.chart(allocation(schedule)));
  }
}
