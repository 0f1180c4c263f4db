import { type Shards, shardOf } from "../../shards.ts";
import type { Entry, Store } from "../../store/store.ts";
import { MINUTE } from "../../time/clock.ts";
import type { TableRef } from "../model/table.ts";

export const SLOT = 5 * MINUTE;

/** Each shard has an index of its own, so that each has one writer. */
export const alarmsPrefix = (count: number): string => `alarms:${count}.`;

/**
 * A stored index of tables by the stretch of time in which they need attention. Start-up reads only the slots around
 * the present, however many tables there are, and adding to a slot costs the same however full it is.
 */
export class Alarms {
  /** Every earlier slot is closed. */
  oldest = 0;
  private readonly sizes = new Map<string, number>();

  constructor(
    private readonly store: Store,
    private readonly uptime: { now(): number },
    private readonly shards: Shards,
  ) {}

  async load(): Promise<this> {
    const stored = await Promise.all(this.keysFor("oldest").map((key) => this.store.get<number>(key)));
    this.oldest = Math.min(...stored.map((slot) => slot ?? Math.floor(this.uptime.now() / SLOT)));
    return this;
  }

  currentSlot(): number {
    return this.slotFor(0);
  }

  slotFor(time: number): number {
    return Math.max(this.oldest, Math.floor(Math.max(time, this.uptime.now()) / SLOT));
  }

  /** Adds a table to a slot, in one atomic write with `entries`. */
  async add(slot: number, { scope, id }: TableRef, entries: readonly Entry[]): Promise<void> {
    const key = this.keyFor(shardOf(scope, this.shards.count), slot);
    const stored = await this.storedSize(key);
    const index = this.sizes.get(key) ?? stored;
    this.sizes.set(key, index + 1);
    await this.store.write([...entries, { key: `${key}:${index}`, value: { scope, id } }, { key, value: index + 1 }]);
  }

  /** A table may come twice, or have moved on since it was added. */
  async *tablesIn(slot: number): AsyncGenerator<TableRef> {
    for (const key of await this.entryKeys(slot)) {
      const ref = await this.store.get<TableRef>(key);
      if (ref) yield ref;
    }
  }

  /** Call it once the oldest slot's tables have all moved on. */
  async closeOldest(): Promise<void> {
    const entries = await this.entryKeys(this.oldest);
    if (entries.length > 0) await this.store.remove([...entries, ...this.keysFor(this.oldest)]);
    for (const key of this.keysFor(this.oldest)) this.sizes.delete(key);
    this.oldest++;
  }

  async saveProgress(): Promise<void> {
    await Promise.all(this.keysFor("oldest").map((key) => this.store.write([{ key, value: this.oldest }])));
  }

  private keyFor(shard: number, name: number | "oldest"): string {
    return `${alarmsPrefix(this.shards.count)}${shard}:${name}`;
  }

  private keysFor(name: number | "oldest"): string[] {
    return this.shards.ids.map((shard) => this.keyFor(shard, name));
  }

  private async entryKeys(slot: number): Promise<string[]> {
    const lists = this.keysFor(slot).map(async (key) =>
      Array.from({ length: await this.storedSize(key) }, (_, index) => `${key}:${index}`),
    );
    return (await Promise.all(lists)).flat();
  }

  private async storedSize(key: string): Promise<number> {
    return (await this.store.get<number>(key)) ?? 0;
  }
}
