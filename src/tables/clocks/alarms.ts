import type { Entry, Store } from "../../store/store.ts";
import { MINUTE } from "../../time/clock.ts";
import type { TableRef } from "../model/table.ts";
import type { Uptime } from "./uptime.ts";

export const SLOT = 5 * MINUTE;

const OLDEST_KEY = "alarms:oldest";
const sizeKey = (slot: number): string => `alarms:${slot}`;
const entryKey = (slot: number, index: number): string => `alarms:${slot}:${index}`;

/**
 * A stored index of tables by the stretch of time in which they need attention. Start-up reads only the slots around
 * the present, however many tables there are, and adding to a slot costs the same however full it is.
 */
export class Alarms {
  private readonly sizes = new Map<number, number>();

  private constructor(
    private readonly store: Store,
    private readonly uptime: Uptime,
    /** Every earlier slot is closed. */
    public oldest: number,
  ) {}

  static async load(store: Store, uptime: Uptime): Promise<Alarms> {
    const stored = await store.get<number>(OLDEST_KEY);
    const alarms = new Alarms(store, uptime, stored ?? Math.floor(uptime.now() / SLOT));
    if (stored === undefined)
      await Promise.all([uptime.save(), store.write([{ key: OLDEST_KEY, value: alarms.oldest }])]);
    return alarms;
  }

  currentSlot(): number {
    return this.slotFor(0);
  }

  slotFor(time: number): number {
    return Math.max(this.oldest, Math.floor(Math.max(time, this.uptime.now()) / SLOT));
  }

  /** Adds a table to a slot, in one atomic write with `entries`. */
  async add(slot: number, { scope, id }: TableRef, entries: readonly Entry[]): Promise<void> {
    const stored = await this.storedSize(slot);
    const index = this.sizes.get(slot) ?? stored;
    this.sizes.set(slot, index + 1);
    await this.store.write([
      ...entries,
      { key: entryKey(slot, index), value: { scope, id } },
      { key: sizeKey(slot), value: index + 1 },
    ]);
  }

  /** A table may come twice, or have moved on since it was added. */
  async *tablesIn(slot: number): AsyncGenerator<TableRef> {
    const size = await this.storedSize(slot);
    for (let index = 0; index < size; index++) {
      const ref = await this.store.get<TableRef>(entryKey(slot, index));
      if (ref) yield ref;
    }
  }

  /** Call it once the oldest slot's tables have all moved on. */
  async closeOldest(): Promise<void> {
    const slot = this.oldest;
    const size = await this.storedSize(slot);
    if (size > 0)
      await this.store.remove([...Array.from({ length: size }, (_, index) => entryKey(slot, index)), sizeKey(slot)]);
    this.sizes.delete(slot);
    this.oldest++;
  }

  saveProgress(): Promise<void> {
    return this.store.write([{ key: OLDEST_KEY, value: this.oldest }]);
  }

  private async storedSize(slot: number): Promise<number> {
    return (await this.store.get<number>(sizeKey(slot))) ?? 0;
  }
}
