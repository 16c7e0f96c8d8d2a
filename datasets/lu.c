// Doolittle's LU factorisation in place, without pivoting.
void lu(double A[restrict 8][8]) {
  for (long i = 0; i < 8; i++) {
    for (long j = 0; j < i; j++) {
      double rest = A[i][j];
      for (long k = 0; k < j; k++)
        rest -= A[i][k] * A[k][j];
      A[i][j] = rest / A[j][j];
    }
    for (long j = i; j < 8; j++) {
      double rest = A[i][j];
      for (long k = 0; k < i; k++)
        rest -= A[i][k] * A[k][j];
      A[i][j] = rest;
    }
  }
}
