import { Recent } from "../recent.ts";
import type { Clock } from "./clock.ts";

/** Lets each key do something so many times within any stretch of time. */
export class RateLimit {
  private readonly times = new Recent<number[]>();

  constructor(
    private readonly clock: Clock,
    private readonly limits: readonly (readonly [most: number, within: number])[],
  ) {}

  /** Counts one more time, unless that would be too many. */
  allows(key: string): boolean {
    const now = this.clock.elapsed();
    const times = this.times.get(key) ?? [];
    if (this.limits.some(([most, within]) => now - (times[most - 1] ?? -Infinity) < within)) return false;
    this.times.set(key, [now, ...times].slice(0, Math.max(...this.limits.map(([most]) => most))));
    return true;
  }
}
