/* The nests of datasets/LoopNests.java, for passbook.bench.LoopNests.
 *
 * Usage: loop-nests NAME SIZE. It prints the nanoseconds of one call, and a checksum of the arrays.
 */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define NEST __attribute__((noinline)) void
#define VECTOR(type, name) type name[restrict n]
#define MATRIX(type, name) type name[restrict n][n]

static int min(int a, int b) { return a < b ? a : b; }
static int max(int a, int b) { return a > b ? a : b; }

NEST matrixProduct(int n, MATRIX(double, a), MATRIX(double, b), MATRIX(double, c)) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      double sum = 0;
      for (int k = 0; k < n; k++) sum += a[i][k] * b[k][j];
      c[i][j] = sum;
    }
}

NEST scaledProduct(int n, double alpha, MATRIX(double, a), MATRIX(double, b), MATRIX(double, c)) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      double sum = 0;
      for (int k = 0; k < n; k++) sum += a[i][k] * b[k][j];
      c[i][j] += alpha * sum;
    }
}

NEST covariance(int n, MATRIX(double, data), MATRIX(double, result)) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j <= i; j++) {
      double moment = 0;
      for (int sample = 0; sample < n; sample++) moment += data[sample][i] * data[sample][j];
      result[i][j] = moment;
    }
}

NEST minPlus(int n, MATRIX(int, first), MATRIX(int, second), MATRIX(int, best)) {
  for (int from = 0; from < n; from++)
    for (int to = 0; to < n; to++) {
      int shortest = INT_MAX;
      for (int via = 0; via < n; via++) shortest = min(shortest, first[from][via] + second[via][to]);
      best[from][to] = shortest;
    }
}

NEST vectorTimesMatrix(int n, VECTOR(double, x), MATRIX(double, a), VECTOR(double, y)) {
  for (int j = 0; j < n; j++) {
    double sum = 0;
    for (int i = 0; i < n; i++) sum += x[i] * a[i][j];
    y[j] = sum;
  }
}

NEST columnMeans(int n, MATRIX(double, table), VECTOR(double, means)) {
  for (int column = 0; column < n; column++) {
    double total = 0;
    for (int row = 0; row < n; row++) total += table[row][column];
    means[column] = total / n;
  }
}

NEST runningTotals(int n, MATRIX(long, table)) {
  for (int column = 0; column < n; column++)
    for (int row = 1; row < n; row++) table[row][column] += table[row - 1][column];
}

NEST transpose(int n, MATRIX(double, from), MATRIX(double, to)) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) to[j][i] = from[i][j];
}

NEST blurByColumns(int n, MATRIX(double, image), MATRIX(double, blurred)) {
  for (int x = 1; x < n - 1; x++)
    for (int y = 1; y < n - 1; y++)
      blurred[y][x] = (image[y - 1][x] + image[y + 1][x] + image[y][x - 1] + image[y][x + 1]) / 4;
}

NEST matrixTimesVector(int n, MATRIX(double, a), VECTOR(double, x), VECTOR(double, y)) {
  for (int i = 0; i < n; i++) {
    double sum = 0;
    for (int j = 0; j < n; j++) sum += a[i][j] * x[j];
    y[i] = sum;
  }
}

NEST longestCommon(int n, VECTOR(int, left), VECTOR(int, right), MATRIX(int, length)) {
  for (int i = 1; i < n; i++)
    for (int j = 1; j < n; j++) {
      int without = max(length[i - 1][j], length[i][j - 1]);
      int with = length[i - 1][j - 1] + 1;
      length[i][j] = left[i] == right[j] ? with : without;
    }
}

NEST eliminate(int n, MATRIX(double, a)) {
  for (int k = 0; k < n; k++)
    for (int i = k + 1; i < n; i++)
      for (int j = k + 1; j < n; j++) a[i][j] -= a[i][k] * a[k][j] / n;
}

enum element { DOUBLE, INT, LONG };

/* Runs a nest on three arrays of n by n, of which it takes what it needs. */
static void run(const char *name, int n, void *a, void *b, void *c) {
#define CALL(nest, ...) if (!strcmp(name, #nest)) { nest(n, __VA_ARGS__); return; }
  CALL(matrixProduct, a, b, c)
  CALL(scaledProduct, 1.5, a, b, c)
  CALL(covariance, a, b)
  CALL(minPlus, a, b, c)
  CALL(vectorTimesMatrix, a, b, c)
  CALL(columnMeans, a, b)
  CALL(runningTotals, a)
  CALL(transpose, a, b)
  CALL(blurByColumns, a, b)
  CALL(matrixTimesVector, a, b, c)
  CALL(longestCommon, a, b, c)
  CALL(eliminate, a)
  fprintf(stderr, "there is no nest called %s\n", name);
  exit(2);
}

static enum element element_of(const char *name) {
  if (!strcmp(name, "minPlus") || !strcmp(name, "longestCommon")) return INT;
  return strcmp(name, "runningTotals") ? DOUBLE : LONG;
}

/* The same ranges as the Java nests get. */
static void *seeded(enum element type, int n) {
  size_t count = (size_t)n * n;
  void *array = calloc(count, sizeof(double));
  if (!array) {
    perror("loop-nests");
    exit(1);
  }
  for (size_t at = 0; at < count; at++) {
    if (type == DOUBLE) ((double *)array)[at] = 0.5 + drand48();
    if (type == INT) ((int *)array)[at] = lrand48() % n;
    if (type == LONG) ((long *)array)[at] = lrand48() % n;
  }
  return array;
}

static unsigned long checksum(unsigned long sum, const unsigned char *array, int n) {
  for (size_t at = 0; at < (size_t)n * n * sizeof(double); at += sizeof sum) {
    unsigned long word;
    memcpy(&word, array + at, sizeof word);
    sum = 31 * sum + word;
  }
  return sum;
}

static long nanoseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000000000L + now.tv_nsec;
}

int main(int count, char **arguments) {
  int n = count == 3 ? atoi(arguments[2]) : 0;
  if (n < 1) {
    fputs("usage: loop-nests NAME SIZE\n", stderr);
    return 2;
  }
  srand48(n);
  enum element type = element_of(arguments[1]);
  void *a = seeded(type, n), *b = seeded(type, n), *c = seeded(type, n);
  long start = nanoseconds();
  run(arguments[1], n, a, b, c);
  long elapsed = nanoseconds() - start;
  printf("%ld %lx\n", elapsed, checksum(checksum(checksum(0, a, n), b, n), c, n));
}
