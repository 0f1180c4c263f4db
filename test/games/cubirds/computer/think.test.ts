import { resolve } from "node:path";
import { Piscina } from "piscina";
import { describe, expect, test } from "vitest";
import { think } from "../../../../src/games/cubirds/computer/think.ts";
import { cubirds } from "../../../../src/games/cubirds/rules/index.ts";
import { Chance } from "../../../../src/kit/chance.ts";
import { LEVELS } from "../../../../src/kit/rules.ts";
import { namedSeed } from "../../../../src/kit/seeds.ts";
import { played, position, redealHidden } from "../rules/position.ts";
import { ALL_OPTIONS } from "../rules/tables.ts";

const question = (state, level, effort, seed = 0, history = []) => ({
  view: cubirds.seatView(state, state.turn),
  history,
  level,
  effort,
  seed: namedSeed(seed),
});

/** The position after the computer has played one whole turn. */
function afterTurn(start, level, effort, seed = 0) {
  let state = start;
  while (state.ending === null && cubirds.turn(state) === cubirds.turn(start)) {
    state = played(state, cubirds.formatMove(think(question(state, level, effort, seed)))).state;
  }
  return state;
}

describe.each(LEVELS)("the %s computer", (level) => {
  const tables = ALL_OPTIONS.flatMap((options) => [2, 3, 4, 5].map((seats) => [seats, options] as const));

  test.each(tables)("finishes a game of %i with %j by legal moves, whatever the hidden cards", (seats, options) => {
    const chance = new Chance(namedSeed(seats));
    let state = cubirds.setup(options, seats, namedSeed(`${level} ${seats}`));
    const history = [];
    for (let step = 0; state.ending === null; step++) {
      expect(step).toBeLessThan(1000);
      const effort = step % 10 === 0 ? 0.1 : 0;
      const move = think(question(state, level, effort, step, history));
      expect(think(question(redealHidden(state, state.turn, chance), level, effort, step, history))).toEqual(move);
      const next = played(state, cubirds.formatMove(move));
      history.push(...next.events);
      state = next.state;
    }
  });

  test.each([
    ["a seventh species that must be captured first", "fences wr dfr; hands f3dp; collections otdpmw"],
    ["a big flock for a second trio", "fences m2ow; hands 2o4md; collections o3t"],
    ["a flock in hand", "hands 3tr; collections fodpmw 2f3o"],
    ["a seventh species under simplified rules", "rules simplified; hands 2fr 2m 2w; collections otdpmw"],
    ["the most birds as the deck runs out", "fences fo; hands od; collections 2dp m; rest discards; reshuffle off"],
  ])("takes a win: %s", (_, start) => {
    for (const effort of [0, 1])
      expect(cubirds.outcome(afterTurn(position(start), level, effort))?.places.lastIndexOf(1)).toBe(0);
  });

  test("flocks before a rival can end the round", () => {
    const start = position("hands 3f2dr m; seen - m; collections o t; decision flock");
    for (const effort of [0, 1]) expect(afterTurn(start, level, effort).collections[0]).toBe("ffo");
  });
});

test("the expert does not leave a rival the birds that win", () => {
  const start = position("fences fd wr wr mp; hands d2t2r 2pfd; seen - 2pfd; collections ot otdpmw");
  for (const seed of [1, 2, 3]) expect(afterTurn(start, "expert", 1, seed).fences[0]).not.toContain("f");
});

test("a seat with nothing to decide is an error", () => {
  const view = cubirds.seatView(position(""), 1);
  expect(() => think({ ...question(position(""), "easy", 0), view })).toThrow("Seat 1 has nothing to decide");
});

test("a fresh worker thread gives the same answer as one that has thought before", async () => {
  const pool = new Piscina({ filename: resolve("dist/games/cubirds/worker.js"), name: "think", maxThreads: 1 });
  const asked = question(cubirds.setup(ALL_OPTIONS[0], 2, namedSeed("worker")), "expert", 1);
  try {
    expect(await pool.run(asked)).toEqual(think(asked));
  } finally {
    await pool.destroy();
  }
});
