// Each write that may be removed is followed by those like it that must not be.
class Writes {
  static class Late { static int n = s; }
  static int s;
  int a, b;
  volatile int flag;

  static void look() {}

  void twice() { a = 1; a = 2; } // expect: count write 1
  void once() { a = 1; } // expect: count write 1
  void otherObject(Writes o) { o.a = 1; a = 2; } // expect: count write 2
  void pastOtherField() { a = 1; b = 2; a = 3; } // expect: count write 2
  void ofVolatile() { flag = 1; flag = 2; } // expect: count write 2
  void pastFence() { a = 1; flag = 2; a = 3; } // expect: count write 3
  void pastCall() { a = 1; look(); a = 2; } // expect: count write 2
  void pastInitialiser() { s = 1; int n = Late.n; s = 2; } // expect: count write 2
  void pastUnlock() { synchronized (this) { a = 1; } a = 2; } // expect: count write 2

  void cannotThrow(int x) { a = 1; a = x / 2; } // expect: count write 1
  void mayThrow(int x) { a = 1; a = 2 / x; } // expect: count write 2
  void mayBeNull(Writes o) { a = 1; o.b = 2; a = 3; } // expect: count write 3

  void readIsForwarded(int x) { a = x; a = a + 1; } // expect: count write 1
  int readByAlias(Writes o) { o.b = 0; a = 1; int x = o.a; a = 2; return x; } // expect: count write 3
  void pastAlias(Writes o) { o.b = 0; a = 1; o.a = 2; a = 3; } // expect: count write 3
  int readPastAlias(Writes o) { o.b = 0; a = 1; o.a = 2; int x = a; a = 3; return x; } // expect: count write 4

  void bothArms(int p) { a = 1; if (p > 0) a = 2; else a = 3; } // expect: count write 2
  void oneArm(int p) { a = 1; if (p > 0) a = 2; } // expect: count write 2
  void afterMerge(int p) { if (p > 0) a = 1; a = 2; } // expect: count write 1

  void sameElement(int[] v, int i) { v[i] = 1; v[i] = 2; } // expect: count write 1
  void otherElement(int[] v, int i) { v[i] = 1; v[i + 1] = 2; } // expect: count write 2
  void beforeEndlessLoop() { a = 1; while (true) {} } // expect: count write 1
}
