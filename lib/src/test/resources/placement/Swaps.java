import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

class Swaps {
  static final VarHandle LOCK;
  static int data;
  int lock;

  static {
    try {
      LOCK = MethodHandles.lookup().findVarHandle(Swaps.class, "lock", int.class);
    } catch (ReflectiveOperationException e) {
      throw new ExceptionInInitializerError(e);
    }
  }

  int fenced(boolean p) {
    int x = data; // expect: in start, killed; expect unfenced: in merge, at-uses
    if (p) LOCK.compareAndSet(this, 0, 1);
    return x;
  }

  int plain(boolean p) {
    int x = data; // expect: in merge, at-uses; expect any: in start, killed
    if (p) LOCK.weakCompareAndSetPlain(this, 0, 1);
    return x;
  }

  int sameField(boolean p) {
    int x = lock; // expect unfenced: in start, killed
    if (p) LOCK.compareAndSet(this, 0, 1);
    return x;
  }
}
