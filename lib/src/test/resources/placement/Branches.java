/** Each "may sink" case has a twin that must stay. */
class Branches {
  static int a, b;
  static volatile int flag;

  static int otherFieldWritten(int p) {
    int x = a; // expect: in merge, at-uses; expect earliest: in start, earliest
    if (p > 0) b = 1;
    return x;
  }

  static int sameFieldWritten(int p) {
    int x = a; // expect: in start, killed; expect none: in merge, at-uses, illegal
    if (p > 0) a = 1;
    return x;
  }

  static int callOnOnePath(int p) {
    int x = a; // expect: in start, killed
    if (p > 0) Thread.yield();
    return x;
  }

  static int volatileReadIsAFence(int p) {
    int x = a; // expect: in start, killed
    if (p > 0) b = flag;
    return x;
  }

  static int entersTheBlockThatKills(int p) {
    int x = a; // expect: in merge, at-uses
    if (p > 0) b = 1;
    a = 2;
    return x;
  }

  static int neverPassesTheBlockThatKills(int p) {
    int x = a; // expect: in merge, killed
    if (p > 0) b = 1;
    a = 2;
    if (p > 1) b = 3;
    return x;
  }

  static int usedOnlyWhereNothingKills(int p) {
    int x = a; // expect: in arm, at-uses
    if (p > 0) return x;
    a = 1;
    return 0;
  }

  static int otherElementKind(int[] numbers, long[] wide, int p) {
    int x = numbers[0]; // expect: in merge, at-uses
    if (p > 0) wide[0] = 1;
    return x;
  }

  static int anyArrayOfTheKindMayBeThisOne(int[] numbers, int[] others, int p) {
    int x = numbers[0]; // expect: in start, killed
    if (p > 0) others[1] = 1;
    return x;
  }

  static int staysAboveACallThatThrows() {
    int x = a; // expect: in start, killed
    try {
      Thread.yield();
    } catch (Throwable e) {
      return x;
    }
    return 0;
  }
}
