package passbook.view.schedule;

import java.util.ArrayList;
import java.util.List;
import passbook.experiment.Options;
import passbook.experiment.Pipeline;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Schedule;
import passbook.view.draw.Labels;
import passbook.view.draw.Story;

/** A graph on its way to a schedule, one pass at a time. */
public record PipelineStory(Graph graph, Options options) implements Story {
  @Override
  public String title() {
    return "Pipeline of " + graph.method();
  }

  @Override
  public List<Step> steps() {
    Pipeline.Compilation compilation = Pipeline.compile(graph, options);
    List<Pipeline.Stage> stages = compilation.stages();
    Blocks before = graph.blocks();
    List<Step> steps = new ArrayList<>();
    steps.add(
        new Step(
            "The input has "
                + Labels.count(graph.nodes().size(), "node")
                + " in "
                + Labels.count(before.size(), "block")
                + ".",
            StageFigure.of("Graph of " + graph.method(), before, before)));
    for (Pipeline.Stage stage : stages.subList(1, stages.size())) {
      Blocks after = stage.graph().blocks();
      StageFigure figure =
          StageFigure.of(graph.method() + " after '" + stage.pass() + "'", before, after);
      String outcome =
          figure.summary().isEmpty() ? " finds nothing to do." : ": " + figure.summary() + ".";
      steps.add(new Step("The pass '" + stage.pass() + "'" + outcome, figure));
      before = after;
    }
    Schedule schedule = compilation.schedule();
    StageFigure figure = StageFigure.of(schedule);
    steps.add(
        new Step(
            "The scheduler ("
                + schedule.label()
                + ") gives each floating node a block, and orders each block"
                + (figure.summary().isEmpty() ? "." : ": " + figure.summary() + "."),
            figure));
    return steps;
  }
}
