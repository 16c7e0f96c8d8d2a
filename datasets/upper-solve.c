// Solves U * x = b by back substitution, with U upper triangular.
void upper_solve(double x[restrict 10], double U[restrict 10][10], double b[restrict 10]) {
  for (long i = 9; i >= 0; i--) {
    double rest = b[i];
    for (long j = i + 1; j < 10; j++)
      rest -= U[i][j] * x[j];
    x[i] = rest / U[i][i];
  }
}
