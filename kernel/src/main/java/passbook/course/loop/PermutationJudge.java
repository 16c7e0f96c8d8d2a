package passbook.course.loop;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import passbook.course.Marking;

/**
 * Numbers the iterations of a small nest in a new order, and sees whether a dependence is swapped.
 */
public final class PermutationJudge {
  /** No distance is longer than this in any loop. */
  private static final int REACH = 2;

  private static final int RANDOM_NESTS = 40;

  private PermutationJudge() {}

  public static void judge(
      BiPredicate<List<List<Integer>>, List<Integer>> answer, Marking marking) {
    Random random = marking.random(16);
    for (int depth = 2; depth <= 4; depth++) {
      List<Integer> written = IntStream.range(0, depth).boxed().toList();
      List<List<Integer>> forwards =
          vectors(depth, -REACH, REACH).stream().filter(each -> steps(each, written) >= 0).toList();
      List<List<List<Integer>>> nests = new ArrayList<>(List.of(List.of()));
      forwards.forEach(distance -> nests.add(List.of(distance)));
      for (int count = 0; count < RANDOM_NESTS; count++) {
        nests.add(random.ints(2 + count % 3, 0, forwards.size()).mapToObj(forwards::get).toList());
      }
      for (List<Integer> order : vectors(depth, 0, depth - 1)) {
        if (order.containsAll(written)) {
          nests.forEach(distances -> check(answer, distances, order, marking));
        }
      }
    }
    marking.remark(
        "Right for every order of two, three and four loops, on all the distances tried.");
  }

  private static void check(
      BiPredicate<List<List<Integer>>, List<Integer>> answer,
      List<List<Integer>> distances,
      List<Integer> order,
      Marking marking) {
    String input = "the distances " + distances + " and the order " + order;
    marking.trying(input);
    Optional<List<Integer>> swapped =
        distances.stream().filter(each -> steps(each, order) < 0).findFirst();
    if (answer.test(distances, order) != swapped.isEmpty()) {
      throw marking.wrong(
          "For "
              + input
              + swapped
                  .map(
                      each ->
                          " you say legal, but the target of "
                              + each
                              + " would run before its source.")
                  .orElse(" you say illegal, but no target would run before its source."));
    }
  }

  /** How many iterations after its source a target runs, if each loop just spans every distance. */
  private static int steps(List<Integer> distance, List<Integer> order) {
    return order.stream()
        .mapToInt(distance::get)
        .reduce(0, (outer, inner) -> outer * (REACH + 1) + inner);
  }

  private static List<List<Integer>> vectors(int length, int least, int most) {
    if (length == 0) {
      return List.of(List.of());
    }
    return vectors(length - 1, least, most).stream()
        .flatMap(
            start ->
                IntStream.rangeClosed(least, most)
                    .mapToObj(last -> Stream.concat(start.stream(), Stream.of(last)).toList()))
        .toList();
  }
}
