import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { messageOf, SetupError } from "../setup-error.ts";
import type { Connection, Database } from "./database.ts";
import { databaseAt, formatOf, reading } from "./open.ts";
import { freshSchema, SQL_TABLES } from "./schema.ts";

const PAGE = 400;
/** Few enough that SQLite meets the same statements again, and need not prepare them anew. */
const ROWS_AT_ONCE = 50;
/** Follows a copy's name in that of the folder where it is made. */
export const PARTIAL = ".partial-";

export type Progress = (done: number, total: number) => void;
type Row = Record<string, unknown>;

/** A line for each tenth, which reads well in a terminal and in a log. */
export function inTenths(show: (line: string) => void): Progress {
  let shown = 0;
  return (done, total) => {
    const tenths = Math.floor((10 * done) / total);
    if (tenths > shown) show(`${10 * tenths}%: ${done} of ${total} records`);
    shown = tenths;
  };
}

/** `from` is a table, with a condition if need be. */
export async function countRows(connection: Connection, from: string): Promise<number> {
  const [row] = await connection.query<{ count: number }>(`SELECT count(*) AS count FROM ${from}`);
  return row?.count ?? 0;
}

export const places = (count: number, first = 0): string =>
  `(${Array.from({ length: count }, (_, index) => `$${first + index + 1}`).join(", ")})`;

/** All of a table's rows that meet a condition, in the order of its `key`. */
export async function* pagesOf<R = Row>(
  source: Connection,
  table: string,
  key: string[],
  where = "true",
): AsyncGenerator<R[]> {
  const select = `SELECT ${table === "keyv" ? "key, value" : "*"} FROM ${table} WHERE ${where}`;
  const order = `ORDER BY ${key.join(", ")} LIMIT ${PAGE}`;
  for (let rows = await source.query<R>(`${select} ${order}`); rows.length > 0; ) {
    yield rows;
    // SQLite never waits, so nothing else would run meanwhile: no signal, no log and no freeing of its results.
    await nextTurn();
    const last = key.map((column) => (rows.at(-1) as Row)[column]);
    rows = await source.query<R>(`${select} AND (${key.join(", ")}) > ${places(key.length)} ${order}`, last);
  }
}

/** The rows all have the same columns. */
export async function insertRows(target: Connection, table: string, rows: readonly object[]): Promise<void> {
  const columns = Object.keys(rows[0] ?? {});
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    const some = rows.slice(start, start + ROWS_AT_ONCE) as Row[];
    await target.query(
      `INSERT INTO ${table} (${columns}) VALUES ${some.map((_, index) => places(columns.length, index * columns.length))}`,
      some.flatMap((row) => columns.map((column) => row[column])),
    );
  }
}

/** The target gets whichever of our tables the source has, so a copy keeps its format. */
async function copyRows(source: Connection, target: Connection, progress: Progress): Promise<number> {
  const tables = new Map<string, string[]>();
  let [copied, total] = [0, 0];
  for (const [table, { key }] of Object.entries({ keyv: { key: ["key"] }, ...SQL_TABLES })) {
    if (!(await source.has(table))) continue;
    tables.set(table, key);
    total += await countRows(source, table);
  }
  for (const statement of ["DELETE FROM keyv", ...freshSchema([...tables.keys()])]) await target.query(statement);
  for (const [table, key] of tables) {
    for await (const rows of pagesOf(source, table, key)) {
      await insertRows(target, table, rows);
      copied += rows.length;
      progress(copied, total);
    }
  }
  return total;
}

/**
 * Copies one moment of `source`, which may be in use, into `target`, which may not. It is one transaction, so a copy that
 * is interrupted changes nothing. Resolves to the number of records.
 */
export async function copyDatabase(
  source: Database,
  target: Database,
  replace: boolean,
  progress: Progress,
): Promise<number> {
  const copied = await reading(source, async (from) => {
    if (!replace && (await formatOf(target))) {
      throw new SetupError(`${target.name} already has Roost's data: add --replace to overwrite all of it.`);
    }
    const to = await target.exclusively(() => target.claim({ shards: null, onLost() {} }));
    try {
      return await from.transaction(() => to.transaction(() => copyRows(from, to, progress)));
    } finally {
      await to.close();
    }
  });
  if (copied === undefined) throw new SetupError(`${source.name} has no data of Roost's: check the name.`);
  return copied;
}

/** Copies a database into a SQLite file that only its owner can read, and which appears only once it is whole. */
export async function saveCopy(source: Database, file: string, progress: Progress): Promise<number> {
  const unwritable = (error: unknown): never => {
    throw new SetupError(`Cannot write ${file} (${messageOf(error)}): check that its folder is writable and has room.`);
  };
  const folder = await mkdir(dirname(file), { recursive: true })
    .then(() => mkdtemp(file + PARTIAL))
    .catch(unwritable);
  try {
    const partial = join(folder, "backup.sqlite");
    const records = await copyDatabase(source, await databaseAt(partial), true, progress);
    await rename(partial, file).catch(unwritable);
    return records;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
