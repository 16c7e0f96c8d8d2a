/** No method here is a SCoP. A comment gives the reason, on the line that it must name. */
public class Refused {
  static class Point {
    double x;
  }

  static class Noisy {
    static int size = 4;

    static {
      System.out.print("");
    }
  }

  static volatile int stop;

  static void gather(int n, int[] places, int[] values) {
    for (int i = 0; i < n; i++)
      values[places[i]] = i; // the subscript places[i] is not affine
  }

  static void squares(int n, int[] values) {
    for (int i = 0; i < n; i++)
      values[i * i] = i; // the subscript i * i is not affine
  }

  static int search(int[] values) {
    int i = 0;
    while (values[i] != 0) i++; // the bound of loop over i is not affine: values[i] is no sum of counters and sizes
    return i;
  }

  static void strides(int n, int step, int[] values) {
    for (int i = 0; i < n; i += step) // the bound of loop on line 34 is not affine: i has no constant step
      values[i] = 0;
  }

  static void divide(int n, int[] values) {
    for (int i = 0; i < n; i++)
      values[i] = n / values[i]; // it throws unless values[i] != 0, which cannot be told before the loops run
  }

  static void print(int n, int[] values) {
    for (int i = 0; i < n; i++)
      System.out.println(values[i]); // 'out.println(values[i])' may have any effect
  }

  static void objects(Point[] points) {
    for (int i = 0; i < points.length; i++)
      points[i].x = i; // 'points[i]' is in an array of Point, not of numbers
  }

  static void swapRows(int n, int[][] rows) {
    for (int i = 0; i < n; i++)
      rows[i] = rows[0]; // 'rows[i] = rows[0]' replaces a row
  }

  static void buffers(int n, int[] now, int[] next) {
    for (int t = 0; t < n; t++) { // now is not always the same array
      now[0] = t;
      int[] old = now;
      now = next;
      next = old;
    }
  }

  static void scratch(int n, int[] values) {
    for (int i = 0; i < n; i++) {
      int[] pair = new int[2]; // 'pair = new int[]' makes an array inside a loop
      values[i] = pair[0];
    }
  }

  static void waits(int n, int[] values) {
    for (int i = 0; i < n; i++)
      values[i] = stop; // 'stop' is volatile
  }

  static void initialises(int[] values) {
    for (int i = 0; i < Noisy.size; i++) // the class Noisy may run an initialiser that has other effects
      values[i] = 0;
  }

  static void catches(int n, int[] values) {
    try {
      for (int i = 0; i < n; i++) values[i] = 0; // it catches exceptions
    } catch (RuntimeException tooShort) {
      return;
    }
  }
}
