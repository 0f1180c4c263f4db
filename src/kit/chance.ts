import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";

/** 128 bits as four signed 32-bit words, not all zero. It is also the saved form of a `Chance`. */
export type Seed = readonly number[];

/** Seeded chance: the same seed always gives the same draws. */
export class Chance {
  private readonly generator: RandomGenerator;

  constructor(seed: Seed) {
    this.generator = xoroshiro128plusFromState(seed);
  }

  /** A whole number from 0 to `limit - 1`. */
  below(limit: number): number {
    return uniformInt(this.generator, 0, limit - 1);
  }

  /** A number from 0 up to, but never, 1. */
  fraction(): number {
    return (this.generator.next() >>> 0) / 2 ** 32;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T;
  }

  shuffle<T>(items: T[]): T[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last] as T;
      items[last] = items[other] as T;
      items[other] = item;
    }
    return items;
  }

  /** The seed from which a new `Chance` carries on where this one stands. */
  save(): Seed {
    return this.generator.getState();
  }
}
