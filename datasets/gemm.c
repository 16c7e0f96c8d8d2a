// C = alpha * A * B + beta * C, with the sum in the innermost loop.
void gemm(double alpha, double beta, double C[restrict 6][7], double A[restrict 6][8],
          double B[restrict 8][7]) {
  for (int i = 0; i < 6; i++)
    for (int j = 0; j < 7; j++) {
      C[i][j] *= beta;
      for (int k = 0; k < 8; k++)
        C[i][j] += alpha * A[i][k] * B[k][j];
    }
}
