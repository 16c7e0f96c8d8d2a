class Loops {
  static int a, b;
  int own;

  static void invariant(int n) {
    for (int i = 0; i < n; i++) {
      b = a * n + i; // expect: in start, hoisted; expect latest: in arm depth 1, at-uses
    }
  }

  static void variant(int n) {
    for (int i = 0; i < n; i++) {
      a = a + i; // expect: in arm depth 1, at-uses; expect earliest: in loop header depth 1, earliest
    }
  }

  /** The loop may not run, and then the null check must not either. */
  static void heldByItsGuard(Loops other, int n) {
    for (int i = 0; i < n; i++) {
      b = other.own; // expect: in arm depth 1, at-uses
    }
  }

  static void leavesOnlyTheInnerLoop(int n) {
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++) {
        b = a + j; // expect: in arm depth 1, hoisted
      }
      a = i;
    }
  }

  static int sinksPastALoop(int n) {
    int x = a; // expect: in loop exit, at-uses
    while (n-- > 0) b = n;
    return x;
  }

  static int staysAboveALoopThatKills(int n) {
    int x = a; // expect: in start, killed; expect latest: in start, killed
    while (n-- > 0) a = n;
    return x;
  }

  static int killComesAfterTheExitTest(int p, int n) {
    int x = a; // expect: in start, killed
    while (true) {
      if (p > 0) b = 1;
      if (n-- < 0) break;
      a = 2;
    }
    return x;
  }
}
