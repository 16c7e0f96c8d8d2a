// Adds transpose(A) * (A * x) to y, for an A of n rows and 3 columns.
// The optimiser keeps tmp[i] in a PHI in each inner loop.
void atax(int n, double A[restrict][3], double *restrict x, double *y, double *tmp) {
  for (int i = 0; i < n; i++) {
    tmp[i] = 0;
    for (int j = 0; j < 3; j++)
      tmp[i] += A[i][j] * x[j];
    for (int j = 0; j < 3; j++)
      y[j] += A[i][j] * tmp[i];
  }
}
