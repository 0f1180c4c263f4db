import type { Entry, Store } from "../store/store.ts";
import { KeyedQueue } from "../work/keyed-queue.ts";
import type { Alarms } from "./clocks/alarms.ts";
import { keys } from "./keys.ts";
import { type Decided, isRefusal, type Refusal, type Table, type TableRef } from "./model/table.ts";
import { logKeys, turnPage } from "./move-log.ts";

export interface Changed {
  table: Table;
  refusal: Refusal | null;
}

const homeOf = ({ solo, scope, game, host, channel }: Table): string =>
  solo ? keys.solo(scope, game, host) : keys.channel(scope, channel);

/** The stored tables. One table's changes run one at a time, and each is on disk before anyone hears of it. */
export class Tables {
  /** Called after each stored change. */
  onChange: (table: Table) => void = () => {};
  /** Called when a write failed, and so may or may not have happened. */
  onDoubt: (ref: TableRef) => void = () => {};
  private readonly queue = new KeyedQueue();

  constructor(
    private readonly store: Store,
    private readonly alarms: Alarms,
    private readonly isSound: (table: Table) => boolean,
  ) {}

  get(ref: TableRef): Promise<Table | undefined> {
    return this.store.get<Table>(keys.table(ref), this.isSound);
  }

  /** The channel's latest table, which may be over. */
  inChannel(scope: string, channel: string): Promise<Table | undefined> {
    return this.latest(scope, keys.channel(scope, channel));
  }

  /** A person's latest solo game of one kind, which may be over. */
  soloOf(scope: string, game: string, user: string): Promise<Table | undefined> {
    return this.latest(scope, keys.solo(scope, game, user));
  }

  /** Stores a new table, unless its channel or solo player has one going. Returns whichever they then have. */
  open(table: Table, entries: Entry[]): Promise<{ table: Table; opened: boolean }> {
    const key = homeOf(table);
    return this.queue.run(key, async () => {
      const current = await this.latest(table.scope, key);
      if (current && (!current.ending || current.id === table.id)) return { table: current, opened: false };
      return { table: await this.commit(table, [...entries, { key, value: table.id }]), opened: true };
    });
  }

  /** `prepare` is stored even when `decide` refuses. Resolves to nothing if there is no such table. */
  change(
    ref: TableRef,
    decide: (table: Table) => Decided,
    prepare: (table: Table) => Table = (table) => table,
  ): Promise<Changed | undefined> {
    return this.queue.run(keys.table(ref), async () => {
      const stored = await this.get(ref);
      if (!stored) return undefined;
      const prepared = prepare(stored);
      const decided = decide(prepared);
      const [table, refusal] = isRefusal(decided) ? [prepared, decided] : [decided, null];
      return { table: table === stored ? stored : await this.commit(table, []), refusal };
    });
  }

  /** Changes a table in one atomic write with `entries`. */
  amend(ref: TableRef, change: (table: Table) => Table, entries: Entry[]): Promise<void> {
    return this.queue.run(keys.table(ref), async () => {
      const stored = await this.get(ref);
      if (!stored) throw new Error(`${keys.table(ref)} is missing`);
      await this.commit(change(stored), entries);
    });
  }

  /** Moves a table that is still held by a closing slot to the slot of its next task. */
  park(ref: TableRef, closing: number, dueAt: (table: Table) => number): Promise<void> {
    return this.queue.run(keys.table(ref), async () => {
      const table = await this.get(ref);
      if (table?.alarm === closing) await this.write({ ...table, parked: true }, this.alarms.slotFor(dueAt(table)), []);
    });
  }

  forget(table: Table): Promise<void> {
    const home = homeOf(table);
    return this.queue.run(home, async () => {
      const latest = (await this.store.get<string>(home)) === table.id ? [home] : [];
      await this.store.remove([keys.table(table), keys.board(table), keys.ping(table), ...logKeys(table), ...latest]);
    });
  }

  private async latest(scope: string, home: string): Promise<Table | undefined> {
    const id = await this.store.get<string>(home);
    return id === undefined ? undefined : this.get({ scope, id });
  }

  /** A changed table goes in the current slot, so that a restart finds it and finishes showing the change. */
  private async commit(changed: Table, entries: Entry[]): Promise<Table> {
    const page = turnPage({ ...changed, version: changed.version + 1, parked: false });
    const table = await this.write(page.table, this.alarms.currentSlot(), [...entries, ...page.entries]);
    this.onChange(table);
    return table;
  }

  private async write(table: Table, alarm: number, entries: Entry[]): Promise<Table> {
    const value = { ...table, alarm };
    const all = [...entries, { key: keys.table(table), value }];
    try {
      await (alarm === table.alarm ? this.store.write(all) : this.alarms.add(alarm, table, all));
    } catch (error) {
      this.onDoubt(table);
      throw error;
    }
    return value;
  }
}
