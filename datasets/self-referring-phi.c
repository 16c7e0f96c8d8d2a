// The PHI of kept takes its own value on the back edge, so normalisation must leave it alone.
// An optimiser would fold the PHI, so the IR is written out.
void spread(int n, double *restrict A, double *restrict B) {
  for (int i = 0; i < n; i++) {
    double kept = B[i];
    int j = 0;
    do {
      A[j] += kept;
      kept = kept;
    } while (++j < n);
  }
}
