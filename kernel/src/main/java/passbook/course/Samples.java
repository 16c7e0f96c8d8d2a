package passbook.course;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import passbook.experiment.MethodSet;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Graph;
import passbook.source.Internal;
import passbook.source.SourceText;

/** Small methods on which a judge tries an answer, compiled together to save time. */
@Internal
public record Samples(JavaProgram program, List<Sample> all) {
  /** A method, and its source with the line numbers that its pictures cite. */
  public record Sample(String listing, Graph graph) {}

  /**
   * Compiles static methods of a class {@code Example}, which has the static ints a, b and c. They
   * may use a class {@code Box} with the ints f, g and, volatile, flag. Each needs a name of its
   * own.
   */
  public static Samples of(List<String> methods) {
    List<String> lines = new ArrayList<>(List.of("class Example { static int a, b, c;"));
    List<String> listings = new ArrayList<>();
    for (String method : methods) {
      StringBuilder listing = new StringBuilder();
      for (String line : ("static " + method).lines().toList()) {
        lines.add(line);
        listing.append(String.format(Locale.ROOT, "%3d  %s\n", lines.size(), line));
      }
      listings.add(listing.toString());
    }
    lines.add("} class Box { int f, g; volatile int flag; }");
    JavaProgram program =
        JavaProgram.compile(new SourceText("Example.java", String.join("\n", lines)));
    List<Sample> all = new ArrayList<>();
    for (int index = 0; index < methods.size(); index++) {
      String name = methods.get(index).split("[ (]", 3)[1];
      all.add(new Sample(listings.get(index), program.graph("Example." + name)));
    }
    return new Samples(program, List.copyOf(all));
  }

  /** The samples, without the classes' constructors. */
  public MethodSet methods() {
    return new MethodSet(
        "samples", program, all.stream().map(sample -> sample.graph.method()).toList());
  }
}
