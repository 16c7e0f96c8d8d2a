package passbook.view.zone;

import java.util.ArrayList;
import java.util.List;
import passbook.scop.Statement;
import passbook.scop.UserNames;
import passbook.view.draw.Labels;
import passbook.view.draw.Story;
import passbook.zone.ForwardingDecision;
import passbook.zone.PassResult;

/**
 * Forwarding: each operand tree from its leaves up, then what became of its statement's accesses.
 */
public record ForwardingStory(PassResult result) implements Story {
  @Override
  public String title() {
    return "Operand-tree forwarding in " + ScopLabels.title(result.before());
  }

  @Override
  public List<Step> steps() {

    UserNames names = UserNames.of(result.before());
    List<Step> steps = new ArrayList<>();
    for (Statement statement : result.before().statements()) {
      List<ForwardingDecision> decisions =
          result.decisions().stream()
              .filter(decision -> decision.statement().equals(statement.name()))
              .filter(ForwardingDecision.class::isInstance)
              .map(ForwardingDecision.class::cast)
              .toList();
      decisions.forEach(decision -> steps.addAll(nodeByNode(names, statement, decision)));
      if (!decisions.isEmpty()) {
        long forwarded = decisions.stream().filter(ForwardingDecision::isApplied).count();
        String caption =
            names.statement(statement)
                + " afterwards: "
                + forwarded
                + " of "
                + Labels.count(decisions.size(), "scalar read")
                + " forwarded.";
        steps.add(new Step(caption, new PassFigure(result, List.of(statement))));
      }
    }
    if (steps.isEmpty()) {
      steps.add(
          new Step(
              "No statement reads a scalar value, so there is nothing to forward.",
              new PassFigure(result)));
    }
    return steps;
  }

  /** A free operand needs no work, so it has no step of its own. */
  private static List<Step> nodeByNode(
      UserNames names, Statement statement, ForwardingDecision decision) {
    List<Step> steps = new ArrayList<>();
    int root = decision.tree().size() - 1;
    for (int index = 0; index <= root; index++) {
      ForwardingDecision.Step node = decision.tree().get(index);
      if (index == root || node.route() != ForwardingDecision.Route.FREE) {
        String caption =
            names.statement(statement)
                + " reads "
                + names.value(decision.root().value())
                + ": "
                + OperandTreeFigure.sentence(names, node)
                + (index == root ? ending(decision) : ".");
        steps.add(new Step(caption, new OperandTreeFigure(names, statement, decision, index)));
      }
    }
    return steps;
  }

  private static String ending(ForwardingDecision decision) {
    if (decision.isApplied()) {
      return ", so the statement needs the scalar no more.";
    }
    return decision.root().route().succeeds()
        ? ", so nothing is gained and the read stays."
        : ", so the read stays.";
  }
}
