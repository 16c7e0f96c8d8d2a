package passbook.view;

import static java.util.stream.Collectors.joining;

import java.util.List;
import passbook.run.Outcome;
import passbook.run.Profile;
import passbook.source.Internal;
import passbook.source.PassbookException;
import passbook.verify.SymbolicVerifier;
import passbook.view.alloc.AllocationFigure;
import passbook.view.draw.BlockCounts;
import passbook.view.draw.Figure;
import passbook.view.schedule.ScheduleFigure;

/** The code that ran, with the run's counts laid over it. */
@Internal
public final class RunFigures {
  private RunFigures() {}

  public static Figure of(Outcome run, String method) {
    List<Profile> named =
        run.profiles().stream()
            .filter(
                profile ->
                    List.of(
                            profile.method().name(),
                            profile.method().toString(),
                            profile.method() + profile.method().descriptor())
                        .contains(method))
            .toList();
    if (named.size() != 1) {
      throw new PassbookException(
          (named.isEmpty() ? run.profiles() : named)
              .stream()
                  .map(
                      profile ->
                          profile.method() + (named.isEmpty() ? "" : profile.method().descriptor()))
                  .collect(joining(", ", "the run has no one method " + method + "; it has ", "")));
    }
    Profile profile = named.get(0);
    BlockCounts counts = new BlockCounts(profile.blockCounts());
    return profile.allocation().isPresent()
        ? new AllocationFigure(SymbolicVerifier.verify(profile.allocation().get()), counts)
        : new ScheduleFigure(profile.schedule().orElseThrow(), counts);
  }
}
