// A vibrating string: each step updates the velocities, then the positions.
void wave_1d(long steps, double position[restrict 12], double velocity[restrict 12]) {
  for (long t = 0; t < steps; t++) {
    for (long i = 1; i < 11; i++)
      velocity[i] += 0.25 * (position[i - 1] - 2 * position[i] + position[i + 1]);
    for (long i = 1; i < 11; i++)
      position[i] += velocity[i];
  }
}
