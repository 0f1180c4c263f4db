import { writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { expect, test } from "vitest";
import { Store } from "../../src/store/store.ts";
import { temporaryFolder } from "../support/world.ts";

const newPath = () => join(temporaryFolder(), "a folder", "roost.sqlite");

test("many writes at once are all there after reopening", async () => {
  const path = newPath();
  const store = await Store.open(path);
  const entries = Array.from({ length: 600 }, (_, index) => ({
    key: `key${index}`,
    value: { index, text: ":base64:é'\"" },
  }));
  await Promise.all(entries.map((entry, index) => store.write([entry, { key: "last", value: index }])));
  await store.remove(["key0"]);
  await store.close();
  const reopened = await Store.open(path);
  expect(await Promise.all(entries.map(({ key }) => reopened.get(key)))).toEqual([
    undefined,
    ...entries.slice(1).map(({ value }) => value),
  ]);
  expect(await reopened.get("last")).toBe(599);
  await reopened.close();
});

test("a write that fails changes nothing, and a read that fails is not a missing key", async () => {
  const path = newPath();
  const store = await Store.open(path);
  await store.write([{ key: "kept", value: 1 }]);
  const outside = new Database(path);
  outside.exec(
    "CREATE TRIGGER refuse BEFORE INSERT ON keyv WHEN new.key = 'bad' BEGIN SELECT RAISE(ABORT, 'refused'); END",
  );
  await expect(
    store.write([
      { key: "kept", value: 2 },
      { key: "bad", value: 2 },
    ]),
  ).rejects.toThrow("refused");
  expect(await store.get("kept")).toBe(1);
  await store.write([{ key: "other", value: 3 }]);
  expect(outside.prepare("SELECT value FROM keyv WHERE key IN ('kept', 'other') ORDER BY key").pluck().all()).toEqual([
    '{"value":1}',
    '{"value":3}',
  ]);
  outside.exec("INSERT INTO keyv (key, value) VALUES ('torn', '{\"val')");
  await expect(store.get("torn")).rejects.toThrow();
  outside.close();
  await store.close();
});

test("a database from a newer release, one in use, and a file of another kind are refused", async () => {
  const path = newPath();
  const store = await Store.open(path);
  await expect(Store.open(path)).rejects.toThrow("Another Roost is using");
  await store.write([{ key: "format", value: 999 }]);
  await store.close();
  await expect(Store.open(path)).rejects.toThrow("written by a newer Roost");
  const notes = join(temporaryFolder(), "notes.txt");
  writeFileSync(notes, "These are somebody's notes, and no database.\n".repeat(9));
  await expect(Store.open(notes)).rejects.toThrow(/Cannot open the database.*DATABASE_URL/);
});
