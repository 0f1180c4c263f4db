import { expect, test } from "vitest";
import { computerGame } from "../../../bench/party/computer-game.ts";
import { audit, simulate } from "../../../bench/party/simulation.ts";
import { think } from "../../../src/games/party/computer/think.ts";
import { party } from "../../../src/games/party/rules/index.ts";
import { MINIGAMES } from "../../../src/games/party/types.ts";
import { LEVELS } from "../../../src/kit/rules.ts";
import { namedSeed } from "../../../src/kit/seeds.ts";
import { from } from "./run.ts";

test("games between computers end, meet every tile, event, duel and minigame, and keep their books", () => {
  const { unseen, wins } = simulate(240);
  expect(unseen).toEqual([]);
  for (const [seats, { games, bySeat }] of wins) {
    expect(bySeat.reduce((sum, won) => sum + won)).toBeCloseTo(games);
    expect(Math.min(...bySeat) / games).toBeGreaterThan(0.4 / seats);
  }
}, 60_000);

test("the audit notices a coin from nowhere, and a debt", () => {
  const { state: before } = from("1 1");
  expect(() => audit({ before, after: from("1 1", { coins: [12, 11] }).state, events: [] })).toThrow("not conserved");
  expect(() => audit({ before, after: from("1 1", { coins: [-1, 23] }).state, events: [] })).toThrow("Negative");
});

test("a higher level scores more in every minigame", () => {
  const games = [1, 2, 3, 4].flatMap((name) => [
    ...computerGame(`levels ${name}`, { rounds: 30, junctions: "choose" }, LEVELS),
  ]);
  const results = games.flatMap(({ events }) => events.filter((event) => event.type === "minigameEnded"));
  for (const kind of MINIGAMES) {
    const totals = LEVELS.map((_, seat) =>
      results.reduce((sum, each) => sum + (each.kind === kind ? each.scores[seat] : 0), 0),
    );
    expect(totals[0]).toBeGreaterThan(0);
    expect(totals).toEqual(totals.toSorted((a, b) => a - b));
  }
});

test.each([
  ["heads for the star", from("8 1", { roll: 6, star: "C3" }), { type: "branch" }],
  ["stays on the main path for it", from("8 1", { roll: 6, star: "13" }), { type: "straight" }],
  ["buys it", from("1 1", { roll: 6, star: "3" }), { type: "buy" }],
  [
    "robs whoever could just afford one",
    from("5 1 2", { roll: 4, card: "stealCoins", coins: [9, 20, 5] }),
    { type: "steal", from: 2 },
  ],
])("the expert %s", (_, game, move) => {
  const view = party.seatView(game.play("roll").state, 0);
  expect(think({ view, history: [], level: "expert", seed: namedSeed(1) })).toEqual(move);
});
