// The discrete Laplacian of a volume: a seven-point stencil.
void laplace_3d(double out[restrict 5][6][8], double in[restrict 5][6][8]) {
  for (long i = 1; i < 4; i++)
    for (long j = 1; j < 5; j++)
      for (long k = 1; k < 7; k++)
        out[i][j][k] = in[i - 1][j][k] + in[i + 1][j][k] + in[i][j - 1][k] + in[i][j + 1][k] +
                       in[i][j][k - 1] + in[i][j][k + 1] - 6 * in[i][j][k];
}
