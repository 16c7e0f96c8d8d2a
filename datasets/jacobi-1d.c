// Smooths A into B and copies it back. The optimiser loads each element of A once a sweep and
// passes it on through two PHIs: one iteration's right is the next one's middle, and then its left.
void jacobi(int steps, int n, double *restrict A, double *restrict B) {
  for (int t = 0; t < steps; t++) {
    if (n <= 0)
      continue;
    for (int i = 0; i < n; i++)
      B[i + 1] = (A[i] + A[i + 1] + A[i + 2]) / 3;
    for (int i = 0; i < n; i++)
      A[i + 1] = B[i + 1];
  }
}
