/** A dozen loop nests as a textbook has them. Each array is n long, or n by n. */
public class LoopNests {
  static void matrixProduct(int n, double[][] a, double[][] b, double[][] c) {
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++) {
        double sum = 0;
        for (int k = 0; k < n; k++) sum += a[i][k] * b[k][j];
        c[i][j] = sum;
      }
  }

  static void scaledProduct(int n, double alpha, double[][] a, double[][] b, double[][] c) {
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++) {
        double sum = 0;
        for (int k = 0; k < n; k++) sum += a[i][k] * b[k][j];
        c[i][j] += alpha * sum;
      }
  }

  static void covariance(int n, double[][] data, double[][] result) {
    for (int i = 0; i < n; i++)
      for (int j = 0; j <= i; j++) {
        double moment = 0;
        for (int sample = 0; sample < n; sample++) moment += data[sample][i] * data[sample][j];
        result[i][j] = moment;
      }
  }

  static void minPlus(int n, int[][] first, int[][] second, int[][] best) {
    for (int from = 0; from < n; from++)
      for (int to = 0; to < n; to++) {
        int shortest = Integer.MAX_VALUE;
        for (int via = 0; via < n; via++)
          shortest = Math.min(shortest, first[from][via] + second[via][to]);
        best[from][to] = shortest;
      }
  }

  static void vectorTimesMatrix(int n, double[] x, double[][] a, double[] y) {
    for (int j = 0; j < n; j++) {
      double sum = 0;
      for (int i = 0; i < n; i++) sum += x[i] * a[i][j];
      y[j] = sum;
    }
  }

  static void columnMeans(int n, double[][] table, double[] means) {
    for (int column = 0; column < n; column++) {
      double total = 0;
      for (int row = 0; row < n; row++) total += table[row][column];
      means[column] = total / n;
    }
  }

  static void runningTotals(int n, long[][] table) {
    for (int column = 0; column < n; column++)
      for (int row = 1; row < n; row++) table[row][column] += table[row - 1][column];
  }

  static void transpose(int n, double[][] from, double[][] to) {
    for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) to[j][i] = from[i][j];
  }

  static void blurByColumns(int n, double[][] image, double[][] blurred) {
    for (int x = 1; x < n - 1; x++)
      for (int y = 1; y < n - 1; y++)
        blurred[y][x] = (image[y - 1][x] + image[y + 1][x] + image[y][x - 1] + image[y][x + 1]) / 4;
  }

  static void matrixTimesVector(int n, double[][] a, double[] x, double[] y) {
    for (int i = 0; i < n; i++) {
      double sum = 0;
      for (int j = 0; j < n; j++) sum += a[i][j] * x[j];
      y[i] = sum;
    }
  }

  static void longestCommon(int n, int[] left, int[] right, int[][] length) {
    for (int i = 1; i < n; i++)
      for (int j = 1; j < n; j++) {
        int without = Math.max(length[i - 1][j], length[i][j - 1]);
        int with = length[i - 1][j - 1] + 1;
        length[i][j] = left[i] == right[j] ? with : without;
      }
  }

  static void eliminate(int n, double[][] a) {
    for (int k = 0; k < n; k++)
      for (int i = k + 1; i < n; i++)
        for (int j = k + 1; j < n; j++) a[i][j] -= a[i][k] * a[k][j] / n;
  }
}
