package passbook.view.zone;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import passbook.ir.IrConstant;
import passbook.ir.IrNames;
import passbook.ir.IrValue;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.isl.IslValue;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.Statement;
import passbook.view.draw.Sheet;
import passbook.zone.Zones;

/** Short spellings of a SCoP's parts, for pictures. The text forms keep isl's own. */
public final class ScopLabels {
  private ScopLabels() {}

  static String title(Scop scop) {
    return IrNames.global(scop.function().name())
        + ", from "
        + scop.region().entry()
        + " to "
        + scop.region().exit();
  }

  /** A sheet that says first what the SCoP leaves out, and then when it applies. */
  static Sheet sheet(String title, Scop scop) {
    Sheet sheet = new Sheet(title);
    scop.leftOut().forEach(part -> sheet.lead("Left out: " + part + "."));
    if (!scop.guard().isAlwaysTrue()) {
      sheet.lead("Guard: " + scop.guard() + ". Otherwise the original code runs.");
    }
    return sheet;
  }

  /** {@code A}, {@code %sum} or {@code PHI %sum}. */
  static String array(ScopArray array) {
    return switch (array.kind()) {
      case ARRAY -> array.label();
      case VALUE -> array.base().reference();
      case PHI, EXIT_PHI -> "PHI " + array.base().reference();
    };
  }

  /** Accesses in the order in which they run: scalar reads, loads and stores, scalar writes. */
  static List<Access> inRunningOrder(Statement statement) {
    Comparator<Access> phase =
        Comparator.comparingInt(
            access -> !access.originalArray().isScalar() ? 1 : access.isRead() ? 0 : 2);
    return statement.accesses().stream().sorted(phase).toList();
  }

  public static String kind(Access access) {
    return switch (access.kind()) {
      case READ -> "reads";
      case MUST_WRITE -> "writes";
      case MAY_WRITE -> "may write";
    };
  }

  /** What an access touches, in terms of its statement's counters: {@code A[1 + i0]}. */
  public static String target(Statement statement, Access access) {
    if (access.array().isScalar()) {
      return array(access.array());
    }
    return body(access.relation().gistDomain(statement.domain()))
        .replace(instance(statement) + " -> ", "")
        .replace(access.array().name() + "[", array(access.array()) + "[");
  }

  /** The element that each instance of a statement is mapped to: {@code A[1 + i0]}. */
  static String element(Statement statement, IslMap relation) {
    return body(relation.gistDomain(statement.domain()))
        .replace(instance(statement) + " -> ", "")
        .replaceAll("\\bMemRef_(?=\\D)", "");
  }

  /** {@code Stmt_body[i0] : 0 <= i0 < n}. */
  public static String domain(Statement statement) {
    return body(statement.domain());
  }

  public static String time(Statement statement) {
    return body(statement.schedule().gistDomain(statement.domain()))
        .replace(instance(statement) + " -> ", "");
  }

  /** A set or map without its parameter list, its braces, and names for outputs that are fixed. */
  static String body(IslValue<?> value) {
    String text = value.toString();
    return text.substring(text.indexOf('{') + 1, text.lastIndexOf('}')).strip();
  }

  /** One dynamic value: {@code %sum(0,1)} is {@code %sum} in the iteration i0 = 0, i1 = 1. */
  static String value(IrValue value, List<Long> iteration) {
    String name =
        value instanceof IrConstant.Real real ? String.valueOf(real.value()) : value.reference();
    return iteration.isEmpty()
        ? name
        : name + iteration.stream().map(String::valueOf).collect(joining(",", "(", ")"));
  }

  private static String instance(Statement statement) {
    return body(statement.domain().universe());
  }

  /** As in {@code at n = 3, m = 2}, after a space; empty if there are no parameters. */
  static String at(Map<String, Long> parameters) {
    return parameters.isEmpty()
        ? ""
        : parameters.entrySet().stream()
            .map(value -> value.getKey() + " = " + value.getValue())
            .collect(joining(", ", " at ", ""));
  }

  /** A statement's name, for where there is little room. */
  static String brief(Statement statement) {
    return statement.name().replaceFirst("^Stmt_", "");
  }

  /** The LLVM value of which a set holds instances. */
  static IrValue valueOf(Zones zones, IslSet instances) {
    return zones
        .value(instances.isWrapping() ? instances.unwrap().rangeName() : instances.name())
        .orElseThrow();
  }
}
