class Rules {
  static class Box { int a, b; }

  // Equal values are one.
  static int equalValues(int p, int q) { return (p + q) * (q + p); } // expect: count add 1

  // Unequal values are two.
  static int unequalValues(int p, int q) { return (p - q) * (q - p); } // expect: count sub 2

  // Constants fold.
  static int constants(int p) { int k = 6; return k * 7 + p * 0; } // expect: count mul 0

  // A division by 0 stays.
  static int byZero() { int k = 0; return 1 / k; } // expect: count zero-check 1

  // A division by 2 is safe.
  static int byTwo(int p) { return p / 2; } // expect: count zero-check 0

  // 0.0 is no identity.
  static int floatZero(int p) { return (int) (1 / ((double) p + 0.0)); } // expect: count add 1

  // A constant branch goes.
  static int constantBranch(Box box, int p) { int k = 1; if (k > 0) p++; else box.a = 1; return p; } // expect: count write 0

  // So does one behind a phi.
  static int behindPhi(int p, int q) { int k = 1, j; if (k > 0) j = 2; else j = 3; return j > 2 ? p : q; } // expect: count if 0

  // A loop that never runs.
  static int deadLoop(Box box, int p) { int k = 0; while (k > 0) { box.a++; } return p; } // expect: count merge 0

  // One null check is enough.
  static int oneNullCheck(Box box) { return box.a + box.b; } // expect: count null-check 1

  // A test proves non-null.
  static int nullTest(Box box) { return box != null ? box.a : 0; } // expect: count null-check 0

  // But only on its own arm.
  static int wrongArm(Box box) { return box == null ? box.a : 0; } // expect: count null-check 1

  // A check in an arm is local.
  static int localCheck(Box box, int p) { if (p > 0) box.a = 1; return box.b; } // expect: count null-check 2

  // A handler no one needs.
  static int idleHandler(int p) { try { return new int[] {p}[0] / 2; } catch (ArithmeticException e) { return 0; } } // expect: count bounds-check 0

  // Equal reads are one.
  static int equalReads(Box box) { return box.a + box.a; } // expect: count read 1

  // A kill keeps them apart.
  static int killedRead(Box box, int p) { int x = box.a; box.a = p; return x + box.a; } // expect: count read 2

  // Another field does not.
  static int otherField(Box box, int p) { int x = box.a; box.b = p; return x + box.a; } // expect: count read 1

  // An unused read goes.
  static int unusedRead(Box box, int p) { int x = box.a; return p; } // expect: count read 0

  // But its check stays.
  static int unusedCheck(Box box, int p) { int x = box.a; return p; } // expect: count null-check 1

  // No store is removed.
  static int twoStores(Box box, int p) { box.a = 1; box.a = 2; return p; } // expect: count write 2

  // Longs branch directly.
  static int longBranch(int p, int q) { return (long) p < q ? 1 : 2; } // expect: count cmpl 0

  // A merge before a back edge.
  static int beforeBackEdge(Box box, int p, int q) { for (; p > 0; p--) { if (q > p) box.a = 1; else box.b = 1; } return q; } // expect: count merge 1

  // A loop's exit has a proxy.
  static int loopExit(Box box) { while (box.a > 0) box.a--; return box.a; } // expect: count memory-proxy 1
}
