package passbook.fault;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import passbook.lir.Instruction;
import passbook.lir.Interval;
import passbook.lir.Lir;
import passbook.lir.Machine;
import passbook.lir.Operand;
import passbook.lir.Register;
import passbook.lir.Storage;
import passbook.source.Interruption;

/** The places where an allocator could have chosen a bad register. */
final class RegisterFaults {
  private RegisterFaults() {}

  static List<Sabotage> reused(Victim victim) {
    List<Sabotage> places = new ArrayList<>();
    for (Interval second : victim.inRegisters.stream().filter(victim::isMovable).toList()) {
      Interruption.poll();
      List<Register> alternatives = victim.alternatives(second);
      for (Interval first : victim.inRegistersAt(second.from())) {
        if (first.storage() instanceof Register register
            && alternatives.contains(register)
            && first.from() < second.from()
            && first.uses().stream().anyMatch(use -> use.position() > second.from())) {
          places.add(
              copy -> {
                copy.reassign(second, register);
                return (victim.valueOf(second) + " is given " + register + " at " + second.from())
                    + (", while " + victim.valueOf(first) + " still needs it");
              });
        }
      }
    }
    return places;
  }

  /** The intervals that outlive an instruction of some sort, each with the first such position. */
  private static Map<Interval, Integer> across(Victim victim, Predicate<Instruction> sort) {
    Map<Interval, Integer> crossings = new LinkedHashMap<>();
    for (int index = 0; index < victim.lir.instructions().size(); index++) {
      if (sort.test(victim.lir.instruction(index))) {
        for (Interval interval : victim.inRegistersAt(2 * index)) {
          if (interval.covers(2 * index + 1) && victim.isMovable(interval)) {
            crossings.putIfAbsent(interval, 2 * index);
          }
        }
      }
    }
    return crossings;
  }

  static List<Sabotage> leftInScratch(Victim victim) {
    Register scratch = victim.lir.machine().register(Machine.Duty.SCRATCH).orElse(null);
    if (scratch == null) {
      return List.of();
    }
    List<Sabotage> places = new ArrayList<>();
    across(victim, instruction -> !instruction.isCall() && instruction.clobbers().contains(scratch))
        .forEach(
            (interval, position) -> {
              if (victim.alternatives(interval).contains(scratch)) {
                places.add(
                    copy -> {
                      copy.reassign(interval, scratch);
                      return (victim.valueOf(interval)
                              + " is left in the scratch register "
                              + scratch)
                          + (", which the instruction at " + position + " destroys");
                    });
              }
            });
    return places;
  }

  static List<Sabotage> acrossCall(Victim victim) {
    List<Sabotage> places = new ArrayList<>();
    across(victim, Instruction::isCall)
        .forEach(
            (interval, call) ->
                places.add(
                    copy -> {
                      Register register = quietestCallerSaved(victim, interval);
                      copy.reassign(interval, register);
                      return (victim.valueOf(interval) + " is kept in the caller-saved " + register)
                          + (", not in " + interval.storage() + ", across the call at " + call);
                    }));
    return places;
  }

  /** The one with the fewest rivals, so that if possible only the call does harm. */
  private static Register quietestCallerSaved(Victim victim, Interval interval) {
    List<Storage> taken =
        victim.inRegisters.stream()
            .filter(other -> Victim.overlap(interval, other))
            .map(Interval::storage)
            .toList();
    return victim.alternatives(interval).stream()
        .filter(Register::callerSaved)
        .min(
            Comparator.comparingInt((Register register) -> Collections.frequency(taken, register))
                .thenComparingInt(register -> -register.id()))
        .orElseThrow();
  }

  static List<Sabotage> wrong(Victim victim) {
    List<Sabotage> places = new ArrayList<>();
    for (Interval interval : victim.inRegisters) {
      for (Interval.Use use : interval.uses()) {
        if (isFreeInput(victim.lir, interval.value(), use.position())) {
          for (Register register : victim.alternatives(interval)) {
            places.add(
                copy -> {
                  copy.misplace(interval, use.position(), register);
                  return (victim.valueOf(interval) + " is read from " + register)
                      + (" at " + use.position() + ", but is in " + interval.storage());
                });
          }
        }
      }
    }
    return places;
  }

  private static boolean isFreeInput(Lir lir, int value, int position) {
    return position % 2 == 0
        && lir.instruction(position / 2).operands().stream()
            .anyMatch(
                operand ->
                    operand.value() == value
                        && operand.role() == Operand.Role.INPUT
                        && operand.fixed() == null);
  }
}
