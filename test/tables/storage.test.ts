import { expect, test } from "vitest";
import { everyShard } from "../../src/shards.ts";
import { keyOf } from "../../src/tables/table.ts";
import { DAY, HOUR } from "../../src/time/clock.ts";
import { outside } from "../store/suite.ts";
import { gameAt, lay, movesMade, QUIET } from "../support/cubirds.ts";
import { labelsOf, textOf } from "../support/messages.ts";

test.each([
  ["torn", "substr(value, 1, 100)"],
  ["whole but wrong", `replace(value, '"players"', '"played"')`],
])("a %s table is set aside and reported, frees its channel, and harms no other", async (_, damage) => {
  const world = await gameAt();
  world.expectErrors = true;
  const [broken, panel, key] = [world.channel, world.panel(world.ana), keyOf(await world.table())];
  world.channel = world.guild.addChannel({ name: "next door" });
  await world.startGame("cubirds", [world.ben, world.cai]);
  await world.stopBot();
  await outside(world.databasePath, `UPDATE keyv SET value = ${damage} WHERE key = '${key}'`);
  await world.startBot();
  expect(world.logs.filter(({ level }) => level >= 50)).toEqual([expect.objectContaining({ key })]);
  expect(await world.roost.store.get(`damaged:${key}`)).toContain('"game":"cubirds"');
  expect(textOf(await world.command(world.ben, "cubirds hand"))).toContain("Which birds");
  world.channel = broken;
  expect(textOf(await world.press(world.ana, panel, /^Parrot/))).toContain("no longer here");
  expect(labelsOf(await world.command(world.ana, "cubirds new"))).toContain("Join");
});

test("deadlines are kept when the number of shards changes", async () => {
  const world = await gameAt(QUIET, { pace: "relaxed" });
  await lay(world, world.ana, "parrot", 1, "left");
  for (const _ of [1, 2]) await world.advance(HOUR);
  for (const count of [2, 1]) {
    world.shards = everyShard(count);
    await world.restart(DAY);
    await world.advance(10 * HOUR);
  }
  await world.advance(2 * HOUR - 1);
  expect(await movesMade(world)).toBe(1);
  await world.advance(1);
  expect(textOf(await world.board())).toContain("Time ran out for 🟦 Ben");
});
