import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import java.util.*;
import java.util.function.*;
import sun.misc.Unsafe;

/** Each public method must give the same answer when interpreted as on the JVM. */
public class Cases {
  static final StringBuilder LOG = new StringBuilder();

  interface Shape { int sides(); default String name() { return "shape" + sides(); } }
  static class Base implements Shape {
    private final int secret = Integer.parseInt("7");
    volatile long wide; boolean flag; char letter; byte small; float part; Object link;
    public int sides() { return 3; }
    synchronized boolean locked() { return Thread.holdsLock(this); }
    synchronized void fail() { throw new IllegalStateException("inside"); }
    static int inherited() { return 11; }
  }
  static class Square extends Base { public int sides() { return super.sides() + 1; } }
  static class Late { static final int[] TABLE = {4}; static { LOG.append("late;"); } }
  static class Called { static { LOG.append("called;"); } static void touch() { LOG.append("touch;"); } }
  static class Broken { static final int VALUE = Integer.parseInt("x"); }
  record Point(int x, String label) {}
  enum Colour { RED, GREEN }

  public static Object fields() {
    Base base = new Base();
    base.wide = 1L << 40; base.flag = true; base.letter = '\uffff'; base.small = -3; base.part = 0.5f;
    LOG.setLength(0);
    return List.of(base.secret, base.wide, base.flag, (int) base.letter, base.small, base.part);
  }

  public static Object arrays() {
    boolean[] truths = {false, true}; byte[] bytes = {-1}; char[] letters = {'x'}; short[] shorts = {-2};
    long[][] grid = new long[2][3]; float[] floats = {1.5f}; double[] doubles = {-0.0};
    int[][] ragged = new int[2][];
    grid[1][2] = 9;
    return Arrays.asList(truths[1], bytes[0], letters[0], shorts[0], grid.clone()[1][2], floats[0], doubles[0], ragged[1]);
  }

  public static Object dispatch() {
    String names = "";
    for (Shape shape : new Shape[] {new Base(), new Square(), () -> 9}) names += shape.name();
    return names + Square.inherited();
  }

  public static Object swapsInLoop() {
    int first = 1, second = 2, third = 3;
    for (int turn = 0; turn < 4; turn++) { int saved = first; first = second; second = third; third = saved; }
    return first * 100 + second * 10 + third;
  }

  static int provoke(int which, int zero, int[] none, Object text) {
    switch (which) {
      case 0: return 1 / zero;
      case 1: return none.length;
      case 2: return new int[1][which].length + (new int[1])[which];
      case 3: return (Integer) text;
      case 4: Object[] numbers = new Integer[1]; numbers[0] = text; return 0;
      case 5: return new int[zero - 1].length;
      default: throw null;
    }
  }

  public static Object exceptions() {
    List<String> seen = new ArrayList<>();
    for (int which = 0; which < 7; which++) {
      try { provoke(which, 0, null, "text"); }
      catch (NullPointerException | ClassCastException caught) { seen.add(caught.getClass().getName()); }
      catch (RuntimeException caught) { seen.add(caught.toString()); }
      finally { seen.add("finally"); }
    }
    return seen;
  }

  public static Object monitors() throws Exception {
    Base base = new Base();
    List<Boolean> held = new ArrayList<>(List.of(base.locked(), Thread.holdsLock(base)));
    synchronized (base) { base.locked(); base.wait(1); held.add(Thread.holdsLock(base)); }
    try { synchronized (held) { base.fail(); } }
    catch (IllegalStateException expected) { held.add(Thread.holdsLock(base) || Thread.holdsLock(held)); }
    return held;
  }

  public static Object initialisation() {
    for (int turn = 0; turn < 3; turn++) { LOG.append(turn); if (turn == 1) LOG.append(Late.TABLE[0]); }
    Called.touch();
    for (int turn = 0; turn < 2; turn++) {
      try { LOG.append(Broken.VALUE); } catch (LinkageError failed) { LOG.append(failed.getClass()); }
    }
    return LOG.toString();
  }

  public static Object dynamicCalls() {
    int captured = Integer.parseInt("5");
    IntUnaryOperator add = value -> value + captured;
    Function<String, StringBuilder> make = StringBuilder::new;
    Supplier<Integer> sides = new Square()::sides;
    String colour = switch (Colour.valueOf("GREEN")) { case RED -> "r"; case GREEN -> "g"; };
    return add.applyAsInt(1) + " " + make.apply("a") + sides.get() + new Point(1, "p") + colour + 1.5f + 'c' + String.format("%s%s", 1, 2);
  }

  public static Object handles() throws Throwable {
    MethodHandles.Lookup lookup = MethodHandles.lookup();
    VarHandle wide = lookup.findVarHandle(Base.class, "wide", long.class);
    Base base = new Base();
    long before = (long) wide.getAndAdd(base, 5L);
    int sides = (int) lookup.findVirtual(Base.class, "sides", MethodType.methodType(int.class)).invokeExact(base);
    return List.of(before, base.wide, sides, lookup.lookupClass().getName(), Class.forName("Cases$Point").getName());
  }

  public static Object reflection() throws Exception {
    return Base.class.getDeclaredField("secret").get(new Base());
  }

  static class Swaps {
    static final Unsafe UNSAFE;
    static final long WIDE;
    static final VarHandle LINK;
    static {
      try {
        var field = Unsafe.class.getDeclaredField("theUnsafe");
        field.setAccessible(true);
        UNSAFE = (Unsafe) field.get(null);
        WIDE = UNSAFE.objectFieldOffset(Base.class.getDeclaredField("wide"));
        LINK = MethodHandles.lookup().findVarHandle(Base.class, "link", Object.class);
      } catch (ReflectiveOperationException failure) { throw new AssertionError(failure); }
    }
    static boolean at(Object target, long offset) { return UNSAFE.compareAndSwapLong(target, offset, 4L, 6L); }
    static Object all(Base base) {
      return List.of(UNSAFE.compareAndSwapLong(base, WIDE, 0L, 4L), UNSAFE.compareAndSwapLong(base, WIDE, 0L, 5L),
          at(base, WIDE), base.wide, LINK.compareAndSet(base, (Object) null, (Object) "new"), base.link);
    }
  }

  public static Object compareAndSwap() { return Swaps.all(new Square()); }

  static int down(int depth) { return depth == 0 ? 0 : 1 + down(depth - 1); }
  static synchronized int endless(int depth) { return endless(depth + 1) + 1; }

  public static Object recursion() {
    try { return endless(0); }
    catch (StackOverflowError expected) { return down(3000) + " " + Thread.holdsLock(Cases.class); }
  }
}
