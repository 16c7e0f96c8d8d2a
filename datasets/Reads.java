/** Small methods whose reads sink, stay or leave a loop. */
public class Reads {
  static class Box {
    int a, b;
  }

  /** Only b is written, so the read of a sinks to the return. */
  static int sinks(Box box, int p) {
    int x = box.a;
    if (p > 0) box.b = 1;
    return x;
  }

  /** One path writes a, so the read must stay above the branch. */
  static int stays(Box box, int p) {
    int x = box.a;
    if (p > 0) box.a = 1;
    return x;
  }

  /** The read of a leaves the loop. The read of b cannot, since the loop writes b. */
  static void accumulate(Box box, int n) {
    box.b = 0;
    for (int i = 0; i < n; i++) box.b += box.a * i;
  }

  public static void main(String[] args) {
    Box box = new Box();
    box.a = 7;
    accumulate(box, 4);
    System.out.println(box.b + " " + sinks(box, 1) + " " + stays(box, 1) + " " + box.a);
  }
}
