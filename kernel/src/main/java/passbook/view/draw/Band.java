package passbook.view.draw;

import passbook.lir.Interval;

/** The positions, up to but not including {@code to}, that one strip of a chart shows. */
public record Band(int from, int to, double pixelsPerPosition) {
  public boolean contains(int position) {
    return position >= from && position < to;
  }

  public boolean meets(Interval.Range range) {
    return range.from() < to && range.to() > from;
  }

  public int width() {
    return (int) Math.round((to - from) * pixelsPerPosition);
  }
}
