// D = (A * B) * C, through the temporary T. Each sum is kept in a local variable.
void two_products(double D[restrict 5][8], double T[restrict 5][6], double A[restrict 5][7],
                  double B[restrict 7][6], double C[restrict 6][8]) {
  for (int i = 0; i < 5; i++)
    for (int j = 0; j < 6; j++) {
      double sum = 0;
      for (int k = 0; k < 7; k++)
        sum += A[i][k] * B[k][j];
      T[i][j] = sum;
    }
  for (int i = 0; i < 5; i++)
    for (int j = 0; j < 8; j++) {
      double sum = 0;
      for (int k = 0; k < 6; k++)
        sum += T[i][k] * C[k][j];
      D[i][j] = sum;
    }
}
