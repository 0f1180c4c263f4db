import { expect, test } from "vitest";
import { greedyMove } from "../../../../src/games/cubirds/computer/greedy.ts";
import { cubirds, legalMovesIn, previewLay } from "../../../../src/games/cubirds/rules/index.ts";
import { moveOf } from "../../../../src/games/cubirds/rules/moves.ts";
import { load } from "../../../../src/games/cubirds/rules/position.ts";
import { BIRDS, countOf, SPECIES } from "../../../../src/games/cubirds/species.ts";
import { Chance } from "../../../../src/kit/chance.ts";
import { namedSeed } from "../../../../src/kit/seeds.ts";
import { randomGame } from "../../conformance.ts";
import { position } from "../rules/position.ts";
import { ALL_OPTIONS } from "../rules/tables.ts";

/** The definition of a greedy lay, written out plainly. */
function scoreOf(view, lay) {
  const captured = previewLay(view, lay.species, lay.fence, lay.end);
  const worths = SPECIES.filter((species) => species !== lay.species).map((species) => {
    const held = countOf(view.hand, species) + countOf(captured, species);
    const collected = countOf(view.players[view.seat].collection, species);
    const { smallFlock, bigFlock } = BIRDS[species];
    const flocks = held >= bigFlock && collected < 2 ? 2 : 1;
    return ([1, 1, 1.5][collected] ?? 0) * (held >= smallFlock ? flocks : 0.5 * (held / smallFlock) ** 2);
  });
  return worths.reduce((sum, worth) => sum + worth, captured.length === 0 ? 0.05 : 0);
}

const chance = new Chance(namedSeed("greedy"));

function choices(state) {
  const board = load(state);
  return new Set(Array.from({ length: 400 }, () => cubirds.formatMove(moveOf(greedyMove(board, chance)))));
}

test("the greedy lays are all of those that leave the hand worth most", () => {
  for (const { before, seat, move } of randomGame(
    { game: cubirds },
    cubirds.setup(ALL_OPTIONS[0], 3, namedSeed(1)),
    chance,
  )) {
    if (move.type !== "lay") continue;
    const view = cubirds.seatView(before, seat);
    const most = Math.max(...legalMovesIn(view).map((lay) => scoreOf(view, lay)));
    const best = legalMovesIn(view).filter((lay) => scoreOf(view, lay) > most - 1e-9);
    expect(choices(before)).toEqual(new Set(best.map(cubirds.formatMove)));
  }
});

test.each([
  ["decision draw", "D"],
  ["decision flock; hands 2f4o", "+o"],
  ["decision flock; hands 2f4o; collections otdpmw", "+f"],
  ["decision flock; hands 2fo; collections 3f", "P"],
])("in '%s' greedy plays %s", (start, move) => {
  expect(choices(position(start))).toEqual(new Set([move]));
});
