/** Where the 2013 scheduler goes wrong, and where the conservative one is needlessly early. */
class Faults {
  static int a, b;

  static int callsAreInvisibleAcrossBlocks(int p) {
    int x = a; // expect kill-maps: in merge, regular-kill, illegal; expect conservative: in start, killed
    if (p > 0) Thread.yield();
    return x;
  }

  static int aWriteOnASidePathIsSeen(int p) {
    int x = a; // expect kill-maps: in start, kill-by-merge
    if (p > 0) a = 1;
    return x;
  }

  static int loopBodiesKeepStaleMaps(int p, int n) {
    int x = a; // expect kill-maps: in loop exit, regular-kill, illegal; expect conservative: in start, killed
    while (true) {
      if (p > 0) b = 1;
      if (n-- < 0) break;
      a = 1;
    }
    return x;
  }

  static void sinksIntoALoopThatKills(int n) {
    int x = a; // expect kill-maps latest: in arm depth 1, regular-kill, illegal; expect kill-maps: in start, hoisted; expect conservative latest: in start, killed
    while (n-- > 0) {
      if ((n & 1) == 0) b = x;
      else a = 1;
    }
  }

  static int safeButNeedlesslyEarly(int p) {
    int x = a; // expect kill-maps: in start, kill-by-merge; expect conservative: in merge, at-uses
    if (p > 0) b = 1;
    a = 2;
    return x;
  }

  static void aReadOfAMemoryPhiNeverSinks(int p) {
    if (p > 0) a = 1;
    int x = a; // expect kill-maps: in merge, upper-bound; expect: in arm, at-uses
    if (p > 1) b = x;
  }

  static void aKillThatNoUseFollowsStillCounts(int p) {
    int x = a; // expect conservative: in start, killed; expect: in arm, at-uses
    if (p > 0) b = x;
    else a = 1;
  }
}
