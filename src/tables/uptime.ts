import { type Shards, shardOf } from "../shards.ts";
import { db } from "../store/schema.ts";
import type { Store } from "../store/store.ts";
import type { Clock } from "../time/clock.ts";

/** One shard's running time: `time`, plus all that has elapsed `since`, unless something is down. */
interface Watch {
  time: number;
  since: number;
  down: Set<string>;
}

/**
 * For each server, a clock that runs only while its players can reach the bot. Deadlines are set on it, so downtime counts
 * against nobody. It is the sum of its shards' running times under every number of shards there has been, so that
 * number can change without touching a table.
 */
export class Uptime {
  private readonly watches = new Map<number, Watch>();
  /** By earlier number of shards, each shard's time. */
  private readonly earlier = new Map<number, number[]>();

  private constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    readonly shards: Shards,
  ) {}

  /** It stands where it was last saved, until "start-up" is resumed. */
  static async load(store: Store, clock: Clock, shards: Shards): Promise<Uptime> {
    const loaded = new Uptime(store, clock, shards);
    const { earlier, watches } = loaded;
    for (const { shard_count, shard, uptime } of await store.rows(db.selectFrom("roost_clocks").selectAll())) {
      const times = earlier.get(shard_count) ?? Array<number>(shard_count).fill(0);
      earlier.set(shard_count, times.with(shard, uptime));
    }
    for (const id of shards.ids)
      watches.set(id, { time: earlier.get(shards.count)?.[id] ?? 0, since: 0, down: new Set(["start-up"]) });
    earlier.delete(shards.count);
    return loaded;
  }

  /** All that keeps any of these clocks from running. */
  get outages(): string[] {
    return [...new Set([...this.watches.values()].flatMap(({ down }) => [...down]))];
  }

  /** Whether this process holds the scope. No other may touch its records. */
  holds(scope: string): boolean {
    return this.watches.has(shardOf(scope, this.shards.count));
  }

  runs(scope: string): boolean {
    return this.watchOf(scope).down.size === 0;
  }

  now(scope: string): number {
    let time = this.read(this.watchOf(scope));
    for (const [count, times] of this.earlier) time += times[shardOf(scope, count)] as number;
    return time;
  }

  /** No scope's clock is ahead of this. */
  latest(): number {
    const own = [...this.watches.values()].map((watch) => this.read(watch));
    return [own, ...this.earlier.values()].reduce((sum, times) => sum + Math.max(...times), 0);
  }

  /** The time of day at which a scope's clock will show `time`. */
  toWall(scope: string, time: number): number {
    return this.clock.now() + time - this.now(scope);
  }

  /** Without a shard, it stops them all. */
  stop(outage: string, shard?: number): void {
    for (const [id, watch] of this.watches) {
      if ((shard ?? id) !== id) continue;
      watch.time = this.read(watch);
      watch.down.add(outage);
    }
  }

  resume(outage: string): void {
    for (const watch of this.watches.values()) if (watch.down.delete(outage)) watch.since = this.clock.elapsed();
  }

  /** After a crash the clocks carry on from the last save, which can only give players a little more time. */
  async save(): Promise<void> {
    const shard_count = this.shards.count;
    const rows = [...this.watches].map(([shard, watch]) => ({ shard_count, shard, uptime: this.read(watch) }));
    const saving = db
      .insertInto("roost_clocks")
      .values(rows)
      .onConflict((row) =>
        row.columns(["shard_count", "shard"]).doUpdateSet(({ ref }) => ({ uptime: ref("excluded.uptime") })),
      );
    try {
      await this.store.write([saving]);
      this.resume("database");
    } catch (error) {
      this.stop("database");
      throw error;
    }
  }

  private read({ time, since, down }: Watch): number {
    return down.size > 0 ? time : time + this.clock.elapsed() - since;
  }

  private watchOf(scope: string): Watch {
    const watch = this.watches.get(shardOf(scope, this.shards.count));
    if (!watch) throw new Error(`Another process holds the server ${scope}`);
    return watch;
  }
}
