import { expect, test } from "vitest";
import { Learner, randomWeights } from "../../../../scripts/cubirds/learner.ts";
import { selfPlay } from "../../../../scripts/cubirds/self-play.ts";
import { Network, WEIGHTS } from "../../../../src/games/cubirds/computer/network.ts";
import { networkFor } from "../../../../src/games/cubirds/computer/networks.ts";
import { packWeights, unpackWeights } from "../../../../src/games/cubirds/computer/packing.ts";
import { Planner } from "../../../../src/games/cubirds/computer/planner.ts";
import { cubirds } from "../../../../src/games/cubirds/rules/index.ts";
import { setUp } from "../../../../src/games/cubirds/rules/play.ts";
import { load } from "../../../../src/games/cubirds/rules/position.ts";
import { Chance } from "../../../../src/kit/chance.ts";
import { namedSeed } from "../../../../src/kit/seeds.ts";
import { randomGame } from "../../conformance.ts";
import { position, redealHidden } from "../rules/position.ts";
import { ALL_OPTIONS } from "../rules/tables.ts";

test.each(["", "hands f o t", "rules simplified"])("the stored weights for '%s' fit the network", (start) => {
  expect(networkFor(load(position(start))).weights).toHaveLength(WEIGHTS);
});

test.each(ALL_OPTIONS)("a simulated player does not look at hidden cards, with %j", (options) => {
  const chance = new Chance(namedSeed("peek"));
  const ranking = (state) => new Planner(networkFor(load(state)), load(state)).rank(load(state));
  for (const { before, seat } of randomGame({ game: cubirds }, cubirds.setup(options, 3, namedSeed(2)), chance)) {
    // Whether the last cards can refill a fence is a guess, and rightly differs from deal to deal.
    if (before.deck.length < 10) continue;
    expect(ranking(redealHidden(before, seat, chance))).toEqual(ranking(before));
  }
});

test("a network learns the lessons of a game, and keeps them through its file", () => {
  const chance = new Chance(namedSeed("learn"));
  const learner = new Learner(randomWeights(chance));
  const lessons = [];
  const board = setUp(ALL_OPTIONS[0], 3, namedSeed(3));
  selfPlay(networkFor(board), board, [1], chance, (...lesson) => lessons.push(lesson));
  // Not the worst: a position that comes up twice may have two different lessons.
  const meanError = (network) =>
    lessons.reduce((sum, [facts, seats, target]) => sum + Math.abs(network.chanceToWin(facts, seats) - target), 0) /
    lessons.length;
  expect(meanError(learner)).toBeGreaterThan(0.1);
  for (let step = 0; step < 200; step++) {
    for (const lesson of lessons) learner.study(...lesson);
    learner.step(0.002);
  }
  expect(meanError(new Network(unpackWeights(packWeights(learner.usedWeights()))))).toBeLessThan(0.015);
});
