// y += A * x for the top left m by n corner of A.
void matrix_vector(long m, long n, double y[restrict 64], double A[restrict 64][64],
                   double x[restrict 64]) {
  for (long i = 0; i < m; i++)
    for (long j = 0; j < n; j++)
      y[i] += A[i][j] * x[j];
}
