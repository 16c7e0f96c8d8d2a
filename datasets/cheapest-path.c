// The cheapest way across a grid by steps down, right or both. Row and column 0 are given.
void cheapest_path(int best[restrict 9][12], int cost[restrict 9][12]) {
  for (long i = 1; i < 9; i++)
    for (long j = 1; j < 12; j++) {
      int above = best[i - 1][j], left = best[i][j - 1], corner = best[i - 1][j - 1];
      int straight = above < left ? above : left;
      best[i][j] = cost[i][j] + (corner < straight ? corner : straight);
    }
}
