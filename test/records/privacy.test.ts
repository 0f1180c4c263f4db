import { execFileSync } from "node:child_process";
import Database from "libsql";
import { expect, test, vi } from "vitest";
import { keyOf } from "../../src/tables/table.ts";
import { catalogue } from "../../src/texts/catalogue.ts";
import { DAY, MINUTE } from "../../src/time/clock.ts";
import type { World } from "../support/world.ts";
import { dayOf } from "./claim.ts";
import {
  career,
  declare,
  dump,
  editOwn,
  eraseOwn,
  fill,
  idOf,
  play,
  playAlone,
  read,
  shown,
  start,
} from "./support.ts";

const NAMES = { handle: "Zanzibar", firstName: "Zacharias", surname: "Zimmermann" };

/** Read by another process: closing the file in this one would drop SQLite's locks. */
function bytesOf({ databasePath }: World) {
  const print =
    "for (const path of process.argv.slice(1)) if (fs.existsSync(path)) process.stdout.write(fs.readFileSync(path))";
  return execFileSync(process.execPath, ["-e", print, databasePath, `${databasePath}-wal`], {
    encoding: "latin1",
    maxBuffer: 1e9,
  });
}

/** Someone who has played under two nicknames, with a way to list what a text still holds of them. */
async function veteran(world: World, games: number) {
  const zed = world.guild.addPerson({ name: "Zephyrine" });
  await editOwn(world, zed, NAMES);
  const tables = [];
  for (let game = 0; game < games; game++) {
    await play(world, game % 2 ? [zed, world.ana] : [world.ana, zed], [0], [9, 4], { contest: "best" });
    tables.push(await world.table());
    await world.advance(MINUTE);
  }
  zed.update({ name: "Zebedee" });
  await playAlone(world, zed, 5);
  const all = [zed.id, "Zephyrine", "Zebedee", ...Object.values(NAMES)];
  return { zed, tables, all, tracesIn: (text: string) => all.filter((trace) => text.includes(trace)) };
}

test("nothing of an erased player stays in the bytes of the file or its log, after a long history", async () => {
  const world = await start();
  const { zed, all, tracesIn } = await veteran(world, 60);
  await world.startGame("claim", [world.ana, zed, world.ben]);
  await world.command(zed, "alone new");
  expect(tracesIn(bytesOf(world))).toEqual(all);
  await eraseOwn(world, zed);
  expect(tracesIn(bytesOf(world))).toEqual([]);
  await declare(world, world.ana, [0], [3, 2, 1]);
  await world.restart();
  expect(tracesIn(bytesOf(world))).toEqual([]);
  expect((await career(world, world.ana)).overall.played).toBe(61);
});

test.each(["a minute later", "at the next start"])("a purge that a reader holds up is made %s", async (when) => {
  const world = await start();
  const { zed, tracesIn } = await veteran(world, 4);
  const reader = new Database(world.databasePath);
  reader.exec("BEGIN; SELECT count(*) FROM keyv");
  world.expectErrors = true;
  expect(read(await eraseOwn(world, zed))).toContain("has been erased");
  expect(tracesIn(dump(world))).toEqual([]);
  expect(tracesIn(bytesOf(world))).not.toEqual([]);
  await play(world, [world.ana, world.ben], [0], [2, 1]);
  if (when === "at the next start") await world.stopBot();
  reader.exec("COMMIT");
  reader.close();
  await (when === "at the next start" ? world.startBot() : world.advance(MINUTE));
  expect(tracesIn(bytesOf(world))).toEqual([]);
  expect(dump(world)).not.toContain("unpurged");
  expect((await career(world, world.ben)).overall.played).toBe(1);
});

test("damaged records lose the erased player, wherever they were torn, and keep the others", async () => {
  const world = await start();
  const { zed, tables, tracesIn } = await veteran(world, 4);
  const scope = world.guild.id;
  const solo = await world.roost.tables.soloOf(scope, "alone", zed.id);
  await world.stopBot();
  const file = new Database(world.databasePath);
  const damage = (key: string, change: (text: string) => string) => {
    const [{ value }] = file.prepare("SELECT value FROM keyv WHERE key = ?").all(key);
    file.prepare("UPDATE keyv SET value = ? WHERE key = ?").run(change(value), key);
  };
  damage(keyOf(tables[0]), (text) => text.replace('"votes":[]', '"votes":7'));
  damage(keyOf(tables[1]), (text) => text.slice(0, -20));
  damage(keyOf(tables[2]), (text) => text.slice(0, text.indexOf("Zephyrine") + 6));
  for (const key of [keyOf(solo), `${scope}:profile:${zed.id}`]) damage(key, (text) => text.slice(0, -9));
  file.close();
  world.expectErrors = true;
  await world.startBot();
  // One is found before the erasure, and the others by it.
  await world.roost.tables.get(tables[1]);
  // A nickname that is also the name of a field must not spoil what is kept for the others.
  zed.update({ name: "players" });
  await eraseOwn(world, zed);
  const copies = await world.roost.store.damaged();
  expect(copies.map(({ key }) => key).sort()).toEqual(tables.slice(0, 3).map(keyOf).sort());
  for (const { text } of copies) expect(text).toMatch(/"players":.*"name":"Ana"/);
  expect(tracesIn(dump(world) + bytesOf(world))).toEqual([]);
  expect(bytesOf(world)).not.toContain("Zephyr");
});

test("erasing leaves no name or id in the database, and the others' records whole", async () => {
  const world = await start();
  const { ana, ben, admin } = world;
  const zed = world.guild.addPerson({ name: "Zebedee", admin: true });
  await editOwn(world, zed, NAMES);
  await world.choose(zed, await world.command(zed, "settings"), "Turn pings", "none");
  await play(world, [zed, ana], [0], [9, 4], { contest: "best" });
  await play(world, [ana, ben], [0], [2, 1], { first: zed });
  await playAlone(world, zed, 5, { contest: dayOf(world.clock.now()) });
  for (const name of ["alone new", "alone move", "claim new", "claim leave", "claim new"])
    await world.command(zed, name);
  await fill(world, zed, await world.command(zed, "admin players", { player: ben }), "Edit", { handle: "Benny" });
  const before = await career(world, ana);

  expect(read(await eraseOwn(world, zed))).toContain("has been erased");
  const traces = new RegExp(`${zed.id}|Zebedee|Zanzibar|Zacharias|Zimmermann`);
  expect(dump(world)).not.toMatch(traces);
  expect(await career(world, ana)).toEqual(before);
  expect(await shown(world, ana, "ranking")).toContain("Your place: 1 of 2");
  const history = await world.command(ana, "stats", { show: "history" });
  expect(read(history)).toMatch(/Erased player: 🏅 won.*\nAna: lost/);
  expect(read(await world.press(ana, history, "Replay"))).toContain("Erased player");
  expect(await shown(world, admin, "admin players", { player: ben })).toContain("Last edited by Erased player");
  expect(await shown(world, admin, "admin finished")).toContain("Finished games (2)");
  expect(await shown(world, admin, "admin games")).toContain("Games in progress (0)");
  expect(read(await editOwn(world, ben, { handle: "zanziBAR" }))).toContain("Saved");
});

test("an erased player leaves a running game at once, which goes on and rates the others", async () => {
  const world = await start();
  const { ana, ben } = world;
  await world.startGame("claim", [ana, ben]);
  await eraseOwn(world, ben);
  expect(await world.table()).toMatchObject({
    ending: null,
    players: [{ name: "Ana" }, { name: "", presence: "left" }],
  });
  expect(read(await world.board())).toContain("Erased player");
  expect(dump(world)).not.toContain(ben.id);
  await declare(world, ana, [0], [5, 1]);
  expect(read(await world.board())).toMatch(/Ana · Rating 1000 → 10\d\d \(\+\d+\)$/);
  expect(dump(world)).not.toContain(ben.id);
});

test("erasing gives no second attempt at a contest, and the trace goes when the contest closes", async () => {
  const world = await start();
  const { ana, ben } = world;
  const contest = dayOf(world.clock.now());
  const spent = async ({ id }) => (await world.roost.records.attempt(world.guild.id, id, "alone", contest)).spent;
  await world.command(ana, "alone new", { contest });
  await eraseOwn(world, ana);
  await world.restart();
  expect([await spent(ana), await spent(ben)]).toEqual([true, false]);
  await world.advance(DAY);
  await playAlone(world, ben, 1);
  expect(dump(world)).not.toContain(contest);
});

test("exports, shared cards and erasures of one's own count towards one limit, which an admin's deletions do not", async () => {
  const world = await start();
  const { ana, admin } = world;
  await playAlone(world, admin, 1);
  const [profile, stats] = [await world.command(admin, "profile"), await world.command(admin, "stats")];
  const both = async () => [
    read(await world.press(admin, profile, "Export my data")),
    await world
      .press(admin, stats, "Share")
      .then((answer) => read(answer.id === stats.id ? world.channel.messages.at(-1) : answer)),
  ];
  const served = [expect.stringContaining("All that I keep"), expect.stringContaining("📊 Dee")];
  for (let round = 0; round < 3; round++) expect(await both()).toEqual(served);
  const tooOften = catalogue("errors").in("en")("too-often");
  expect([...(await both()), read(await eraseOwn(world, admin))]).toEqual([tooOften, tooOften, tooOften]);
  expect((await career(world, admin)).overall.played).toBe(1);
  await world.command(ana, "help");
  const question = await world.press(admin, await world.command(admin, "admin players", { player: ana }), "Delete");
  expect(read(await world.confirm(admin, question))).toContain("Ana has been deleted");
  await world.advance(MINUTE);
  expect(await both()).toEqual(served);
});

test("an erasure that fails half way can be repeated, and its button erases no later profile", async () => {
  const world = await start();
  const { ana, ben } = world;
  for (let game = 0; game < 2; game++) await play(world, [ana, ben], [0], [2, 1]);
  const question = await world.press(ana, await world.command(ana, "profile"), "Erase my data");
  const { tables } = world.roost;
  const erase = tables.erase.bind(tables);
  vi.spyOn(tables, "erase").mockImplementationOnce(erase).mockRejectedValueOnce(new Error("disk full"));
  world.expectErrors = true;
  expect(read(await world.confirm(ana, question))).toContain("Something went wrong");
  const erased = await world.confirm(ana, question);
  expect(dump(world)).not.toContain(ana.id);
  await playAlone(world, ana, 1);
  expect(read(await world.answer(ana.click(erased, idOf(question, ":erase:"))))).toContain("already been erased");
  expect((await career(world, ana)).overall.played).toBe(1);
});
