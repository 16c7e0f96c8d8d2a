// The Java programs of benchmarks(). Each makes its own data from a size, and returns a checksum.

final class Data {
  static int[] random(int count, int bound) {
    int[] values = new int[count];
    int state = 2463534;
    for (int i = 0; i < count; i++) {
      state ^= state << 13;
      state ^= state >>> 17;
      state ^= state << 5;
      values[i] = (state >>> 1) % bound;
    }
    return values;
  }

  static double[][] square(int n, int salt) {
    double[][] matrix = new double[n][n];
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++) matrix[i][j] = (i * salt + j * j) % 11 - 5;
    return matrix;
  }

  static long checksum(int[] values) {
    long sum = 0;
    for (int value : values) sum = sum * 31 + value;
    return sum;
  }

  static long checksum(double[][] matrix) {
    long sum = 0;
    for (double[] row : matrix) for (double value : row) sum = sum * 31 + (long) (value * 1024);
    return sum;
  }
}

final class Quicksort {
  static long run(int n) {
    int[] values = Data.random(n, 100_000);
    sort(values, 0, n - 1);
    return Data.checksum(values);
  }

  static void sort(int[] values, int low, int high) {
    while (low < high) {
      int pivot = values[(low + high) >>> 1], left = low, right = high;
      while (left <= right) {
        while (values[left] < pivot) left++;
        while (values[right] > pivot) right--;
        if (left <= right) {
          int kept = values[left];
          values[left++] = values[right];
          values[right--] = kept;
        }
      }
      sort(values, low, right);
      low = left;
    }
  }
}

final class MergeSort {
  static long run(int n) {
    int[] from = Data.random(n, 100_000), to = new int[n];
    for (int width = 1; width < n; width *= 2) {
      for (int low = 0; low < n; low += 2 * width) {
        int middle = low + width < n ? low + width : n;
        int high = middle + width < n ? middle + width : n;
        int left = low, right = middle;
        for (int out = low; out < high; out++) {
          boolean takesLeft = right == high || (left < middle && from[left] <= from[right]);
          to[out] = takesLeft ? from[left++] : from[right++];
        }
      }
      int[] sorted = to;
      to = from;
      from = sorted;
    }
    return Data.checksum(from);
  }
}

final class HashTable {
  int[] keys = new int[8], counts = new int[8];
  int size;

  static long run(int n) {
    HashTable table = new HashTable();
    for (int key : Data.random(n, n / 3)) table.add(key + 1, 1);
    return Data.checksum(table.counts) + table.size;
  }

  void add(int key, int count) {
    int slot = (key * 0x61c88647 >>> 8) & (keys.length - 1);
    while (keys[slot] != 0 && keys[slot] != key) slot = (slot + 1) & (keys.length - 1);
    if (keys[slot] == 0) size++;
    keys[slot] = key;
    counts[slot] += count;
    if (size * 2 > keys.length) grow();
  }

  void grow() {
    int[] oldKeys = keys, oldCounts = counts;
    keys = new int[oldKeys.length * 2];
    counts = new int[keys.length];
    size = 0;
    for (int i = 0; i < oldKeys.length; i++) if (oldKeys[i] != 0) add(oldKeys[i], oldCounts[i]);
  }
}

final class BlockHash {
  static long run(int n) {
    int[] words = Data.random(n, Integer.MAX_VALUE);
    int a = 1, b = 2, c = 3, d = 5, e = 7, f = 11, g = 13, h = 17;
    for (int round = 0; round < 4; round++) {
      for (int i = 0; i < n; i++) {
        int mixed = h + (e >>> 7 | e << 25) + (e & f | ~e & g) + words[i] + round;
        h = g;
        g = f;
        f = e;
        e = d + mixed;
        d = c;
        c = b;
        b = a;
        a = mixed + (b >>> 3 | b << 29) + (c ^ d);
      }
    }
    return ((long) (a ^ c ^ e ^ g) << 32) + (b ^ d ^ f ^ h);
  }
}

final class MatrixProduct {
  static long run(int n) {
    double[][] c = new double[n][n];
    multiply(n, Data.square(n, 3), Data.square(n, 7), c);
    return Data.checksum(c);
  }

  static void multiply(int n, double[][] a, double[][] b, double[][] c) {
    for (int row = 0; row < n; row++) {
      for (int column = 0; column < n; column++) {
        double dot = 0;
        for (int k = 0; k < n; k++) dot += a[row][k] * b[k][column];
        c[row][column] = dot;
      }
    }
  }
}

final class Elimination {
  static long run(int n) {
    double[][] m = Data.square(n, 5);
    for (int i = 0; i < n; i++) m[i][i] += 8 * n;
    for (int pivot = 0; pivot < n; pivot++) {
      for (int row = pivot + 1; row < n; row++) {
        double factor = m[row][pivot] / m[pivot][pivot];
        for (int column = pivot; column < n; column++) m[row][column] -= factor * m[pivot][column];
      }
    }
    return Data.checksum(m);
  }
}

final class Heat {
  static long run(int n) {
    double[][] now = Data.square(n, 2), next = Data.square(n, 2);
    for (int step = 0; step < 8; step++) {
      for (int i = 1; i < n - 1; i++)
        for (int j = 1; j < n - 1; j++)
          next[i][j] =
              0.5 * now[i][j] + 0.125 * (now[i - 1][j] + now[i + 1][j] + now[i][j - 1] + now[i][j + 1]);
      double[][] older = now;
      now = next;
      next = older;
    }
    return Data.checksum(now);
  }
}

final class Life {
  static long run(int n) {
    int[] cells = Data.random(n * n, 2), next = new int[n * n];
    for (int generation = 0; generation < 4; generation++) {
      for (int y = 0; y < n; y++) {
        for (int x = 0; x < n; x++) {
          int around = 0;
          for (int dy = n - 1; dy <= n + 1; dy++)
            for (int dx = n - 1; dx <= n + 1; dx++) around += cells[(y + dy) % n * n + (x + dx) % n];
          next[y * n + x] = around == 3 ? 1 : around == 4 ? cells[y * n + x] : 0;
        }
      }
      int[] older = cells;
      cells = next;
      next = older;
    }
    return Data.checksum(cells);
  }
}

final class ShortestPaths {
  static long run(int n) {
    int[] weights = Data.random(n * n, 90), distance = new int[n];
    boolean[] done = new boolean[n];
    for (int node = 1; node < n; node++) distance[node] = 1 << 20;
    for (int round = 0; round < n; round++) {
      int nearest = -1;
      for (int node = 0; node < n; node++)
        if (!done[node] && (nearest < 0 || distance[node] < distance[nearest])) nearest = node;
      done[nearest] = true;
      for (int node = 0; node < n; node++) {
        int through = distance[nearest] + weights[nearest * n + node] + 1;
        if (through < distance[node]) distance[node] = through;
      }
    }
    return Data.checksum(distance);
  }
}

final class SearchTree {
  int key;
  SearchTree left, right;

  static long run(int n) {
    SearchTree root = new SearchTree();
    root.key = 50_000;
    for (int key : Data.random(n, 100_000)) root.insert(key);
    return root.weigh(1);
  }

  void insert(int added) {
    SearchTree node = this;
    while (node.key != added) {
      SearchTree child = added < node.key ? node.left : node.right;
      if (child == null) {
        child = new SearchTree();
        child.key = added;
        if (added < node.key) node.left = child;
        else node.right = child;
      }
      node = child;
    }
  }

  long weigh(int depth) {
    long sum = (long) key * depth;
    if (left != null) sum += left.weigh(depth + 1);
    if (right != null) sum += right.weigh(depth + 1);
    return sum;
  }
}

final class StackMachine {
  static final int PUSH = 0, LOAD = 1, STORE = 2, ADD = 3, MULTIPLY = 4, JUMP_UNLESS_ZERO = 5;

  int[] stack = new int[8], variables = new int[2];
  int top, counter;

  /** Runs: do { sum = sum * 3 + n; n = n - 1; } while (n != 0). */
  static long run(int n) {
    StackMachine machine = new StackMachine();
    machine.variables[0] = n;
    machine.execute(
        new int[] {
          LOAD, 1, PUSH, 3, MULTIPLY, LOAD, 0, ADD, STORE, 1,
          LOAD, 0, PUSH, -1, ADD, STORE, 0, LOAD, 0, JUMP_UNLESS_ZERO, 0
        });
    return machine.variables[1];
  }

  void execute(int[] code) {
    while (counter < code.length) {
      switch (code[counter++]) {
        case PUSH -> stack[top++] = code[counter++];
        case LOAD -> stack[top++] = variables[code[counter++]];
        case STORE -> variables[code[counter++]] = stack[--top];
        case ADD -> stack[--top - 1] += stack[top];
        case MULTIPLY -> stack[--top - 1] *= stack[top];
        default -> counter = stack[--top] != 0 ? code[counter] : counter + 1;
      }
    }
  }
}

final class Bodies {
  double x, y, speedX, speedY, mass;

  static long run(int steps) {
    Bodies[] all = new Bodies[8];
    for (int i = 0; i < all.length; i++) {
      all[i] = new Bodies();
      all[i].x = i * 3 % 7;
      all[i].y = i;
      all[i].mass = 1 + i % 3;
    }
    for (int step = 0; step < steps; step++) advance(all, 0.01);
    long sum = 0;
    for (Bodies body : all) sum = sum * 31 + (long) (1e6 * (body.x + 2 * body.y));
    return sum;
  }

  static void advance(Bodies[] all, double time) {
    for (Bodies body : all) {
      for (Bodies other : all) {
        double dx = other.x - body.x, dy = other.y - body.y;
        double squared = dx * dx + dy * dy + 0.01;
        double pull = time * other.mass / (squared * Math.sqrt(squared));
        body.speedX += dx * pull;
        body.speedY += dy * pull;
      }
    }
    for (Bodies body : all) {
      body.x += time * body.speedX;
      body.y += time * body.speedY;
    }
  }
}

final class Parser {
  char[] text = "12*(3+40)-(7*(8-2)+100)*3+((1+2)*(3+4)-56)*78;".toCharArray();
  int at;

  static long run(int times) {
    Parser parser = new Parser();
    long total = 0;
    for (int i = 0; i < times; i++) {
      parser.at = 0;
      parser.text[1] = (char) ('0' + i % 10);
      total = total * 3 + parser.sum();
    }
    return total;
  }

  int sum() {
    int value = product();
    while (text[at] == '+' || text[at] == '-') value += text[at++] == '+' ? product() : -product();
    return value;
  }

  int product() {
    int value = atom();
    while (text[at] == '*') {
      at++;
      value *= atom();
    }
    return value;
  }

  int atom() {
    int value = 0;
    if (text[at] == '(') {
      at++;
      value = sum();
      at++;
    }
    while (text[at] >= '0' && text[at] <= '9') value = value * 10 + text[at++] - '0';
    return value;
  }
}

final class EditDistance {
  static long run(int n) {
    int[] letters = Data.random(2 * n, 4);
    int[][] cost = new int[n + 1][n + 1];
    for (int i = 0; i <= n; i++) cost[i][0] = cost[0][i] = i;
    for (int i = 1; i <= n; i++) {
      for (int j = 1; j <= n; j++) {
        int best = cost[i - 1][j - 1] + (letters[i - 1] == letters[n + j - 1] ? 0 : 1);
        if (cost[i - 1][j] + 1 < best) best = cost[i - 1][j] + 1;
        if (cost[i][j - 1] + 1 < best) best = cost[i][j - 1] + 1;
        cost[i][j] = best;
      }
    }
    return Data.checksum(cost[n]);
  }
}
