/** Each method that is not private is one SCoP, whose guard holds on distinct arrays. */
public class Ordinary {
  private static final int BORDER = 1;
  private static int width = 3;
  private static final double[] WEIGHTS = {0.25, 0.5, 0.25};
  private static long tally;

  private static class Limits {
    static int rows = 2;
  }

  // scalars: 0
  static void multiply(int n, double[][] a, double[][] b, double[][] c) {
    for (int i = 0; i < n; i++) {
      double[] row = a[i];
      for (int j = 0; j < n; j++) {
        double dot = 0;
        for (int k = 0; k < n; k++) dot += row[k] * b[k][j];
        c[i][j] = dot;
      }
    }
  }

  // scalars: 0
  static void flatTransposedProduct(int n, float[] a, float[] b, float[] c) {
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++) {
        float dot = 0;
        for (int k = 0; k < n; k++) dot += a[at(i, k, n)] * b[at(j, k, n)];
        c[(n - 1 - i) * n + j] = dot;
      }
  }

  private static int at(int row, int column, int width) {
    return row * width + column;
  }

  // scalars: 0
  static void differences(int n, long[] values, long[] steps) {
    if (n == 0) return;
    long before = values[0];
    for (int i = 1; i < n; i++) {
      long now = values[i];
      steps[i] = now - before;
      before = now;
    }
  }

  static double[] timesVector(double[][] matrix, double[] vector) {
    if (matrix[0].length != vector.length) throw new IllegalArgumentException("of " + vector.length);
    double[] result = new double[matrix.length];
    for (int i = 0; i < matrix.length; i++)
      for (int j = 0; j < matrix[i].length; j++) result[i] += matrix[i][j] * vector[j];
    return result;
  }

  static int[][] transposed(int n, int[][] from) {
    if (n < 1) return null;
    int[][] to = new int[n][n];
    for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) to[j][i] = from[i][j];
    return to;
  }

  static double largest(double[][] table) {
    double best = Double.NEGATIVE_INFINITY;
    for (double[] row : table) for (double value : row) best = value > best ? value : best;
    return best;
  }

  static void narrowTypes(int n, byte[] bytes, short[] shorts, char[] chars, boolean[] flags) {
    for (int i = 0; i < n; i++) {
      bytes[i] += 100;
      shorts[i] = (short) (chars[i] * 3 + bytes[i]);
      chars[i] ^= (char) (shorts[i] >>> i);
      flags[i] = !flags[i] && chars[i] > 'a';
    }
  }

  static void conversions(int n, double[] reals, long[] longs, int[] ints, float[] floats) {
    for (int i = 0; i < n; i++) {
      ints[i] = (int) (reals[i] * 1e10) / 7 % 1000 + (int) (longs[i] << ints[i]);
      floats[i] = longs[i] * 0x123456789abcdefL;
      longs[i] = (long) (reals[i] / 0 * 0) + Long.compare(longs[i], 3);
    }
  }

  static void backwardsByTwo(int n, int[] values) {
    int i = n;
    while (i >= 2) {
      values[i] = values[i - 2] - values[i - 1];
      i -= 2;
    }
  }

  static void atLeastOnce(int n, int[] values) {
    int i = 0;
    do {
      values[i] = -values[i];
    } while (++i < n);
  }

  static void band(int n, double[][] a, double[] x, double[] y) {
    for (int i = 0; i < n; i++)
      for (int j = Math.max(0, i - 1); j <= Math.min(n - 1, i + 1); j++)
        y[i] += Math.sqrt(Math.abs(a[i][j])) * Math.sin(x[j]);
  }

  static void fieldsAndConstants(int n, double[] from, double[] to) {
    for (int row = 0; row < Limits.rows; row++)
      for (int i = BORDER; i < n - BORDER; i++)
        for (int k = 0; k < width; k++) to[i] += WEIGHTS[k] * from[i + k - 1];
  }

  static long inField(long[] values) {
    tally = 0;
    for (long value : values) tally += value * value;
    return tally;
  }

  static void clamp(int n, double factor, boolean both, double[] values) {
    if (factor == 0 || values == null) return;
    for (int i = 0; i < n; i++) {
      if (values[i] > 1) values[i] = factor;
      else if (both && i > 0 && values[i - 1] < 0) values[i] = 0;
    }
  }

  static int skipAndStop(int n, int[] values) {
    int count = 0;
    for (int i = 0; i < n && i < values.length; i++) {
      if (i == 1) continue;
      if (i > 3) break;
      if (values[i] % 2 == 0) count++;
    }
    return count;
  }

  static void halves(int n, int[] values) {
    for (int i = 0; i < n / 2; i++) {
      int kept = values[i];
      values[i] = values[n - 1 - i] / n + values[i >> 1];
      values[n - 1 - i] = kept;
    }
  }

  static void cube(int n, int[][][] cells) {
    for (int i = 0; i < n; i++)
      for (int j = 0; j <= i; j++) for (int k = j; k < n; k++) cells[i][j][k] += cells[k][i][j];
  }

  static void choices(int n, int[] values) {
    for (int i = 0; i < n; i++) {
      switch (values[i] & 3) {
        case 0 -> values[i] = i;
        case 1, 2 -> values[i] *= 2;
        default -> {}
      }
    }
  }

  static int unusedRead(int n, int[] values, int[] others) {
    int sum = 0;
    for (int i = 0; i < n; i++) {
      int ignored = others[i];
      sum += values[i];
    }
    return sum;
  }

  static void flatRunningIndex(int n, int[] cells) {
    int at = 0;
    for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) cells[at++] += i * j;
  }

  static void flatTableWithBorder(int n, int[] table) {
    for (int i = 1; i <= n; i++)
      for (int j = 1; j <= n; j++) table[i * (n + 1) + j] += table[(i - 1) * (n + 1) + j - 1];
  }

  static void flatDiagonal(int n, int[] cells) {
    for (int i = 0; i < n; i++)
      for (long j = 0; j < n; j++) cells[(int) (j * n + i)] += cells[i * (n + 1)];
  }

  static int rowsOneShorter(int[] values) {
    int width = values.length - 1;
    int[] steps = new int[3 * width];
    for (int i = 0; i < 3; i++)
      for (int j = 0; j < width; j++) steps[i * width + j] = values[j + 1] - i * values[j];
    return steps[2 * width];
  }

  static void flatOtherDiagonal(int n, int[] cells) {
    for (int i = 0; i < n; i++) cells[i * (n - 1) + n - 1] = i;
  }

  static void ring(int n, int[] values, int[] sums) {
    for (int i = 0; i < n; i++)
      sums[i] = values[i == 0 ? n - 1 : i - 1] + values[Math.abs(n - 2 * i)];
  }

  static void twoExits(int n, int[][] table) {
    for (int i = 0; i < n; i++) for (int j = 0; j < i + 2 && j < n; j++) table[i][j]++;
  }

  static int inPairsThenTheRest(int n, int[] values) {
    int i = 0, sum = 0;
    for (; i + 1 < n; i += 2) sum += values[i] * values[i + 1];
    for (; i < n; i++) sum -= values[i];
    return sum;
  }

  static void narrowCounter(int n, int[] values) {
    for (byte i = 120; i < 120 + Math.min(n, 5); i++) values[i - 120] = i;
  }

  static long keepsAnOldValue(int n, long[] values) {
    long sum = 0;
    for (int i = 0; i < n; i++) {
      long before = sum;
      for (int j = 0; j < i; j++) sum += values[j];
      values[i] = sum - before;
    }
    return sum;
  }
}
