package passbook.loop;

import java.util.Collections;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Access;
import passbook.scop.Statement;

/** How an access moves through its array while one loop runs and all the others stand still. */
public enum Stride {
  /** It stays on one element, or is a scalar. */
  NONE,
  ALONG_A_ROW,
  ACROSS_ROWS;

  public static Stride of(LoopNest nest, Statement statement, Access access, ScopLoop moving) {
    IslMap pairs = IslMap.fromDomainAndRange(statement.domain(), statement.domain());
    for (ScopLoop loop : nest.around(statement)) {
      if (!loop.equals(moving) && !loop.isOverTiles()) {
        IslMap time = nest.time(statement, loop);
        pairs = pairs.intersect(time.applyRange(time.reverse()));
      }
    }
    IslSet moves = pairs.applyDomain(access.relation()).applyRange(access.relation()).deltas();
    if (isZero(moves)) {
      return NONE;
    }
    return isZero(moves.projectOut(moves.dimensions() - 1, 1)) ? ALONG_A_ROW : ACROSS_ROWS;
  }

  private static boolean isZero(IslSet moves) {
    return moves
        .withoutName()
        .isSubset(IslSet.parse("{ " + Collections.nCopies(moves.dimensions(), 0) + " }"));
  }
}
