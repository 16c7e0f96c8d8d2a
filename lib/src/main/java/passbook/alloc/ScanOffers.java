package passbook.alloc;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.ToIntFunction;
import passbook.lir.Register;
import passbook.lir.Value;

/** Collects what one traced step of the {@link Scan} made its choice from. */
final class ScanOffers {
  private final Map<Register, ScanTrace.Offer> offers = new LinkedHashMap<>();
  private OptionalDouble costOfWaiting = OptionalDouble.empty();

  void found(
      List<Register> registers,
      RegisterFile file,
      ToIntFunction<Register> freeUntil,
      ToIntFunction<Piece> nextUse) {
    for (Register register : registers) {
      int free = freeUntil.applyAsInt(register);
      Piece holder = file.active(register.id());
      offers.put(
          register,
          new ScanTrace.Offer(
              register,
              holder == null ? Value.NONE : holder.value(),
              free,
              holder == null ? Positions.NEVER : nextUse.applyAsInt(holder),
              OptionalDouble.empty()));
    }
  }

  void takingCosts(Register register, double cost) {
    offers.computeIfPresent(
        register,
        (same, offer) ->
            new ScanTrace.Offer(
                register,
                offer.holder(),
                offer.freeUntil(),
                offer.nextUse(),
                OptionalDouble.of(cost)));
  }

  void waitingCosts(double cost) {
    costOfWaiting = OptionalDouble.of(cost);
  }

  List<ScanTrace.Offer> offers() {
    return List.copyOf(offers.values());
  }

  OptionalDouble costOfWaiting() {
    return costOfWaiting;
  }
}
