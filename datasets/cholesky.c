// Cholesky's factorisation without square roots: A = L * D * transpose(L), with D diagonal.
void cholesky(long n, double L[restrict 64][64], double D[restrict 64],
              double A[restrict 64][64]) {
  for (long i = 0; i < n; i++) {
    for (long j = 0; j < i; j++) {
      double rest = A[i][j];
      for (long k = 0; k < j; k++)
        rest -= L[i][k] * L[j][k] * D[k];
      L[i][j] = rest / D[j];
    }
    double pivot = A[i][i];
    for (long k = 0; k < i; k++)
      pivot -= L[i][k] * L[i][k] * D[k];
    D[i] = pivot;
  }
}
