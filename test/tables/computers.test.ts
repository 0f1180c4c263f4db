import { expect, test, vi } from "vitest";
import { Chance } from "../../src/games/chance.ts";
import { namedSeed } from "../../src/games/seeds.ts";
import { SECOND } from "../../src/time/clock.ts";
import { gameAt, movesMade, QUIET, stateOf, tapThroughTurn } from "../support/cubirds.ts";
import { altTextOf, controlOf, isPrivate, labelsOf, textOf } from "../support/messages.ts";
import { World } from "../support/world.ts";

test.each([
  ["easy", 1, "standard"],
  ["normal", 4, "simplified"],
  ["expert", 2, "standard"],
])(
  "a whole game against %s × %i with %s rules ends, and its replay shows every hand",
  async (level, computers, rules) => {
    const world = await World.start();
    const { ana } = world;
    const chance = new Chance(namedSeed(level));
    await world.startGame("cubirds", [ana], { computers, level, rules });
    expect(textOf(await world.command(ana, "cubirds replay"))).toContain("once a game has been played and is over");
    for (let state = await stateOf(world); !state.ending; state = await stateOf(world)) {
      await (state.turn === 0 ? tapThroughTurn(world, chance) : world.advance(2 * SECOND));
    }
    const board = await world.board();
    expect(textOf(board)).toContain("🏆");

    const deal = await world.press(world.cai, board, "Replay");
    expect(isPrivate(deal)).toBe(true);
    expect(textOf(deal).match(/Hand: \d/g)).toHaveLength(computers + 1);
    expect(textOf(await world.press(world.cai, deal, "Next"))).toMatch(/turn 1 of[\s\S]*Ana laid/);
    const end = await world.press(world.cai, deal, "End");
    expect(altTextOf(end)).toBe(altTextOf(board));
    expect(textOf(end)).toContain("🏆");
    expect(controlOf(end, "Next").disabled).toBe(true);
    const stop = controlOf(end, "Jump to…").options?.[1]?.value ?? "";
    expect(textOf(await world.choose(world.cai, end, "Jump to…", stop))).toContain(`turn ${stop} of`);
  },
);

test("a hint names the winning move and why, and one tap plays it", async () => {
  const world = await gameAt("fences fop tm dt wr; hands 2pfm 2mw2r; collections otdpmw -");
  const hint = await world.press(world.ana, world.panel(world.ana), "Hint");
  expect(isPrivate(hint)).toBe(true);
  expect(textOf(hint)).toContain("Lay 2 parrots on the left of fence 1.** That captures 1 flamingo and 1 owl.");
  expect(textOf(hint)).toContain("That wins the game!");
  expect(await movesMade(world)).toBe(0);
  await world.press(world.ana, hint, "Play this");
  await world.press(world.ana, await world.command(world.ana, "cubirds hint"), "Play this");
  expect(textOf(await world.board())).toContain("Ana wins!");
});

test("there is no hint out of turn, or once the host has turned hints off", async () => {
  const world = await gameAt();
  const { ana, ben } = world;
  expect(textOf(await world.command(ben, "cubirds hint"))).toContain("nothing for you to decide");
  expect(labelsOf(await world.press(ben, await world.command(ben, "cubirds hand"), "More"))).not.toContain(
    "Turn hints off",
  );
  const panel = world.panel(ana);
  expect(labelsOf(await world.press(ana, await world.press(ana, panel, "More"), "Turn hints off"))).not.toContain(
    "Hint",
  );
  expect(textOf(await world.press(ana, panel, "Hint"))).toContain("turned hints off");
  const quiet = await gameAt(QUIET, { hints: false });
  expect(textOf(await quiet.command(quiet.ana, "cubirds hint"))).toContain("turned hints off");
});

test("under load computers think less, and past the queue's limit they still answer", async () => {
  const world = await gameAt();
  const { computers, workers } = world.roost;
  const run = vi.spyOn(workers, "run");
  const table = await world.table();
  const moves = await Promise.all(Array.from({ length: 200 }, () => computers.advise(table, 0)));
  expect(moves.every((move) => move.type === "lay")).toBe(true);
  const efforts = run.mock.calls.map(([, question]) => question.effort);
  expect(efforts.length).toBeLessThan(200);
  expect(efforts[0]).toBe(1);
  expect(efforts.at(-1)).toBeLessThan(0.01);
  expect(JSON.stringify(run.mock.calls[0])).not.toMatch(/"(deck|hands)"/);
});
