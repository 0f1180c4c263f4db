import { describe, expect, test } from "vitest";
import { duelOf, minigameOf, position } from "../../../../bench/party/positions.ts";
import type { Minigame } from "../../../../src/games/party/rules/state.ts";
import { DUELS, MINIGAMES } from "../../../../src/games/party/types.ts";
import { deadlineOf } from "../../../../src/tables/schedule.ts";
import type { Playing } from "../../../../src/tables/table.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../../../src/time/clock.ts";
import { labelsOf, textOf } from "../../../support/messages.ts";
import type { World } from "../../../support/world.ts";
import { gameAt, stateOf, tap, wait, waitUntil } from "./table.ts";

const minigame = async (world: World) => (await stateOf(world)).phase as Minigame;
const presences = async (world: World) => (await world.table()).players.map(({ presence }) => presence);
const timeLeft = async (world: World) =>
  (deadlineOf((await world.table()) as Playing) ?? 0) - world.roost.uptime.now(world.guild.id);

async function hitMissile(world: World) {
  const { challenge, runs } = await minigame(world);
  return tap(world, world.ana, `pick${challenge.kind === "missile" && challenge.lanes[runs[0].item]}`);
}

describe.each([
  ["live", 3 * MINUTE],
  ["relaxed", DAY],
])("at the %s pace", (pace, limit) => {
  test.each([
    ...DUELS.map((kind) => [kind, duelOf(kind)] as const),
    ...MINIGAMES.map((kind) => [kind, minigameOf(kind)] as const),
  ])("the computer plays %s for an absent player, and the next turn gets its whole time", async (_, state) => {
    const world = await gameAt(state, { pace });
    const start = world.clock.now();
    await tap(world, world.ana, "ready");
    await waitUntil(world, ({ result }) => result !== null);
    expect(world.clock.now() - start).toBeLessThan(limit + MINUTE);
    expect(await timeLeft(world)).toBe(limit);
    expect(await presences(world)).toEqual(["here", "here"]);
    expect(textOf(await world.board())).toContain("Time ran out for 🟦 Ben,");
  });
});

test("someone who starts just before the deadline plays on undisturbed", async () => {
  const world = await gameAt(minigameOf("word"));
  await world.advance(3 * MINUTE - 4 * SECOND);
  await tap(world, world.ana, "ready");
  await wait(world);
  const panel = world.panel(world.ana);
  await world.advance(3 * SECOND);
  expect(await presences(world)).toEqual(["here", "covered"]);
  expect((await minigame(world)).runs[0]).toMatchObject({ status: "playing", item: 0 });
  expect(world.panel(world.ana).components).toEqual(panel.components);
});

test("the computer finishes the go of someone who leaves", async () => {
  const world = await gameAt(minigameOf("word"));
  await tap(world, world.ana, "ready");
  await world.advance(2 * MINUTE);
  await world.command(world.ben, "party leave");
  await waitUntil(world, ({ result }) => result !== null);
  expect(await timeLeft(world)).toBe(3 * MINUTE);
});

test("a computer's duel waits for the person, and is then fought live", async () => {
  const world = await gameAt(duelOf("tug", position("5 5 9")), { computers: 1 });
  await world.advance(MINUTE);
  await tap(world, world.ana, "ready");
  await waitUntil(world, ({ phase }) => phase.type === "duel" && phase.sides[1].pulls.length === 2);
  expect(textOf(world.panel(world.ana))).toContain("🔴━━━━━━━━━━🪢━━🟦\n0 : 2 · Next knot: **1**");
});

describe("a restart", () => {
  test("in a minigame keeps the score, calls the player, and waits for them", async () => {
    const world = await gameAt(minigameOf("missile"));
    const { ana } = world;
    await tap(world, ana, "ready");
    await wait(world);
    await hitMissile(world);
    await world.advance(3 * SECOND);
    await world.restart(HOUR);
    await world.advance(MINUTE);
    expect(world.pings().flatMap((ping) => world.discord.notified(ping))).toContain(ana);
    const panel = await hitMissile(world);
    expect(textOf(panel)).toContain("You keep your 10 points");
    await world.press(ana, panel, "Carry on");
    await wait(world);
    expect(textOf(await hitMissile(world))).toContain("20 points");
  });

  test.each(DUELS)("in %s starts it again from Ready, at no cost", async (kind) => {
    const world = await gameAt(duelOf(kind));
    for (const person of [world.ana, world.ben]) await tap(world, person, "ready");
    await world.advance(2 * SECOND);
    await world.restart(HOUR);
    await world.advance(MINUTE);
    expect(labelsOf(await world.board())).toContain("Ready");
    expect((await stateOf(world)).players).toEqual(duelOf(kind).players);
  });
});
