package passbook.view;

import passbook.lir.Interval;

/** The positions, up to but not including {@code to}, that one strip of a chart shows. */
record Band(int from, int to, double pixelsPerPosition) {
  boolean contains(int position) {
    return position >= from && position < to;
  }

  boolean meets(Interval.Range range) {
    return range.from() < to && range.to() > from;
  }

  int width() {
    return (int) Math.round((to - from) * pixelsPerPosition);
  }
}
