// Each read that may be forwarded is followed by those like it that must not be.
// An array's length is a read too.
class Reads {
  static class Late { static int n = touch(); }
  static int s;
  int a, b;
  volatile int flag;
  Reads next;

  static int touch() { return s++; }

  int same(int x) { a = x; return a; } // expect: count read 0
  int otherObject(Reads o, int x) { a = x; return o.a; } // expect: count read 1
  int pastOtherField(Reads o, int x) { a = x; o.b = 1; return a; } // expect: count read 0
  int pastAlias(Reads o, int x) { a = x; o.a = 1; return a; } // expect: count read 1
  int throughCast(Object o, int x) { ((Reads) o).a = x; return ((Reads) o).a; } // expect: count read 0
  int throughReference(Reads o, int x) { next = o; o.a = x; return next.a; } // expect: count read 0

  int ofStatic(int x) { s = x; return s; } // expect: count read 0
  int pastCall(int x) { s = x; touch(); return s; } // expect: count read 1
  int pastInitialiser(int x) { s = x; Late.n = 1; return s; } // expect: count read 1
  int pastVolatileWrite(int x) { a = x; flag = 1; return a; } // expect: count read 1
  int pastVolatileRead(int x) { a = x; return flag + a; } // expect: count read 1
  int pastLock(int x) { a = x; synchronized (this) { return a; } } // expect: count read 1
  int ofVolatile(int x) { flag = x; return flag; } // expect: count load 1

  int bothArms(int x) { if (x > 0) a = 1; else a = x; return a; } // expect: count read 0
  int oneArm(int x) { if (x > 0) a = 1; return a; } // expect: count read 1
  int inHandler(int x) { a = x; try { return 1 / x; } catch (Exception e) { return a; } } // expect: count read 0
  int afterThrower(int x) { a = x; try { return touch(); } catch (Exception e) { return a; } } // expect: count read 1

  int inLoop(int n) { a = 0; while (n-- > 0) a += n; return a; } // expect: count read 0
  int onePhiForBothReads(int n) { a = 0; while (n-- > 0) a += n; return a; } // expect: count phi 2
  void unknownOnEntry(int n) { while (n-- > 0) a += n; } // expect: count read 1
  int aliasInLoop(Reads o, int n) { a = 0; while (n-- > 0) o.a = n; return a; } // expect: count read 1

  int neighbours(int[] v, int i) { v[i] = 1; v[i + 1] = 2; v[i - 1] = 3; return v[i]; } // expect: count read 1
  int anyIndex(int[] v, int i, int j) { v[i] = 1; v[j] = 2; return v[i]; } // expect: count read 2
  int wraps(int[] v, int i) { v[i + 0x80000000] = 1; v[i - 0x80000000] = 2; return v[i + 0x80000000]; } // expect: count read 2
  int otherConstant(int[] v, int p) { v[0] = 1; if (p > 0) v[1] = 2; v[2] = 3; return v[0]; } // expect: count read 1
  int newArray(int[] v) { int[] w = new int[1]; v[0] = 1; w[0] = 2; return v[0]; } // expect: count read 1
  int twoArrays(int[] v, int[] w) { v[0] = 1; w[0] = 2; return v[0]; } // expect: count read 3
  int lastTurn(int[] v) { int i = 0; v[0] = 1; while (v[i] > 0) v[i++] = 0; return i; } // expect: count read 2

  String ofItsType(String[] v, String x) { v[0] = x; return v[0]; } // expect: count read 1
  Object ofAnyType(Object[] v, String x) { v[0] = x; return v[0]; } // expect: count read 1
  int onlyAfterStoreCheck(Reads[] v, Object x) { ((Object[]) v)[0] = x; return v[0].a; } // expect: count read 4
}
