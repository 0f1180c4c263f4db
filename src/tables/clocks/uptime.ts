import type { Store } from "../../store/store.ts";
import type { Clock } from "../../time/clock.ts";

const KEY = "uptime";

/** A clock that runs only while players can reach the bot. Deadlines are set on it, so downtime counts against nobody. */
export class Uptime {
  private lag = 0;

  private constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private stoppedAt: number | null,
  ) {}

  /** It stands where it was last saved, until `resume`. */
  static async load(store: Store, clock: Clock): Promise<Uptime> {
    return new Uptime(store, clock, (await store.get<number>(KEY)) ?? clock.now());
  }

  get running(): boolean {
    return this.stoppedAt === null;
  }

  now(): number {
    return this.stoppedAt ?? this.clock.now() - this.lag;
  }

  /** The time of day at which this clock will show `time`. */
  toWall(time: number): number {
    return time + (this.running ? this.lag : this.clock.now() - this.now());
  }

  /** When something that Discord stamped with a time of day happened. A stamp is trusted only within `leeway` of now. */
  fromWall(stamp: number, leeway: number): number {
    return this.now() - Math.min(leeway, Math.max(0, this.clock.now() - stamp));
  }

  stop(): void {
    this.stoppedAt = this.now();
  }

  resume(): void {
    if (this.stoppedAt === null) return;
    this.lag = this.clock.now() - this.stoppedAt;
    this.stoppedAt = null;
  }

  /** After a crash the clock carries on from the last save, which can only give players a little more time. */
  save(): Promise<void> {
    return this.store.write([{ key: KEY, value: this.now() }]);
  }
}
