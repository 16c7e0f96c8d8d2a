package passbook.view.dataflow;

import java.util.*;
import java.util.function.*;
import passbook.cfg.*;
import passbook.dataflow.*;
import passbook.dataflow.DataFlow.Visit;
import passbook.graph.Blocks;
import passbook.source.Interruption;
import passbook.source.PassbookException;
import passbook.view.dataflow.Notes.Note;
import passbook.view.dataflow.Notes.Sort;
import passbook.view.draw.*;

/**
 * The solver's visits, as its listener hears them. If the solver gives up, the last step says why.
 */
public final class DataFlowStory<F> implements Story {
  private static final int MAX_VISITS = 2000;

  private final DataFlow<F> problem;
  private final Wording wording;

  public DataFlowStory(DataFlow<F> problem) {
    this.problem = problem;
    this.wording = new Wording(problem.code());
  }

  @Override
  public String title() {
    return wording.title(problem.name());
  }

  @Override
  public List<Step> steps() {
    List<Visit<F>> visits = new ArrayList<>();
    List<Step> steps = new ArrayList<>();
    Consumer<Visit<F>> listener =
        visit -> {
          if (visits.size() < MAX_VISITS) {
            visits.add(visit);
            steps.add(new Step(caption(visit), figure(visits, visits.size())));
          }
        };
    try {
      Figure solution = new NotesFigure(Notes.of(problem.solve(listener)));
      steps.add(new Step(cut(visits) + "No block waits, so this is the fixed point.", solution));
    } catch (PassbookException failure) {
      if (visits.isEmpty() || failure instanceof Interruption) {
        throw failure;
      }
      String caption = cut(visits) + "The solver stops, as " + failure.getMessage() + ".";
      steps.add(new Step(caption, figure(visits, visits.size())));
    }
    return steps;
  }

  private String cut(List<Visit<F>> visits) {
    return visits.size() < MAX_VISITS ? "" : "Only the first " + MAX_VISITS + " visits are shown. ";
  }

  private String caption(Visit<F> visit) {
    FlowGraph flow = problem.code().flow();
    boolean isForward = problem.isForward();
    List<String> next =
        (isForward ? flow.successors(visit.block()) : flow.predecessors(visit.block()))
            .stream().filter(flow::isReachable).mapToObj(Blocks::name).toList();
    String outcome =
        !visit.changed()
            ? ", as before"
            : next.isEmpty()
                ? ""
                : ". That is new, so " + Labels.some(next, 6) + " must be visited";
    return ("Round " + visit.round() + ": " + Blocks.name(visit.block()))
        + (" turns " + wording.brief(isForward ? visit.in() : visit.out()))
        + (" into " + wording.brief(isForward ? visit.out() : visit.in()) + outcome + ".");
  }

  /** The facts after so many visits. */
  private Figure figure(List<Visit<F>> visits, int count) {
    Notes notes =
        new Notes(
            problem.name(),
            problem.code(),
            block -> latest(visits.subList(0, count), block, "in", Visit::in),
            block -> latest(visits.subList(0, count), block, "out", Visit::out),
            Map.of());
    return new NotesFigure(notes, visits.get(count - 1).block());
  }

  private List<Note> latest(
      List<Visit<F>> visits, int block, String label, Function<Visit<F>, F> fact) {
    for (int index = visits.size() - 1; index >= 0; index--) {
      if (visits.get(index).block() == block) {
        Sort sort = index == visits.size() - 1 ? Sort.VISITED_NOW : Sort.FACT;
        return List.of(new Note(label, wording.of(fact.apply(visits.get(index))), sort));
      }
    }
    return List.of(new Note(label, "not visited yet", Sort.FACT));
  }
}
