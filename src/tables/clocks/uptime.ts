import type { Shards } from "../../shards.ts";
import type { Store } from "../../store/store.ts";
import type { Clock } from "../../time/clock.ts";

export const uptimeKeys = ({ count, ids }: Shards): string[] => ids.map((id) => `uptime:${count}.${id}`);

/** Where the clocks of these shards stopped. The earliest, so that nobody loses time; nothing in a new database. */
export async function savedUptime(store: Store, shards: Shards): Promise<number | undefined> {
  const saved = await Promise.all(uptimeKeys(shards).map((key) => store.get<number>(key)));
  const times = saved.filter((time) => time !== undefined);
  return times.length > 0 ? Math.min(...times) : undefined;
}

/** A clock that runs only while players can reach the bot. Deadlines are set on it, so downtime counts against nobody. */
export class Uptime {
  private lag = 0;
  /** What keeps it from running. */
  readonly outages = new Set(["start-up"]);

  private constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly keys: string[],
    private stoppedAt: number,
  ) {}

  /** It stands where it was last saved, until "start-up" is resumed. */
  static async load(store: Store, clock: Clock, shards: Shards): Promise<Uptime> {
    return new Uptime(store, clock, uptimeKeys(shards), (await savedUptime(store, shards)) ?? clock.now());
  }

  get running(): boolean {
    return this.outages.size === 0;
  }

  now(): number {
    return this.running ? this.clock.now() - this.lag : this.stoppedAt;
  }

  /** The time of day at which this clock will show `time`. */
  toWall(time: number): number {
    return time + (this.running ? this.lag : this.clock.now() - this.stoppedAt);
  }

  /** When something that Discord stamped with a time of day happened. A stamp is trusted only within `leeway` of now. */
  fromWall(stamp: number, leeway: number): number {
    return this.now() - Math.min(leeway, Math.max(0, this.clock.now() - stamp));
  }

  stop(outage: string): void {
    this.stoppedAt = this.now();
    this.outages.add(outage);
  }

  resume(outage: string): void {
    if (this.outages.delete(outage)) this.lag = this.clock.now() - this.stoppedAt;
  }

  /** After a crash the clock carries on from the last save, which can only give players a little more time. */
  async save(): Promise<void> {
    try {
      await this.store.write(this.keys.map((key) => ({ key, value: this.now() })));
      this.resume("database");
    } catch (error) {
      this.stop("database");
      throw error;
    }
  }
}
