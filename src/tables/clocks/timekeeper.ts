import { setImmediate as breathe } from "node:timers/promises";
import type { Roost } from "../../roost.ts";
import { SECOND } from "../../time/clock.ts";
import { keys } from "../keys.ts";
import { resumeClock } from "../model/moves.ts";
import { nextTask, type Task } from "../model/schedule.ts";
import { isPaused, type Table, type TableRef } from "../model/table.ts";
import { type Alarms, SLOT } from "./alarms.ts";
import { performTask } from "./tasks.ts";

const HEARTBEAT = SECOND;
const CHORES_EVERY = 10 * SECOND;
const RETRY_AFTER = 5 * SECOND;
/** A slot stays open this many slots after its own, so that nothing is still being added to it when it closes. */
const GRACE_SLOTS = 2;

/** Makes each table's next task happen on time. Only tables with something due soon are held in memory. */
export class Timekeeper {
  private readonly timers = new Map<string, () => void>();
  private readonly busy = new Set<string>();
  private cancelHeartbeat: () => void = () => {};
  private choresAt = -Infinity;
  private stopped = false;
  private sweeping = false;
  /** The latest slot whose tables have been given timers. */
  private opened: number | null = null;

  constructor(
    private readonly roost: Roost,
    private readonly alarms: Alarms,
  ) {}

  start(): void {
    const { background, clock, uptime } = this.roost;
    this.cancelHeartbeat = clock.after(HEARTBEAT, () => this.start());
    const choresDue = clock.now() - this.choresAt >= CHORES_EVERY;
    // A crash sets the clock back to its last save. Repeated crashes would otherwise put a computer's move off for ever.
    if (choresDue || this.timers.size > 0) background.run("Saving the clock", uptime.save());
    if (!choresDue) return;
    this.choresAt = clock.now();
    this.roost.delivery.dropUnused();
    if (!this.sweeping && this.opened !== this.alarms.currentSlot()) background.run("Reading the alarms", this.sweep());
  }

  stop(): void {
    this.stopped = true;
    this.cancelHeartbeat();
    for (const cancel of this.timers.values()) cancel();
  }

  watch(table: Table): void {
    const wait = this.taskOf(table).at - this.roost.uptime.now();
    this.setTimer(table, wait < GRACE_SLOTS * SLOT ? wait : null);
  }

  /** Reads the table again before long, and carries on from whatever is stored. */
  recheck(ref: TableRef): void {
    this.setTimer(ref, RETRY_AFTER);
  }

  private taskOf(table: Table): Task {
    return nextTask(table, this.roost.tabletops.of(table));
  }

  private setTimer({ scope, id }: TableRef, wait: number | null): void {
    const ref = { scope, id };
    const key = keys.table(ref);
    this.timers.get(key)?.();
    this.timers.delete(key);
    if (wait === null || this.stopped) return;
    const { background, clock } = this.roost;
    this.timers.set(
      key,
      clock.after(Math.max(0, wait), () => background.run("A table's task", this.wake(ref))),
    );
  }

  private async wake(ref: TableRef): Promise<void> {
    const key = keys.table(ref);
    this.timers.delete(key);
    if (this.busy.has(key)) return;
    if (!this.roost.uptime.running) return this.setTimer(ref, SECOND);
    this.busy.add(key);
    try {
      for (let performed = false; !this.stopped; performed = true) {
        const table = await this.roost.tables.get(ref);
        if (!table) return;
        const task = this.taskOf(table);
        if (task.at > this.roost.uptime.now()) {
          // Only now, so that tasks in a row, such as the moves of a computer's turn, are shown as one change.
          if (performed) this.roost.delivery.publish(table);
          return this.watch(table);
        }
        await performTask(this.roost, table, task);
      }
    } catch (error) {
      this.recheck(ref);
      throw error;
    } finally {
      this.busy.delete(key);
    }
  }

  private async sweep(): Promise<void> {
    const { alarms, opened } = this;
    const current = alarms.currentSlot();
    this.sweeping = true;
    try {
      for (let slot = opened === null ? alarms.oldest : opened + 1; slot <= current; slot++) {
        await this.forEachIn(slot, (ref) => this.open(ref, slot, opened === null));
      }
      while (alarms.oldest <= current - GRACE_SLOTS) {
        const slot = alarms.oldest;
        await this.forEachIn(slot, async (ref) => {
          await this.roost.tables.park(ref, slot, (table) => this.taskOf(table).at);
          await this.open(ref, current, false);
        });
        if (this.stopped) return;
        await alarms.closeOldest();
      }
      await alarms.saveProgress();
      this.opened = current;
    } finally {
      this.sweeping = false;
    }
  }

  /** After a restart the table is also drawn again: its deadline has moved, and its last change may never have shown. */
  private async open(ref: TableRef, slot: number, restarted: boolean): Promise<void> {
    const { tables, tabletops, uptime, delivery } = this.roost;
    const table = await tables.get(ref);
    if (!table) return;
    if (!restarted || table.parked || table.alarm !== slot) return this.watch(table);
    const resumed = await tables.change(ref, (current) =>
      isPaused(current) ? current : resumeClock(current, tabletops.of(current).rules, uptime.now()),
    );
    this.watch(resumed?.table ?? table);
    delivery.publish(table);
  }

  /** One table that fails holds up no other: it is tried again in a later slot. */
  private async forEachIn(slot: number, visit: (ref: TableRef) => Promise<void>): Promise<void> {
    for await (const ref of this.alarms.tablesIn(slot)) {
      if (this.stopped) return;
      try {
        await visit(ref);
      } catch (err) {
        this.roost.log.error({ err, ...ref }, "Could not attend to a table");
        if (slot <= this.alarms.currentSlot() - GRACE_SLOTS)
          await this.alarms.add(this.alarms.currentSlot() + 1, ref, []);
      }
      await breathe();
    }
  }
}
