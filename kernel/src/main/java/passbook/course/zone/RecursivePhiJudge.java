package passbook.course.zone;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import passbook.course.Marking;

/** Holds a test for recursive PHIs against unfolding them. Small webs come first. */
public final class RecursivePhiJudge {
  private static final List<String> DATASETS =
      List.of("atax.ll", "jacobi-1d.ll", "self-referring-phi.ll", "biquad.ll");
  private static final int LARGEST_ENUMERATED = 3;
  private static final int LARGEST = 16;
  private static final int LONGEST_CYCLE = 130;
  private static final int RANDOM_WEBS_OF_A_SIZE = 20;

  private final BiPredicate<Map<String, List<String>>, String> answer;
  private final Marking marking;

  private RecursivePhiJudge(
      BiPredicate<Map<String, List<String>>, String> answer, Marking marking) {
    this.answer = answer;
    this.marking = marking;
  }

  public static void judge(BiPredicate<Map<String, List<String>>, String> answer, Marking marking) {
    RecursivePhiJudge judge = new RecursivePhiJudge(answer, marking);
    List<PhiWeb> webs = webs(marking.random(9));
    List<PhiWeb> lines =
        IntStream.rangeClosed(1, LARGEST)
            .boxed()
            .flatMap(size -> Stream.of(PhiWeb.ring(size), PhiWeb.chain(size)))
            .toList();
    marking.part("One chain, or one cycle", 1, () -> lines.forEach(judge::check));
    marking.lastPart("Any web", 2, () -> webs.forEach(judge::check));
    marking.remark(
        "It agrees with unfolding on every PHI of " + (lines.size() + webs.size()) + " webs.");
  }

  private void check(PhiWeb web) {
    Optional<Mistake> mistake = mistake(web);
    if (mistake.isPresent()) {
      throw marking.wrong(shrink(mistake.get()).toString());
    }
  }

  private static List<PhiWeb> webs(Random random) {
    List<PhiWeb> webs = new ArrayList<>();
    for (int size = 1; size <= LARGEST_ENUMERATED; size++) {
      webs.addAll(PhiWeb.all(size));
    }
    for (String dataset : DATASETS) {
      ScopSamples.module(dataset).functions().forEach(function -> webs.add(PhiWeb.of(function)));
    }
    for (int size = LARGEST_ENUMERATED + 1; size <= LARGEST; size++) {

      for (int count = 0; count < RANDOM_WEBS_OF_A_SIZE; count++) {
        webs.add(PhiWeb.random(size, random));
      }
    }
    webs.add(PhiWeb.ring(LONGEST_CYCLE));
    return webs;
  }

  private Optional<Mistake> mistake(PhiWeb web) {
    String text = web.toString();
    for (String phi : web.operands().keySet()) {
      marking.trying(phi + " in the web\n" + text);
      if (answer.test(web.operands(), phi) != web.roundsToReturn(phi).isPresent()) {
        return Optional.of(new Mistake(web, phi));
      }
    }
    return Optional.empty();
  }

  private Mistake shrink(Mistake mistake) {
    return mistake
        .web()
        .smaller()
        .map(this::mistake)
        .flatMap(Optional::stream)
        .findFirst()
        .map(this::shrink)
        .orElse(mistake);
  }

  private record Mistake(PhiWeb web, String phi) {
    @Override
    public String toString() {
      OptionalInt rounds = web.roundsToReturn(phi);
      String verdict =
          rounds.isPresent()
              ? " is not recursive, but unfolding brings it back in round " + rounds.getAsInt()
              : " is recursive, but unfolding never brings it back";
      return "You say that " + phi + verdict + ". The web:\n" + web;
    }
  }
}
