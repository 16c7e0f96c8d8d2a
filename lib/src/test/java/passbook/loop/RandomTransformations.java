package passbook.loop;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import passbook.scop.Scop;

/** Seeded transformations of a SCoP's loops. Tiles are so small that small sizes have several. */
public final class RandomTransformations {
  private static final int ATTEMPTS_FOR_EACH_STEP = 6;
  private static final int DEEPEST_TILED = 3;

  private final Random random;

  public RandomTransformations(long seed) {
    random = new Random(new SplittableRandom(seed).nextLong());
  }

  /** A SCoP after up to some legal changes of its order. */
  public static Scop legal(Scop scop, long seed, int steps) {
    RandomTransformations transformations = new RandomTransformations(seed);
    // A legal order has the dependences of the first.
    Dependences dependences = Dependences.of(scop);
    LoopNest nest = dependences.nest();
    int done = 0;
    for (int attempt = 0; attempt < ATTEMPTS_FOR_EACH_STEP * steps && done < steps; attempt++) {
      Optional<Scop> next =
          transformations.any(nest).filter(each -> dependences.violation(each).isEmpty());
      if (next.isPresent()) {
        nest = LoopNest.of(next.get());
        done++;
      }
    }
    return nest.scop();
  }

  /** One change, legal or not; empty if the one that was drawn has no loops to work on. */
  public Optional<Scop> any(LoopNest nest) {
    if (nest.loops().isEmpty()) {
      return Optional.empty();
    }
    ScopLoop loop = pick(nest.loops());
    List<ScopLoop> around = nest.around(loop);
    List<ScopLoop> band =
        new ArrayList<>(around.subList(random.nextInt(around.size() + 1), around.size()));
    band.add(loop);
    Collections.shuffle(band, random);
    List<ScopLoop> beside =
        nest.loops().stream()
            .filter(other -> !other.equals(loop) && nest.around(other).equals(around))
            .toList();
    boolean isShallow =
        nest.loops().stream().allMatch(each -> nest.around(each).size() < DEEPEST_TILED);
    int cut = nest.position(pick(loop.statements()));
    return Optional.ofNullable(
        switch (random.nextInt(7)) {
          case 0, 1 ->
              isShallow
                  ? Reordering.tile(
                      nest, band, band.stream().map(unused -> 2 + random.nextInt(2)).toList())
                  : null;
          case 2 -> around.isEmpty() ? null : Reordering.permute(nest, List.of(loop, pick(around)));
          case 3 ->
              around.isEmpty()
                  ? null
                  : Reordering.skew(nest, loop, pick(around), pick(List.of(-1, 1, 2)));
          case 4 -> Reordering.reverse(nest, loop);
          case 5 -> beside.isEmpty() ? null : Reordering.fuse(nest, loop, pick(beside));
          default ->
              cut == nest.position(loop.statements().get(0))
                  ? null
                  : Reordering.distribute(
                      nest, loop, each -> nest.position(each.name()) < cut ? 0 : 1);
        });
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
