import { expect, test } from "vitest";
import { COMMANDS } from "../../commands/index.ts";
import { SECOND } from "../../src/time/clock.ts";
import { controlsOf } from "../support/messages.ts";
import { World } from "../support/world.ts";
import { career, eraseOwn, read, shown } from "./support.ts";

const GAMES = COMMANDS.flatMap(({ game }) => game?.id ?? []);

test.each(["en-US", "es-ES", "pt-BR"])(
  "every game's achievements, rankings and defaults can be shown in %s",
  async (locale) => {
    const world = await World.start();
    const { admin } = world;
    admin.update({ locale });
    for (const game of GAMES) {
      const screens = [];
      for (const name of ["achievements", "stats", "ranking"]) screens.push(await world.command(admin, name, { game }));
      const menu = controlsOf(screens[2]).find(({ custom_id }) => custom_id.startsWith("ranking:by"));
      screens.push(await world.answer(admin.select(screens[2], menu.custom_id, [menu.options.at(-1).value])));
      screens.push(await world.answer(admin.click(screens[0], `settings:defaults:${game}`)));
      const { emoji } = world.roost.tables.gameOf({ game });
      for (const screen of screens) expect(read(screen).split("\n", 2).join()).toContain(emoji);
      expect(screens.map(read).join()).not.toMatch(/undefined|NaN/);
    }
  },
);

test("a solo game that is given up is a loss that keeps its score", async () => {
  const world = await World.start();
  const { ana } = world;
  await world.command(ana, "ntris new", { tempo: "relaxed" });
  await world.advance(5 * SECOND);
  await world.press(ana, world.panel(ana), /Drop/);
  await world.confirmed(ana, "ntris end");
  await world.advance(5 * SECOND);
  const { played, won, points, contests } = (await career(world, ana)).games.ntris;
  expect([played, won, Object.values(contests)]).toEqual([1, 0, [points]]);
  expect(points).toBeGreaterThan(0);
  expect(read(world.panel(ana))).toContain("place 1 of 1");
});

test("erasing one's data in the middle of the daily deal gives no second ranked attempt", async () => {
  const world = await World.start();
  const { ana, ben } = world;
  expect(await shown(world, ana, "solitaire daily")).not.toContain("for practice");
  await eraseOwn(world, ana);
  await world.restart();
  expect(await shown(world, ana, "solitaire daily")).toContain("You have had your ranked attempt");
  expect(await shown(world, ben, "solitaire daily")).not.toContain("for practice");
});
