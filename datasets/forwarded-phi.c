// B[i] reaches A[i] through a PHI. An optimiser would fold the PHI, so the IR is written out.
void relay(int n, double *restrict A, double *restrict B) {
  for (int i = 0; i < n; i++) {
  fetch:;
    double loaded = B[i];
  pass:;
    double passed = loaded;
  put:
    A[i] = passed;
  }
}
