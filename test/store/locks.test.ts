import { linkSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import Database from "libsql";
import { expect, test } from "vitest";
import { temporaryFolder } from "../support/folder.ts";
import { movesOffered, textOf } from "../support/messages.ts";
import { World } from "../support/world.ts";
import { dump, openStore } from "./suite.ts";

test("after another program held the write lock, confirmed moves are on disk", async () => {
  const world = await World.start();
  world.expectErrors = true;
  let panel = await world.command(world.ana, "solitaire new", { deal: "any" });
  const other = new Database(world.databasePath);
  other.exec("BEGIN IMMEDIATE");
  const refused = world.ana.command(world.channel, "cubirds new");
  expect(textOf((await refused).message)).toContain("went wrong");
  other.exec("ROLLBACK");

  for (let moves = 0; moves < 12; moves++) {
    const turn = movesOffered(panel).find((id) => id.endsWith(":T")) as string;
    panel = await world.answer(world.ana.click(panel, turn));
  }
  const [stored] = other.prepare("SELECT value FROM keyv WHERE key LIKE '%:table:%'").all() as { value: string }[];
  other.close();
  expect(JSON.parse(stored.value).value.play.logged).toBe(12);
});

test("100 writes after one that a lock refused are all on disk", async () => {
  const file = join(temporaryFolder(), "roost.sqlite");
  const store = await openStore(file);
  const other = new Database(file);
  other.exec("BEGIN IMMEDIATE");
  await expect(store.write([{ key: "refused", value: 1 }])).rejects.toThrow("locked");
  other.exec("ROLLBACK");
  other.close();
  for (let value = 0; value < 100; value++) await store.write([{ key: `later:${value}`, value }]);
  const stored = Object.keys(await dump(file));
  expect(stored.filter((key) => key.startsWith("later:"))).toHaveLength(100);
  expect([stored.includes("refused"), await store.get("refused")]).toEqual([false, undefined]);
  await store.close();
});

test("timers and reads go on while a write waits for a lock", async () => {
  const file = join(temporaryFolder(), "roost.sqlite");
  const store = await openStore(file);
  const other = new Database(file);
  other.exec("BEGIN IMMEDIATE");
  const waiting = store.write([{ key: "patient", value: 1 }]);
  // Only this event loop can free the lock, so a write that blocked it would fail.
  for (const key of ["a", "b", "patient"]) {
    await new Promise((resolve) => setTimeout(resolve, 10));
    expect(await store.get(key)).toBeUndefined();
  }
  other.exec("ROLLBACK");
  other.close();
  await waiting;
  expect(await dump(file)).toMatchObject({ patient: '{"value":1}' });
  await store.close();
});

test("a second bot is refused by any other name for the file", async () => {
  const [file, elsewhere] = [join(temporaryFolder(), "roost.sqlite"), temporaryFolder()];
  const store = await openStore(file);
  symlinkSync(file, join(elsewhere, "link.sqlite"));
  symlinkSync(dirname(file), join(elsewhere, "folder"));
  for (const name of ["link.sqlite", "folder/roost.sqlite"])
    await expect(openStore(join(elsewhere, name))).rejects.toThrow(/^Another Roost is using/);
  await store.close();

  const earlierRelease = new Database(join(elsewhere, "link.sqlite-lock"));
  earlierRelease.exec("BEGIN EXCLUSIVE");
  await expect(openStore(join(elsewhere, "link.sqlite"))).rejects.toThrow(/^Another Roost is using/);
  earlierRelease.close();
  await (await openStore(join(elsewhere, "link.sqlite"))).close();
  linkSync(file, join(elsewhere, "hard.sqlite"));
  await expect(openStore(file)).rejects.toThrow("hard link");
});
