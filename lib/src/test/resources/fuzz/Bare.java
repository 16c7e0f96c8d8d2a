import java.util.List; /* Members as they are typed in a cell. */
class Box { int a; volatile long b; }
int count = 1;
int pick(Box box, List<int[]> rows) { return box.a > 0 ? rows.get(count)[0] : "x".length(); }
