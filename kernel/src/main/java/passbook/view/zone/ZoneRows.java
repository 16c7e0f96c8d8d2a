package passbook.view.zone;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import passbook.ir.IrValue;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.isl.IslUnionSet;
import passbook.scop.Access;
import passbook.scop.ScopArray;
import passbook.scop.UserNames;
import passbook.view.zone.SmallRun.Instance;
import passbook.view.zone.ZoneRow.Mark;
import passbook.view.zone.ZoneRow.Span;
import passbook.zone.Zones;
import passbook.zone.decision.Conflict;

/** Evaluates the symbolic zones at the instances of a small run. It analyses nothing itself. */
final class ZoneRows {
  static final int MAX_ELEMENTS_OF_ARRAY = 12;
  private static final int MAX_POINTS = 100_000;

  /** The elements that one access touches in one instance. */
  private record Touch(Mark mark, ScopArray array, IslSet elements) {}

  private final Zones zones;
  private final UserNames names;
  private final SmallRun run;
  private final List<IslMap> known;
  private final List<IslMap> unnormalized;
  private final List<IslMap> normalization;
  private final IslUnionSet unused;
  private final IslSet zonesShown;
  private final @Nullable Conflict conflict;
  private final Map<String, IslSet> shown = new HashMap<>();
  private final List<Touch> touches = new ArrayList<>();
  private final List<ZoneRow> rows = new ArrayList<>();
  private final List<String> cutArrays = new ArrayList<>();

  /** The element of a conflict gets a row even if its array is cut. */
  ZoneRows(Zones zones, UserNames names, SmallRun run, @Nullable Conflict conflict) {
    this.conflict = conflict;
    unused = zones.unused().fixParameters(run.parameters());
    this.zones = zones;
    this.names = names;
    this.run = run;
    zonesShown = SmallRun.setOf("", run.zones());
    known = zones.known().fixParameters(run.parameters()).maps();
    unnormalized =
        zones.options().normalizePhi()
            ? zones.knownUnnormalized().fixParameters(run.parameters()).maps()
            : known;
    normalization = zones.normalization().fixParameters(run.parameters()).maps();
    for (int number = 0; number < run.instances().size(); number++) {
      Instance instance = run.instances().get(number);
      IslSet point = SmallRun.setOf(instance.statement().name(), List.of(instance.iteration()));
      shown.merge(
          instance.statement().name(), point, (earlier, next) -> earlier.union(next).coalesce());
      for (Access access : instance.statement().accesses()) {
        IslSet elements = point.apply(access.relation().fixParameters(run.parameters()));
        if (!elements.isEmpty()) {
          touches.add(new Touch(new Mark(number, access.kind()), access.array(), elements));
        }
      }
    }
    zones.scop().arrays().stream().filter(array -> !array.isScalar()).forEach(this::addArray);
    zones.scop().arrays().stream().filter(ScopArray::isScalar).forEach(this::addScalar);
  }

  List<ZoneRow> rows() {
    return rows;
  }

  /** The arrays of which the run touches more elements than have rows. */
  List<String> cutArrays() {
    return cutArrays;
  }

  private void addArray(ScopArray array) {
    Set<List<Long>> touched = new LinkedHashSet<>();
    if (conflict != null && conflict.array().equals(array.name()) && !run.instances().isEmpty()) {
      touched.add(conflict.element());
    }
    List<Mark> anywhere = new ArrayList<>();
    List<Touch> bounded = new ArrayList<>();
    for (Touch touch : touchesOf(array)) {
      if (touch.elements().isBounded()) {
        bounded.add(touch);
        touched.addAll(SmallRun.first(touch.elements(), MAX_ELEMENTS_OF_ARRAY + 1));
      } else {
        anywhere.add(touch.mark());
      }
    }
    if (touched.size() > MAX_ELEMENTS_OF_ARRAY) {
      cutArrays.add(names.array(array));
    }
    for (List<Long> element :
        touched.stream().limit(MAX_ELEMENTS_OF_ARRAY).sorted(SmallRun::compare).toList()) {
      IslSet point = SmallRun.setOf(array.name(), List.of(element));
      List<Mark> marks =
          bounded.stream()
              .filter(touch -> point.isSubset(touch.elements()))
              .map(Touch::mark)
              .toList();
      add(
          names.element(array, element),
          array,
          marks,
          held(unnormalized, point),
          held(known, point),
          unused(point));
    }
    if (!anywhere.isEmpty()) {
      add(names.array(array) + "[any]", array, anywhere, List.of(), List.of(), List.of());
    }
  }

  private String label(IrValue value, List<Long> iteration) {
    return names.value(value, iteration, run.parameters());
  }

  private List<Span> unused(IslSet element) {
    List<List<Long>> times = run.zones();
    IslSet cells = element.product(zonesShown);
    BitSet idle = new BitSet();
    for (List<Long> point : unused.extract(cells).intersect(cells).points(MAX_POINTS)) {
      List<Long> time = point.subList(element.dimensions(), point.size());
      idle.set(times.indexOf(time), times.lastIndexOf(time) + 1);
    }
    return ZoneRow.spansOf(Map.of("", idle));
  }

  private List<Span> held(List<IslMap> contents, IslSet element) {
    List<List<Long>> times = run.zones();
    int start = element.dimensions();
    int end = start + run.next().size();
    Map<String, BitSet> zonesByValue = new HashMap<>();
    IslSet cells = element.product(zonesShown);
    for (IslMap map : contents) {
      if (map.domain().hasSameSpace(cells)) {
        IrValue value = ScopLabels.valueOf(zones, map.range());
        for (List<Long> point :
            ofShownInstances(map.intersectDomain(cells)).wrap().points(MAX_POINTS)) {
          String label = label(value, point.subList(end, point.size()));
          List<Long> time = point.subList(start, end);
          zonesByValue
              .computeIfAbsent(label, unused -> new BitSet())
              .set(times.indexOf(time), times.lastIndexOf(time) + 1);
        }
      }
    }
    return ZoneRow.spansOf(zonesByValue);
  }

  /** An element that is only read equals every load of it, and those may be countless. */
  private IslMap ofShownInstances(IslMap contents) {
    if (!contents.range().isWrapping()) {
      return contents;
    }
    IslMap definers = contents.rangeFactorDomain();
    IslSet instances = shown.get(definers.rangeName());
    return instances == null ? definers.empty() : definers.intersectRange(instances);
  }

  /** A scalar carries a value from each write to the reads that follow it. */
  private void addScalar(ScopArray scalar) {
    List<Mark> marks =
        touchesOf(scalar).stream()
            .map(Touch::mark)
            .sorted(Comparator.comparingInt(Mark::instance).thenComparing(Mark::kind))
            .toList();
    Map<String, BitSet> before = new HashMap<>();
    Map<String, BitSet> after = new HashMap<>();
    int written = -1;
    for (Mark mark : marks) {
      if (mark.kind() != Access.Kind.READ) {
        written = mark.instance();
        continue;
      }
      // A PHI's value belongs to the instance that reads it, any other to the one that wrote it.
      int definer = scalar.kind() == ScopArray.Kind.PHI ? mark.instance() : written;
      List<Long> iteration = definer < 0 ? List.of() : run.instances().get(definer).iteration();
      String label = label(scalar.base(), iteration);
      String image = normalize(scalar.base(), iteration).orElse(label);
      before.computeIfAbsent(label, unused -> new BitSet()).set(written + 1, mark.instance() + 1);
      after.computeIfAbsent(image, unused -> new BitSet()).set(written + 1, mark.instance() + 1);
    }
    if (!marks.isEmpty()) {
      add(
          names.array(scalar),
          scalar,
          marks,
          ZoneRow.spansOf(before),
          ZoneRow.spansOf(after),
          List.of());
    }
  }

  private Optional<String> normalize(IrValue phi, List<Long> iteration) {
    for (IslMap map : normalization) {
      if (ScopLabels.valueOf(zones, map.domain()).equals(phi)
          && map.inputDimensions() == iteration.size()) {
        IslMap instances = map.domainFactorDomain();
        Optional<List<Long>> image =
            SmallRun.setOf(instances.domainName(), List.of(iteration)).apply(instances).sample();
        if (image.isPresent()) {
          return Optional.of(label(ScopLabels.valueOf(zones, map.range()), image.get()));
        }
      }
    }
    return Optional.empty();
  }

  private List<Touch> touchesOf(ScopArray array) {
    return touches.stream().filter(touch -> touch.array().equals(array)).toList();
  }

  private void add(
      String label,
      ScopArray array,
      List<Mark> marks,
      List<Span> before,
      List<Span> after,
      List<Span> idle) {
    rows.add(
        new ZoneRow(label, array, marks, before, after.equals(before) ? List.of() : after, idle));
  }
}
