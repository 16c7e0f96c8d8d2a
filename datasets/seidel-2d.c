// Gauss-Seidel sweeps for Poisson's equation: a five-point stencil, in place.
void seidel_2d(double U[restrict 8][10], double F[restrict 8][10]) {
  for (long t = 0; t < 3; t++)
    for (long i = 1; i < 7; i++)
      for (long j = 1; j < 9; j++)
        U[i][j] = 0.25 * (U[i - 1][j] + U[i][j - 1] + U[i][j + 1] + U[i + 1][j] - F[i][j]);
}
