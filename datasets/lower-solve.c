// Solves L * X = B in place for n right-hand sides, with L lower triangular.
void lower_solve(long n, double L[restrict 8][8], double B[restrict 8][64]) {
  for (long column = 0; column < n; column++)
    for (long i = 0; i < 8; i++) {
      for (long k = 0; k < i; k++)
        B[i][column] -= L[i][k] * B[k][column];
      B[i][column] /= L[i][i];
    }
}
