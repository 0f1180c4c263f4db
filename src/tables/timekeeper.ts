import { setImmediate as nextTurn } from "node:timers/promises";
import { type Clock, MINUTE, SECOND } from "../time/clock.ts";
import type { Background } from "../work/tasks.ts";
import type { TableStorage } from "./storage.ts";
import { keyOf, type TableRef } from "./table.ts";
import type { Uptime } from "./uptime.ts";

const HEARTBEAT = SECOND;
const SAVE_EVERY = 10 * SECOND;
const LOOK_EVERY = MINUTE;
/** Tables that are due within this long have a timer. The others cost only their rows. */
const HORIZON = 5 * MINUTE;
/** After each failure in a row. The last is repeated. */
const RETRY_DELAYS = [5 * SECOND, 10 * SECOND, 30 * SECOND, MINUTE];

/** Does what is due at a table, and resolves to when it needs attention next. `restarted` is for its first time. */
type Attend = (ref: TableRef, restarted: boolean) => Promise<number | null>;

/** Gives each table attention on time, and keeps the clocks saved. */
export class Timekeeper {
  private readonly timers = new Map<string, () => void>();
  /** The tables that are being attended to, and whether they have changed meanwhile. */
  private readonly busy = new Map<string, boolean>();
  private readonly failures = new Map<string, number>();
  /** The tables that a restart has found, until they have been told of it. */
  private readonly interrupted = new Set<string>();
  private cancelHeartbeat: () => void = () => {};
  private savedAt = -Infinity;
  private lookedAt = -Infinity;
  private restarted = true;
  private stopped = false;

  constructor(
    private readonly parts: { clock: Clock; uptime: Uptime; background: Background },
    private readonly storage: TableStorage,
    private readonly attend: Attend,
  ) {}

  start(): void {
    const { background, clock, uptime } = this.parts;
    this.cancelHeartbeat = clock.after(HEARTBEAT, () => this.start());
    const now = clock.elapsed();
    // A crash sets the clock back to its last save. Repeated crashes would otherwise put a computer's move off for ever.
    if (this.timers.size > 0 || now - this.savedAt >= SAVE_EVERY) {
      this.savedAt = now;
      background.run("Saving the clock", uptime.save());
    }
    if (now - this.lookedAt < (this.restarted ? SAVE_EVERY : LOOK_EVERY)) return;
    this.lookedAt = now;
    background.run("Looking for tables that are due", this.look());
  }

  stop(): void {
    this.stopped = true;
    this.cancelHeartbeat();
    for (const cancel of this.timers.values()) cancel();
  }

  /** Whether its tasks have failed so often that it cannot be played. */
  isFailing(ref: TableRef): boolean {
    return (this.failures.get(keyOf(ref)) ?? 0) >= RETRY_DELAYS.length;
  }

  wakeAt(ref: TableRef, time: number): void {
    const wait = time - this.parts.uptime.now(ref.scope);
    this.setTimer(ref, wait < HORIZON ? wait : null);
  }

  /** Reads the table again before long, and carries on from whatever is stored. */
  recheck(ref: TableRef): void {
    const failures = this.failures.get(keyOf(ref)) ?? 1;
    this.setTimer(ref, RETRY_DELAYS[Math.min(failures, RETRY_DELAYS.length) - 1] as number);
  }

  private async look(): Promise<void> {
    const { uptime, background } = this.parts;
    const due = await this.storage.dueBy(uptime.latest() + HORIZON, uptime.shards);
    const { restarted } = this;
    this.restarted = false;
    if (restarted) for (const ref of due) this.interrupted.add(keyOf(ref));
    for (const ref of due) {
      const key = keyOf(ref);
      if (this.stopped || this.timers.has(key) || this.busy.has(key)) continue;
      if (!restarted) this.wakeAt(ref, ref.due_at);
      else await nextTurn(background.run("A table's task", this.wake(ref)));
    }
  }

  private setTimer({ scope, id }: TableRef, wait: number | null): void {
    const ref = { scope, id };
    const key = keyOf(ref);
    this.timers.get(key)?.();
    this.timers.delete(key);
    if (wait === null || this.stopped) return;
    const { background, clock } = this.parts;
    this.timers.set(
      key,
      clock.after(Math.max(0, wait), () => background.run("A table's task", this.wake(ref))),
    );
  }

  private async wake(ref: TableRef): Promise<void> {
    const key = keyOf(ref);
    this.timers.delete(key);
    if (this.busy.has(key)) return void this.busy.set(key, true);
    if (!this.parts.uptime.runs(ref.scope)) return this.setTimer(ref, SECOND);
    this.busy.set(key, false);
    try {
      const next = await this.attend(ref, this.interrupted.has(key));
      this.interrupted.delete(key);
      this.failures.delete(key);
      if (this.busy.get(key)) this.setTimer(ref, 0);
      else if (next !== null && !this.timers.has(key)) this.wakeAt(ref, next);
    } catch (error) {
      this.failures.set(key, (this.failures.get(key) ?? 0) + 1);
      this.recheck(ref);
      throw error;
    } finally {
      this.busy.delete(key);
    }
  }
}
