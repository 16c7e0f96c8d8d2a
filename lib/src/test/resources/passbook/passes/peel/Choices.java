class Choices {
  static class Box { int a; int[] all; Box next; }
  static class Late { static int a = Integer.parseInt("1"); }
  static native void call();

  // The first turn's check serves all turns, so two reads are one.
  static int field(Box box, int n) { int s = 0; while (n-- > 0) s += box.a; return s; } // expect: count read 1

  // The loop's test is copied.
  static int test(Box box, int n) { int s = 0; while (n-- > 0) s += box.a; return s; } // expect: count if 2

  // A read that the loop kills stays, though its check goes.
  static void killed(Box box, int n) { while (n-- > 0) box.a++; } // expect: count read 2

  // A chain of invariant reads leaves together: box.all, its length and the element.
  static int chain(Box box, int n) { int s = 0; while (n-- > 0) s += box.all[3]; return s; } // expect: count read 3

  // A divisor is checked once.
  static int divisor(int d, int n) { int s = 0; while (n-- > 0) s += n / d; return s; } // expect: count if 2

  // A class is initialised once, and then the loop kills nothing.
  static int initialised(int n) { int s = 0; while (n-- > 0) s += Late.a; return s; } // expect: count read 1

  // No check, no copy.
  static int plain(int n) { int s = 0; while (n-- > 0) s += n; return s; } // expect: count if 1

  // Nor if the check is of a new value on each turn.
  static int walk(Box box, int n) { while (n-- > 0) box = box.next; return n; } // expect: count if 1

  // Nor if a call may change what is checked.
  int[] own; void called(int n) { while (n-- > 0) { own[0] = 1; call(); } } // expect: count if 1

  // Nor if the check goes anyway, once the two reads of own are one.
  int provedAbove(int n) { int s = own.length; while (n-- > 0) s += own[n]; return s; } // expect: count if 1

  // But a check behind that one still counts.
  int behind(int n) { int s = own.length; while (n-- > 0) s += own[3]; return s; } // expect: count if 2

  // Nor is there a copy if a turn can avoid the check.
  static int sometimes(Box box, int n) { int s = 0; while (n-- > 0) if (n > 5) s += box.a; return s; } // expect: count if 2

  // Nor if a turn can fail the check and go on.
  static int caught(Box box, int n) { int s = 0; while (n-- > 0) try { s += box.a; } finally { continue; } return s; } // expect: count null-check 1

  // A handler outside the loop is shared, not copied.
  static int handled(Box box, int n) { int s = 0; try { while (n-- > 0) s += box.a; } catch (RuntimeException e) { call(); } return s; } // expect: count call 1

  // The first turn's test folds, as this is not null, and leaves a load as a guard.
  Choices next; int own(Box box) { int s = 0; Choices c = next; for (Choices at = this; at != null; at = at.next) s += box.a + c.hashCode(); return s; } // expect: count if 1
}
