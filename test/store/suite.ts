import { join } from "node:path";
import { expect, test } from "vitest";
import { copyDatabase } from "../../src/store/copy.ts";
import type { Connection } from "../../src/store/database.ts";
import { databaseAt } from "../../src/store/open.ts";
import { db, SQL_TABLES } from "../../src/store/schema.ts";
import { Store, type StoreOptions } from "../../src/store/store.ts";
import { temporaryFolder } from "../support/folder.ts";

export const openStore = async (location: string, options?: StoreOptions) =>
  Store.open(await databaseAt(location), options);

export const connectTo = async (location: string) => (await (await databaseAt(location)).connect()) as Connection;

/** Runs SQL beside the store, as another program would. */
export async function outside(location: string, ...statements: string[]) {
  const connection = await connectTo(location);
  let rows: Record<string, string>[] = [];
  try {
    for (const sql of statements) rows = await connection.query(sql);
  } finally {
    await connection.close();
  }
  return rows;
}

/** Every key with its text, and under its own name each of the SQL tables that there are. */
export async function dump(location: string) {
  const connection = await connectTo(location);
  const rows = await connection.query<{ key: string; value: string }>("SELECT key, value FROM keyv");
  const all: Record<string, string | string[]> = Object.fromEntries(rows.map(({ key, value }) => [key, value]));
  for (const table of Object.keys(SQL_TABLES)) {
    if (await connection.has(table))
      all[table] = (await connection.query(`SELECT * FROM ${table}`)).map((row) => JSON.stringify(row)).sort();
  }
  await connection.close();
  return all;
}

export const copy = async (from: string, to: string, replace = false, progress = () => {}) =>
  copyDatabase(await databaseAt(from), await databaseAt(to), replace, progress);

const score = (user_id: string, score: number) =>
  db.insertInto("roost_scores").values({ scope: "1", user_id, ranking: "all:wins", score });

async function filled(location: string, count: number) {
  const store = await openStore(location);
  const entries = Array.from({ length: count }, (_, index) => ({
    key: `${index % 2 ? "Key" : "key:é-"}${index}`,
    value: { index, text: ":base64:é'\"$1\u0000🦜" },
  }));
  await Promise.all(
    entries.map((entry, index) =>
      store.write([entry, score(entry.key, 2 ** 40 + index), { key: "last", value: index }]),
    ),
  );
  return { store, entries };
}

/** What every kind of database must do. `refuseBadKey` is SQL that makes it refuse to write the key "bad". */
export function storeSuite(newLocation: () => Promise<string>, refuseBadKey: string) {
  test("a long list's count follows every kind of change to it", async () => {
    const store = await openStore(await newLocation());
    const ids = Array.from({ length: 1200 }, (_, index) => String(index));
    const table = (id: string) => ({ scope: "1", id, home: "", solo: 0, ended: 1, shard_key: 0, due_at: 0 });
    const games = ids.slice(1).map((table_id) => ({ scope: "1", table_id, ended_at: 0 }));
    await store.write([
      db.insertInto("roost_tables").values(ids.map(table)),
      db.insertInto("roost_games").values(games),
    ]);
    const counted = () => store.count(db.selectFrom("roost_games").where("scope", "=", "1").where("ended_at", "=", 0));
    const counts = [await counted()];
    for (const change of [
      db.insertInto("roost_games").values({ scope: "1", table_id: "0", ended_at: 0 }),
      db.updateTable("roost_games").set({ ended_at: 1 }).where("scope", "=", "1").where("table_id", "=", "5"),
      db.deleteFrom("roost_games").where("scope", "=", "1").where("table_id", "=", "6"),
      db.deleteFrom("roost_tables").where("scope", "=", "1").where("id", "=", "7"),
    ]) {
      await store.write([change]);
      counts.push(await counted());
    }
    await store.close();
    expect(counts).toEqual([1199, 1200, 1199, 1198, 1197]);
  });

  test("many writes at once are all there after reopening, with the same secret", async () => {
    const location = await newLocation();
    const { store, entries } = await filled(location, 600);
    await store.write([{ key: entries[0].key, value: undefined }]);
    await store.close();
    const reopened = await openStore(location);
    const values = await Promise.all(entries.map(({ key }) => reopened.get(key)));
    expect(values).toEqual([undefined, ...entries.slice(1).map(({ value }) => value)]);
    expect(await reopened.get("last")).toBe(599);
    expect(await reopened.count(db.selectFrom("roost_scores").where("score", ">", 2 ** 40))).toBe(599);
    expect(reopened.secret).toBe(store.secret);
    expect(store.secret).toHaveLength(43);
    await reopened.close();
  });

  test("a write that fails at any of its steps leaves none of them, and the next one is made", async () => {
    const location = await newLocation();
    const store = await openStore(location);
    await store.write([score("taken", 1)]);
    const before = await dump(location);
    const steps = [{ key: "new", value: 1 }, { key: "secret", value: undefined }, score("a", 1), score("b", 1)];
    for (let at = 0; at <= steps.length; at++) {
      await expect(store.write(steps.toSpliced(at, 0, score("taken", 2)))).rejects.toThrow(/unique/i);
      await expect(store.write(steps.toSpliced(at, 0, { key: "no JSON", value: 1n }))).rejects.toThrow(/BigInt/);
    }
    expect(await dump(location)).toEqual(before);
    await store.write(steps);
    expect(Object.keys(await dump(location))).toEqual(expect.arrayContaining(["new"]));
    await store.close();
  });

  test("a write that fails changes nothing, and a read that fails is not a missing key", async () => {
    const location = await newLocation();
    const store = await openStore(location);
    await store.write([{ key: "kept", value: 1 }]);
    await outside(location, refuseBadKey);
    await expect(
      store.write([
        { key: "kept", value: 2 },
        { key: "bad", value: 2 },
      ]),
    ).rejects.toThrow("refused");
    await expect(store.write([{ key: "kept", value: 2 }, score("twice", 1), score("twice", 2)])).rejects.toThrow();
    expect(await store.get("kept")).toBe(1);
    await store.write([{ key: "other", value: 3 }]);
    expect(await dump(location)).toMatchObject({ kept: '{"value":1}', other: '{"value":3}', roost_scores: [] });
    await outside(location, "ALTER TABLE keyv RENAME TO elsewhere");
    await expect(store.get("unread")).rejects.toThrow();
    await store.close();
  });

  test("an unreadable record is set aside and reported once", async () => {
    const location = await newLocation();
    const damaged: string[] = [];
    const store = await openStore(location, { onDamaged: (key) => damaged.push(key) });
    await outside(location, `INSERT INTO keyv (key, value) VALUES ('torn', '{"val'), ('odd', '{"value":7}')`);
    for (const _ of [1, 2])
      expect([await store.get("torn"), await store.get("odd", (value) => value !== 7)]).toEqual([undefined, undefined]);
    expect(damaged).toEqual(["torn", "odd"]);
    expect(await store.damaged("t")).toEqual([{ key: "torn", text: '{"val' }]);
    await store.close();
  });

  test("a database in use is refused, and one from a newer release is refused untouched", async () => {
    const location = await newLocation();
    const store = await openStore(location);
    await expect(openStore(location)).rejects.toThrow(/^Another Roost is/);
    await store.write([{ key: "format", value: 999 }]);
    await store.close();
    const before = await dump(location);
    await expect(openStore(location)).rejects.toThrow("written by a newer Roost");
    await expect(copy(location, join(temporaryFolder(), "copy.sqlite"))).rejects.toThrow("written by a newer Roost");
    expect(await dump(location)).toEqual(before);
  });

  test("a copy is one moment of a running database, and goes back whole or not at all", async () => {
    const [location, other, file] = [await newLocation(), await newLocation(), join(temporaryFolder(), "copy.sqlite")];
    const { store } = await filled(location, 1000);
    const moment = await dump(location);
    await copy(
      location,
      file,
      false,
      () => void store.write([{ key: "last", value: "later" }, db.deleteFrom("roost_scores")]),
    );
    expect(await dump(file)).toEqual(moment);
    await expect(copy(file, location, true)).rejects.toThrow(/^Another Roost is/);
    await store.close();

    const later = await dump(location);
    await expect(copy(file, location)).rejects.toThrow("--replace");
    await expect(copy(file, location, true, () => expect.unreachable("interrupted"))).rejects.toThrow("interrupted");
    expect(await dump(location)).toEqual(later);
    for (const target of [location, other]) {
      await copy(file, target, true);
      expect(await dump(target)).toEqual(moment);
    }
    const restored = await openStore(other);
    expect(await restored.get("last")).toBe(999);
    await restored.close();
  });
}
