import type { Chance } from "../../../kit/rules.ts";
import type { MinigameKind, Riddle } from "../types.ts";
import { type Challenge, upTo } from "./state.ts";

export const MISSILE = { lanes: 4, count: 30, right: 10 } as const;
/** Every language has a list of `listed` words, of which a minigame uses `count`. */
export const WORD = { listed: 70, pairs: 4, count: 10, right: 15, wrong: -10 } as const;
/** Four buttons fit across a phone, and six such rows leave room in a message's 40 components. */
export const MINES = { columns: 4, cells: 24, count: 7, right: 10, wrong: -15, preview: 4000, time: 20_000 } as const;

/** In milliseconds from the previous click, for someone whose delay is `ROUND_TRIP`. */
export const timeAllowed = (kind: "missile" | "word", item: number): number =>
  Math.round(kind === "missile" ? 3400 * 0.92 ** item : 9000 * 0.87 ** item);

/** Never the same lane twice running: the screen would seem not to have changed. */
function missileLanes(chance: Chance): number[] {
  let lane = chance.below(MISSILE.lanes);
  return upTo(MISSILE.count).map(() => {
    lane = (lane + 1 + chance.below(MISSILE.lanes - 1)) % MISSILE.lanes;
    return lane;
  });
}

/** In the lists' order, which is by length. */
function riddles(chance: Chance): Riddle[] {
  const words = chance.shuffle(upTo(WORD.listed)).slice(0, WORD.count);
  return words
    .sort((a, b) => a - b)
    .map((word) => ({
      word,
      answer: chance.below(WORD.pairs),
      seed: upTo(4).map(() => 1 + chance.below(2 ** 31 - 1)),
    }));
}

export function newChallenge(kind: MinigameKind, chance: Chance): Challenge {
  if (kind === "missile") return { kind, lanes: missileLanes(chance) };
  if (kind === "word") return { kind, riddles: riddles(chance) };
  return { kind, mines: chance.shuffle(upTo(MINES.cells)).slice(0, MINES.count) };
}
