class Reordered {
  static void multiply(int n, double[][] a, double[][] b, double[][] c) {
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++) {
        double sum = 0;
        for (int k = 0; k < n; k++)
          sum += a[i][k] * b[k][j];
        c[i][j] = sum;
      }
  }

  static void wave(int n, double[][] a) {
    for (int i = 1; i < n; i++)
      for (int j = 1; j < n - 1; j++)
        a[i][j] = a[i - 1][j + 1] + a[i][j - 1];
  }

  static void upper(int n, double[][] a) {
    for (int i = n - 1; i >= 0; i--)
      for (int j = i; j < n; j++)
        a[i][j] = a[i + 1][j];
  }

  static void three(int n, double[] a, double[] b, double[] c) {
    for (int i = 0; i < n; i++) a[i] = i;
    for (int i = 0; i < n; i++) b[i] = a[i];
    for (int m = 0; m < n; m++) c[m] = b[m + 1];
  }

  static long total(long[] values, long[] sums) {
    long total = 0;
    for (int i = 0; i < values.length; i++) {
      total += values[i];
      sums[i] = total;
    }
    return total;
  }

  static void sometimes(int n, double[] a, double[] last) {
    for (int i = 0; i < n; i++) {
      if (a[i] > 0) last[0] = a[i];
    }
    a[0] = last[0];
  }

  static void delayed(int n, double[] a, double[] b) {
    for (int i = 0; i < n; i++) {
      double x = a[i];
      double old = x;
      for (int j = 0; j < n; j++) x += b[j];
      a[i] = x - old;
    }
  }
}
