package passbook.run.scop;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import passbook.ir.IrValue;

/** What a run saw and left behind. */
final class Trace {
  /** A value as one statement instance has it. A store stands for the value that it stores. */
  record Point(String statement, List<Long> instance, IrValue value) {}

  /** The bits of a value, and the place that it was read from or stored to; or no place. */
  record Sighting(long bits, String place) {}

  final Heap heap;

  /** In the order of the run. Of a loop inside a statement, only the first iteration is kept. */
  final Map<Point, Sighting> sightings = new LinkedHashMap<>();

  /** Where each floating-point number was first computed or read. Only a SCoP's run has these. */
  final Map<Long, Point> origins = new HashMap<>();

  /** The values used after the SCoP, and the PHIs that follow it. */
  final Map<IrValue, Long> escaping = new LinkedHashMap<>();

  /** False if the run was cut short. */
  boolean isFinished = true;

  /** Whether one of Java's checks failed, which ended the run. */
  boolean hasThrown;

  Trace(Heap heap) {
    this.heap = heap;
  }

  void define(String statement, List<Long> instance, IrValue value, long bits) {
    if (value.type().isReal()) {
      origins.putIfAbsent(bits, new Point(statement, instance, value));
    }
  }

  void see(String statement, List<Long> instance, IrValue value, long bits, String place) {
    sightings.putIfAbsent(new Point(statement, instance, value), new Sighting(bits, place));
  }
}
