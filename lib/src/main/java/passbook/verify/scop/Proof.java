package passbook.verify.scop;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import passbook.isl.IslBudget;
import passbook.isl.IslException;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.isl.IslUnionMap;
import passbook.isl.IslUnionSet;

/**
 * Proves that two SCoPs leave the same results at all sizes, or says where they may not.
 *
 * <p>A <i>claim</i> says of a node that both SCoPs have that it has the same value in both,
 * instance by instance. The first claims are the results. To show that two values are equal, both
 * are traced back through loads, stores and PHIs, and then:
 *
 * <ol>
 *   <li>if the two trails meet, at one instance of one node, that node is claimed in turn;
 *   <li>if they end at equal operators, as after a copy of an instruction, the operands must be
 *       equal;
 *   <li>otherwise there is a doubt.
 * </ol>
 *
 * <p>A claim rests only on instances that run earlier in both SCoPs, so by induction over time all
 * claims hold once none is in doubt, although they refer to each other in cycles. Operators are not
 * interpreted: that {@code a + b} equals {@code b + a} is beyond this proof.
 */
final class Proof {
  private static final int STEPS_BEFORE_LEAP = 8;
  private static final int MOST_STEPS = 32;
  private static final long LIVENESS_BUDGET = 2_000_000;

  /**
   * Two values that should be equal, each as a map from the instances of a claim.
   *
   * @param user the pair of operations whose operands they are
   */
  private record Goal(IslUnionMap before, IslUnionMap after, @Nullable Match user) {}

  /** Two operations that are being compared, for the sake of another two. */
  private record Match(String before, String after, @Nullable Match user) {
    boolean recurs() {
      for (Match outer = user; outer != null; outer = outer.user) {
        if (outer.before.equals(before) && outer.after.equals(after)) {
          return true;
        }
      }
      return false;
    }
  }

  private final ValueGraph before;
  private final ValueGraph after;
  private final Set<String> claimed = new HashSet<>();
  private final Deque<String> claims = new ArrayDeque<>();
  private final Deque<Goal> goals = new ArrayDeque<>();
  private final List<Doubt> doubts;
  private IslUnionSet differing = IslUnionSet.empty();

  /** From the instances of claims to those that they rest on. */
  private IslUnionMap reliance = IslUnionMap.empty();

  /** Adds each doubt to a list as it arises, so that they outlast isl's budget. */
  Proof(ValueGraph before, ValueGraph after, List<Doubt> doubts) {
    this.before = before;
    this.after = after;
    this.doubts = doubts;
    before.results.forEach(this::claim);
    while (!claims.isEmpty()) {
      examine(claims.remove());
    }
  }

  private void claim(String node) {
    if (claimed.add(node)) {
      claims.add(node);
    }
  }

  private void examine(String claim) {
    ValueNode old = before.node(claim);
    ValueNode changed = after.node(claim);
    IslSet oldInstances = instancesOf(old);
    IslSet changedInstances = instancesOf(changed);
    if (oldInstances == null || changedInstances == null) {
      return; // An input is what it is.
    }
    IslMap itself = oldInstances.intersect(changedInstances).coalesce().identity();
    differing = IslUnionSet.empty();
    if (old instanceof ValueNode.Operation && changed instanceof ValueNode.Operation) {
      compareEnds(itself, itself, null);
    } else {
      goals.add(new Goal(sourceOf(itself, old), sourceOf(itself, changed), null));
    }
    while (!goals.isEmpty()) {
      pursue(goals.remove());
    }
    doubt(differing, "");
  }

  private static @Nullable IslSet instancesOf(ValueNode node) {
    return node instanceof ValueNode.Copy copy
        ? copy.instances()
        : node instanceof ValueNode.Operation operation ? operation.instances() : null;
  }

  private static IslUnionMap sourceOf(IslMap itself, ValueNode node) {
    return node instanceof ValueNode.Copy copy
        ? itself.toUnion().applyRange(copy.source())
        : itself.toUnion();
  }

  private void pursue(Goal goal) {
    Trail old = new Trail(before, goal.before()).without(differing);
    Trail changed = new Trail(after, goal.after()).without(differing);
    for (int steps = 0; ; steps++) {
      IslUnionMap meeting = old.passed().intersect(changed.passed()).coalesce();
      if (!meeting.isEmpty()) {
        reliance = reliance.union(meeting);
        meeting.maps().forEach(part -> claim(part.rangeName()));
        old = old.without(meeting.domain());
        changed = changed.without(meeting.domain());
      }
      if (steps == MOST_STEPS || (old.front().isEmpty() && changed.front().isEmpty())) {
        break;
      }
      old = steps == STEPS_BEFORE_LEAP ? old.leap() : old.step();
      changed = steps == STEPS_BEFORE_LEAP ? changed.leap() : changed.step();
    }
    IslUnionSet unsettled = old.passed().domain().union(changed.passed().domain());
    for (IslMap oldEnd : ends(old)) {
      for (IslMap changedEnd : ends(changed)) {
        IslSet both = oldEnd.domain().intersect(changedEnd.domain()).coalesce();
        if (!both.isEmpty()) {
          compareEnds(oldEnd.intersectDomain(both), changedEnd.intersectDomain(both), goal.user());
          unsettled = unsettled.subtract(both.toUnion());
        }
      }
    }
    doubt(unsettled, "it passes through more than " + MOST_STEPS + " loads, stores and PHIs");
  }

  private static List<IslMap> ends(Trail trail) {
    return trail.passed().maps().stream()
        .filter(part -> !(trail.graph().node(part.rangeName()) instanceof ValueNode.Copy))
        .toList();
  }

  private void compareEnds(IslMap oldEnd, IslMap changedEnd, @Nullable Match user) {
    ValueNode old = before.node(oldEnd.rangeName());
    ValueNode changed = after.node(changedEnd.rangeName());
    Match match = new Match(oldEnd.rangeName(), changedEnd.rangeName(), user);
    IslUnionSet instances = oldEnd.domain().toUnion();
    if (old instanceof ValueNode.Operation left
        && changed instanceof ValueNode.Operation right
        && left.operator().equals(right.operator())
        && !match.recurs()) {
      for (int index = 0; index < left.operands().size(); index++) {
        goals.add(
            new Goal(
                oldEnd.toUnion().applyRange(left.operands().get(index)),
                changedEnd.toUnion().applyRange(right.operands().get(index)),
                match));
      }
    } else if (changed instanceof ValueNode.Missing) {
      differing = differing.union(instances).coalesce();
    } else if (old instanceof ValueNode.Unknown unknown) {
      doubt(instances, unknown.reason());
    } else if (changed instanceof ValueNode.Unknown unknown) {
      doubt(instances, unknown.reason());
    } else if (isPiecewise(old) || isPiecewise(changed)) {
      doubt(instances, "it is stored in pieces");
    } else if (old instanceof ValueNode.Formula
        && changed instanceof ValueNode.Formula
        && !match.before().equals(match.after())) {
      doubt(instances, "it follows from the counters by another formula");
    } else {
      differing = differing.union(instances).coalesce();
    }
  }

  private static boolean isPiecewise(ValueNode node) {
    return node instanceof ValueNode.Operation operation
        && operation.operator() instanceof ValueNode.Piecewise;
  }

  private void doubt(IslUnionSet instances, String obstacle) {
    for (IslSet part : instances.sets()) {
      if (!part.isEmpty()) {
        doubts.add(new Doubt(before.tuples.label(part.name()), part, obstacle));
      }
    }
  }

  /** What is left of a doubt among the instances that some result may depend on. */
  List<Doubt> thatMatter(List<Doubt> all) {
    try {
      IslUnionMap reach = IslBudget.run(LIVENESS_BUDGET, () -> reliance.transitiveClosure().map());
      IslUnionSet results = IslUnionSet.empty();
      for (String result : before.results) {
        results = results.union(((ValueNode.Copy) before.node(result)).instances());
      }
      IslUnionSet live = results.union(results.apply(reach));
      List<Doubt> left = new ArrayList<>();
      for (Doubt doubt : all) {
        IslSet instances = doubt.instances();
        if (claimed.contains(instances.name())) {
          instances = live.intersect(instances.toUnion()).extract(instances);
        }
        if (!instances.isEmpty()) {
          left.add(new Doubt(doubt.subject(), instances, doubt.obstacle()));
        }
      }
      return left;
    } catch (IslException tooHard) {
      return all;
    }
  }
}
