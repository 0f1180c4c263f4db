import { sql } from "kysely";
import { Recent } from "../recent.ts";
import { type Shards, shardKey } from "../shards.ts";
import { db, flag, type Schema } from "../store/schema.ts";
import type { Store, Write } from "../store/store.ts";
import { Seats } from "./seats.ts";
import { keyOf, type Play, type Table, type TableRef } from "./table.ts";

/** Moves leave the table's own record in pages, so that a late move costs no more than an early one. */
const PAGE = 32;
const NEVER = Number.MAX_SAFE_INTEGER;

/** What a table takes up, of which each holds one at a time: a channel, or a person's solo game of one kind. */
export const homeOf = ({
  solo,
  scope,
  game,
  host,
  channel,
}: Pick<Table, "solo" | "scope" | "game" | "host" | "channel">): string =>
  solo ? `${scope}:solo:${game}:${host}` : `${scope}:channel:${channel}`;

const pageKey = ({ scope, id }: TableRef, page: number): string => `${scope}:log:${id}:${page}`;

export const reviewKey = ({ scope, id }: TableRef, seat: number): string => `${scope}:review:${id}:${seat}`;

const fullPages = (play: Play): number => (play.logged - play.logTail.length) / PAGE;

const logKeys = (table: Table): string[] =>
  Array.from({ length: table.play ? fullPages(table.play) : 0 }, (_, page) => pageKey(table, page));

/** It asks no game, so that a fault in one is never taken for damage. */
export const isWhole = (table: Table): boolean =>
  typeof table?.game === "string" &&
  Boolean(table.setup) &&
  [table.players, table.votes, table.standings, table.unheard].every(Array.isArray) &&
  (table.play === null || Array.isArray(table.play?.logTail));

/** Everyone whom a table names. */
export const peopleIn = ({ players, creator, setup, guests = {} }: Table): string[] =>
  [...new Set([...players.map(({ id }) => id), ...Object.keys(guests), creator, setup.first ?? ""])].filter((id) =>
    /^\d+$/.test(id),
  );

const rowOf = ({ scope, id }: TableRef) =>
  db.updateTable("roost_tables").where("scope", "=", scope).where("id", "=", id);

/** The rows by which a table is found. */
export function rowsOf(table: Table, due_at: number): { row: Schema["roost_tables"]; seats: Schema["roost_seats"][] } {
  const { scope, id } = table;
  const ended = flag(table.ending);
  const seats = peopleIn(table).map((user_id) => ({ scope, table_id: id, user_id, ended }));
  return {
    row: { scope, id, home: homeOf(table), solo: flag(table.solo), ended, shard_key: shardKey(scope), due_at },
    seats,
  };
}

/** Writes those rows over any earlier ones. */
export function indexRows(table: Table, due_at: number): Write[] {
  const { row, seats } = rowsOf(table, due_at);
  const { scope, id, home, ended } = row;
  return [
    db
      .insertInto("roost_tables")
      .values(row)
      .onConflict((known) => known.columns(["scope", "id"]).doUpdateSet({ home, ended, due_at })),
    db.deleteFrom("roost_seats").where("scope", "=", scope).where("table_id", "=", id),
    ...(seats.length > 0 ? [db.insertInto("roost_seats").values(seats)] : []),
  ];
}

/** Whether its rows still fit. It is asked after every move, so it builds nothing. */
const sameRows = (before: Table, table: Table): boolean =>
  before.ending === table.ending &&
  before.creator === table.creator &&
  before.setup === table.setup &&
  before.guests === table.guests &&
  before.players.length === table.players.length &&
  before.players.every(({ id }, seat) => id === table.players[seat]?.id);

/** The table without any page of its log that has filled, and the writes that store those pages. */
export function turnPages(full: Table): { table: Table; pages: Write[] } {
  let table = full;
  const pages: Write[] = [];
  for (let { play } = table; play && play.logTail.length >= PAGE; { play } = table) {
    pages.push({ key: pageKey(table, fullPages(play)), value: play.logTail.slice(0, PAGE) });
    table = { ...table, play: { ...play, logTail: play.logTail.slice(PAGE) } };
  }
  return { table, pages };
}

/** Tables and their logs under keys, with the rows that find them. One table's writes must take turns. */
export class TableStorage {
  /** The `due_at` of recent tables. Most moves only put a task off, and then leave the row alone. */
  private readonly filed = new Recent<number>();

  readonly seats: Seats;

  constructor(private readonly store: Store) {
    this.seats = new Seats(store);
  }

  get(ref: TableRef): Promise<Table | undefined> {
    return this.store.get<Table>(keyOf(ref), isWhole);
  }

  async getAll(refs: readonly TableRef[]): Promise<Table[]> {
    return (await Promise.all(refs.map((ref) => this.get(ref)))).filter((table) => table !== undefined);
  }

  /** The latest table in a home, which may be over. An earlier one comes first if it was passed over and still runs. */
  async at(scope: string, home: string): Promise<Table | undefined> {
    const id = await this.store.get<string>(home);
    const latest = id === undefined ? undefined : await this.get({ scope, id });
    if (latest && !latest.ending) return latest;
    const running = db
      .selectFrom("roost_tables")
      .select(["scope", "id"])
      .where("home", "=", home)
      .where("ended", "=", 0);
    return (await this.getAll(await this.store.rows(running))).find(({ ending }) => !ending) ?? latest;
  }

  /** The latest tables that have ended in a home, the newest first. */
  async endedAt(home: string, limit: number): Promise<Table[]> {
    const ended = db.selectFrom("roost_tables").select(["scope", "id"]).where("home", "=", home).where("ended", "=", 1);
    return this.getAll(await this.store.rows(ended.orderBy("id", "desc").limit(limit)));
  }

  /** The running or the ended tables that name a person. */
  naming(scope: string, user: string, ended: boolean, limit: number): Promise<TableRef[]> {
    const seats = db.selectFrom("roost_seats").where("scope", "=", scope).where("user_id", "=", user);
    return this.store.rows(seats.select(["scope", "table_id as id"]).where("ended", "=", flag(ended)).limit(limit));
  }

  /** Tables in channels come first, then solo games; the oldest of each first. */
  running(scope: string): { count(): Promise<number>; slice(start: number, end: number): Promise<Table[]> } {
    const all = db.selectFrom("roost_tables").where("scope", "=", scope).where("ended", "=", 0);
    const ordered = all.select(["scope", "id"]).orderBy("solo").orderBy("id");
    return {
      count: () => this.store.count(all),
      slice: async (start, end) => this.getAll(await this.store.rows(ordered.limit(end - start).offset(start))),
    };
  }

  async channelsInUse(scope: string): Promise<string[]> {
    const running = db.selectFrom("roost_tables").select("home").where("scope", "=", scope).where("ended", "=", 0);
    return (await this.store.rows(running.where("solo", "=", 0))).map(({ home }) =>
      home.slice(home.lastIndexOf(":") + 1),
    );
  }

  dueBy(time: number, { count, ids }: Shards): Promise<(TableRef & { due_at: number })[]> {
    const due = db.selectFrom("roost_tables").select(["scope", "id", "due_at"]).where("due_at", "<=", time);
    return this.store.rows(due.where(sql<number>`shard_key % ${count}`, "in", ids).orderBy("due_at"));
  }

  async logOf(table: Table, play: Play): Promise<string[]> {
    const pages = await Promise.all(logKeys(table).map((key) => this.store.get<string[]>(key)));
    return [...pages.flatMap((page) => page ?? []), ...play.logTail];
  }

  /** Stores a change, or with no `before` a new table, in one transaction with `others`. */
  async save(before: Table | null, changed: Table, dueAt: number, others: readonly Write[]): Promise<Table> {
    const key = keyOf(changed);
    const { table, pages } = turnPages(changed);
    const filed = this.filed.get(key) ?? Infinity;
    const unlisted = !before || !sameRows(before, table);
    const rows = unlisted ? indexRows(table, dueAt) : dueAt < filed ? [rowOf(table).set({ due_at: dueAt })] : [];
    const home = before ? [] : [{ key: homeOf(table), value: table.id }];
    if (rows.length > 0) this.filed.delete(key);
    await this.store.write([{ key, value: table }, ...pages, ...home, ...rows, ...others]);
    if (rows.length > 0) this.filed.set(key, dueAt);
    if (unlisted && !table.solo)
      this.seats.note(table, before ? peopleIn(before) : [], table.ending ? [] : peopleIn(table));
    return table;
  }

  async postpone(ref: TableRef, dueAt: number): Promise<void> {
    if (this.filed.get(keyOf(ref)) === dueAt) return;
    this.filed.delete(keyOf(ref));
    await this.store.write([rowOf(ref).set({ due_at: dueAt })]);
    this.filed.set(keyOf(ref), dueAt);
  }

  /** For a table whose record was set aside. Its results stay, in case the record is put back. */
  unlist(ref: TableRef): Promise<void> {
    const seats = db.deleteFrom("roost_seats").where("scope", "=", ref.scope).where("table_id", "=", ref.id);
    return this.store.write([rowOf(ref).set({ ended: 1, due_at: NEVER, home: "" }), seats]);
  }

  /** Every row that refers to the table goes with it. */
  async remove(table: Table, others: readonly Write[]): Promise<void> {
    const home = (await this.store.get<string>(homeOf(table))) === table.id ? [homeOf(table)] : [];
    const reviews = table.players.map((_, seat) => reviewKey(table, seat));
    const keys = [keyOf(table), ...logKeys(table), ...reviews, ...home].map((key) => ({ key, value: undefined }));
    const row = db.deleteFrom("roost_tables").where("scope", "=", table.scope).where("id", "=", table.id);
    await this.store.write([...keys, row, ...others]);
  }
}
