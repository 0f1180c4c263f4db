import { expect, test } from "vitest";
import { position } from "../../../../bench/party/positions.ts";
import { altTextOf, controlsFor, textOf } from "../../../support/messages.ts";
import { World } from "../../../support/world.ts";
import { resultsOf } from "../../results.ts";

/** Ana's roll is the last of the game. Ben has the most stars, and Cai the most coins. */
async function beforeLastRoll() {
  const world = await World.start();
  await world.startGame("party", [world.ana, world.ben, world.cai]);
  await world.rig({ ...position("1 20 22", { roll: 3, round: 10, stars: [1, 2, 0], coins: [30, 5, 43] }), first: 1 });
  return world;
}

test("second place on stars gains more rating than third, though it has fewer coins", async () => {
  const world = await beforeLastRoll();
  await world.command(world.ana, "party roll");
  expect(altTextOf(await world.board())).toMatch(/Ben.*Ana.*Cai/);
  const [second, first, third] = await resultsOf(world);
  expect([first.place, second.place, third.place]).toEqual([1, 2, 3]);
  expect(second.points).toBeLessThan(third.points);
  expect(first.gain).toBeGreaterThan(second.gain);
  expect(second.gain).toBeGreaterThan(third.gain);
});

test("a leader who has left is last on the podium, in its words and in its picture", async () => {
  const world = await beforeLastRoll();
  await world.command(world.ben, "party leave");
  await world.command(world.ana, "party roll");
  const podium = await world.board();
  expect(textOf(podium)).toMatch(/🏆 🔴 Ana wins![\s\S]*Ben left, and so comes last/);
  expect(altTextOf(podium)).toMatch(/Ana.*Cai.*Ben/);
  expect((await resultsOf(world)).map(({ place }) => place)).toEqual([1, 3, 2]);
});

test("a game that the computer mostly played for everyone has no winner, and still shows its end", async () => {
  const world = await beforeLastRoll();
  await world.rewrite((table) => ({ ...table, players: table.players.map((each) => ({ ...each, coveredMoves: 9 })) }));
  await world.command(world.ana, "party roll");
  const podium = await world.board();
  expect(controlsFor(podium, "rematch")).toHaveLength(1);
  expect(textOf(podium)).not.toContain("🏆");
  expect(altTextOf(podium)).toMatch(/: No winner\. Place 2: Ana/);
  expect((await resultsOf(world)).map(({ place }) => place)).toEqual([2, 2, 2]);
});

test("without pictures, the end lists the places", async () => {
  const world = await beforeLastRoll();
  world.channel.deny("AttachFiles");
  await world.command(world.ana, "party roll");
  expect(textOf(await world.board())).toMatch(/🥇 🟦 Ben · 2 stars, 5 coins\n.*🥈 🔴 Ana.*\n.*🥉 🔶 Cai/);
});
