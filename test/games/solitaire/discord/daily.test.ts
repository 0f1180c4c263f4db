import { expect, test } from "vitest";
import { dailyScore } from "../../../../src/games/solitaire/daily.ts";
import { publicView } from "../../../../src/games/solitaire/rules/views.ts";
import { solveWithin } from "../../../../src/games/solitaire/solver/solve.ts";
import type { Person } from "../../../../src/stand-in/index.ts";
import { DAY } from "../../../../src/time/clock.ts";
import { altTextOf, labelsOf, textOf } from "../../../support/messages.ts";
import { World } from "../../../support/world.ts";
import { ALMOST_WON, dealt, position } from "../position.ts";
import { gameOf, markOf, rig, tableOf, tap } from "./support.ts";

const daily = (world: World, person: Person = world.ana) => world.command(person, "solitaire daily");

/** Wins the daily game in hand from a late position with this score. */
async function win(world: World, person: Person, score: number) {
  const panel = await rig(world, person, position(ALMOST_WON, { score }), (await gameOf(world, person)).options);
  return tap(world, person, panel, "7♠ → 8♦", "Finish the game");
}

test("the deal is winnable, the same for everyone that day, and unlike another day's or another bot's", async () => {
  const world = await World.start();
  const [first, second] = await Promise.all([daily(world), daily(world, world.ben)]);
  expect(altTextOf(second)).toBe(altTextOf(first));
  const { now, deck } = await gameOf(world);
  expect(solveWithin(now, 0).verdict).toBe("winnable");

  await world.restart();
  const elsewhere = world.discord.addGuild({ name: "Elsewhere" });
  const stranger = elsewhere.addPerson({ name: "Eva" });
  const theirs = await world.answer(stranger.command(elsewhere.addChannel({ name: "cards" }), "solitaire daily"));
  expect(altTextOf(theirs)).toBe(altTextOf(first));

  const otherBot = await World.start();
  await daily(otherBot);
  expect((await gameOf(otherBot)).deck).not.toBe(deck);

  await world.command(world.ana, "solitaire end");
  await world.advance(DAY);
  expect(textOf(await daily(world))).toContain("ranked attempt");
  expect((await gameOf(world)).deck).not.toBe(deck);
});

test("ranked attempts make the server's ranking, and a better practice game does not", async () => {
  const world = await World.start();
  const { ana, ben } = world;
  for (const [person, score] of [
    [ana, 1000],
    [ben, 2000],
    [ana, 3000],
  ] as const) {
    await daily(world, person);
    await win(world, person, score);
  }
  const ranking = textOf(await world.press(ana, world.panel(ana), "Ranking"));
  expect(ranking).toMatch(/Ben.*Solved! · 2\d{3} points[\s\S]*Ana.*Solved! · 1\d{3} points/);
  expect(textOf(await world.command(ana, "solitaire ranking"))).toBe(ranking);
});

test("a win beats any loss, then points count, and then fewer moves", () => {
  const view = publicView(dealt(1));
  const best = [
    { result: "won", score: 600, moves: 100 },
    { result: "won", score: 600, moves: 101 },
    { result: "won", score: 0, moves: 90 },
    { result: null, score: 700, moves: 50 },
  ] as const;
  const scores = best.map((game) => dailyScore({ ...view, ...game }));
  expect(scores.slice(1).every((score, index) => score < scores[index])).toBe(true);
});

test.each([
  ["giving up unplayed", ["Give up", "Give up"]],
  ["giving up", ["Turn stock", "Give up", "Give up"]],
  ["restarting", ["Turn stock", "Restart", "Restart", "Give up", "Give up"]],
  ["Play again", ["Give up", "Give up", "Play again", "Give up", "Give up"]],
])("%s buys no second ranked attempt", async (_, taps) => {
  const world = await World.start();
  const panel = await daily(world);
  expect(textOf(panel)).toContain("Draw 1 · ranked attempt");
  const ended = await tap(world, world.ana, panel, ...taps);
  if (taps.length > 3) expect(textOf(ended)).not.toContain("ranked attempt");
  await world.restart();
  expect(textOf(await daily(world))).toMatch(/practice, not ranked[\s\S]*You have had your ranked attempt/);
});

test("another game in hand does not use up the attempt", async () => {
  const world = await World.start();
  await world.command(world.ana, "solitaire new");
  await world.press(world.ana, await daily(world), "Give up");
  expect(textOf(await daily(world))).toContain("Draw 1 · ranked attempt");
});

test("help asks first, by button and by command, and then costs the rank", async () => {
  const world = await World.start();
  const { ana } = world;
  await tap(world, ana, await daily(world), "Turn stock");
  for (const command of ["undo", "hint", "switch"]) {
    expect(textOf(await world.command(ana, `solitaire ${command}`))).toContain("it gets no rank");
  }
  const asked = await tap(world, ana, world.panel(ana), "Keep playing", "Hint");
  expect((await gameOf(world)).assisted).toBe(false);
  expect(labelsOf(await world.press(ana, asked, "Hint"))).not.toContain("Keep playing");
  await world.command(ana, "solitaire end");
  const mark = await markOf(world, await tableOf(world));
  expect([mark?.won, mark?.contest]).toEqual([false, undefined]);
});

test("a shared daily game shows no card, and its replay none that the player did not see", async () => {
  const world = await World.start();
  const { ana } = world;
  const dealtPanel = await daily(world);
  const turned = await world.press(ana, dealtPanel, "Turn stock");
  await tap(world, ana, turned, "More", "Share");
  const ended = await world.command(ana, "solitaire end");
  await world.press(ana, ended, "Share");
  const shared = world.ben.sees(world.channel);
  expect(shared.map(({ attachments }) => attachments)).toEqual([[], []]);
  expect(JSON.stringify(shared)).not.toMatch(/[♣♠♦♥]/);
  expect(altTextOf(await world.press(ana, ended, "Replay"))).toBe(altTextOf(dealtPanel));
});
