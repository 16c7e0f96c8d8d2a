package passbook.view;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import passbook.experiment.Counterexample;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Schedule;
import passbook.verify.GraphVerifier;
import passbook.verify.ScheduleChecker;
import passbook.verify.ScheduleVerdict;
import passbook.verify.ScheduleViolation;
import passbook.view.output.Markup;
import passbook.view.schedule.ScheduleFigure;

/** A counterexample as its source and its facts, above the picture with the fault marked. */
record CounterexampleView(Counterexample counterexample) implements Display {
  private static final String CELL =
      " style=\"text-align:left;vertical-align:top;padding:2px 8px\">";

  /** What the pass made. There is nothing to draw if it threw, or left a broken graph. */
  static Optional<Picture> picture(Counterexample counterexample) {
    Object product = counterexample.product().orElse(null);
    Graph graph =
        product instanceof Schedule schedule
            ? schedule.graph()
            : product instanceof Graph given ? given : null;
    if (graph != null && GraphVerifier.verify(graph).isPresent()) {
      return Optional.empty();
    }
    return product instanceof Schedule schedule
        ? Optional.of(new Picture(new ScheduleFigure(schedule)).marking(culprits(schedule)))
        : Displays.pictureOf(product);
  }

  /** The nodes of the checker's first complaint. */
  private static Set<Integer> culprits(Schedule schedule) {
    ScheduleVerdict legality = ScheduleChecker.check(schedule);
    return Stream.concat(
            legality.violations().stream().map(CounterexampleView::nodesOf),
            legality.warnings().stream().map(warning -> List.of(warning.read(), warning.cas())))
        .limit(1)
        .flatMap(List::stream)
        .map(Node::id)
        .collect(Collectors.toUnmodifiableSet());
  }

  private static List<Node> nodesOf(ScheduleViolation violation) {
    if (violation instanceof ScheduleViolation.Killed killed) {
      return List.of(killed.node(), killed.kill());
    }
    return violation instanceof ScheduleViolation.NotReady early
        ? List.of(early.node(), early.needed())
        : List.of(violation.node());
  }

  @Override
  public String html() {
    StringBuilder html = new StringBuilder("<div class=\"" + Markup.NO_MATHS + "\"><p><b>");
    html.append(Markup.escape(counterexample.summary())).append("</b></p><pre>");
    counterexample.listing().lines().forEach(line -> html.append(Markup.escape(line)).append('\n'));
    html.append("</pre><table style=\"margin-left:0;table-layout:auto\">");
    for (Map.Entry<String, String> fact : counterexample.facts()) {
      html.append("<tr><th" + CELL + Markup.escape(fact.getKey()) + "</th><td" + CELL)
          .append("<code>" + Markup.escape(Markup.shorten(fact.getValue(), 2_000)) + "</code>")
          .append("</td></tr>");
    }
    return html + "</table>" + picture(counterexample).map(Picture::html).orElse("") + "</div>";
  }

  @Override
  public Optional<String> image() {
    return picture(counterexample).flatMap(Picture::image);
  }

  @Override
  public String text() {
    return counterexample.toString();
  }
}
