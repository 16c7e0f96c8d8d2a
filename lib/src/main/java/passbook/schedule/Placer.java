package passbook.schedule;

import passbook.option.Option;

/** Picks the block of each floating node, in place of a strategy and a memory mode. */
@FunctionalInterface
public interface Placer extends Option {
  /** A block's number. Any block is accepted: the checker judges whether it is legal. */
  int blockFor(BlockChoice choice);
}
