// A second-order recursive filter: each output depends on the two before it.
void biquad(long n, double y[restrict], double x[restrict]) {
  for (long i = 2; i < n; i++)
    y[i] = 0.25 * x[i] + 0.5 * x[i - 1] + 0.25 * x[i - 2] + 0.75 * y[i - 1] - 0.125 * y[i - 2];
}
