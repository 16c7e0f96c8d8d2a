class Calls {
  static int a, b;

  static void setB() {
    b = 1;
  }

  static int pastSmallMethod(boolean p) {
    int x = a; // expect: in start, killed; expect inline: in merge, at-uses
    if (p) setB();
    return x;
  }

  static int unboxed(Integer boxed) {
    return boxed; // expect: no read; expect inline: in start, at-uses
  }

  static int heldByState(boolean p) {
    int x = a; // expect: in merge, at-uses; expect frame-states: in start, at-uses
    if (p) b = 1;
    return x;
  }

  static int pastOtherElements(boolean p, int[] numbers, char[] from, char[] to) {
    int x = numbers[0]; // expect: in merge, at-uses
    if (p) System.arraycopy(from, 0, to, 0, 1);
    return x;
  }

  static int aboveItsElements(boolean p, int[] numbers, int[][] rows, Object from) {
    int x = numbers[0]; // expect: in start, killed
    if (p) System.arraycopy(from, 0, rows[0], 0, 1);
    return x;
  }

  static int aboveUnknownArrays(boolean p, Object from, Object to) {
    int x = a; // expect: in start, killed
    if (p) System.arraycopy(from, 0, to, 0, 1);
    return x;
  }
}
