import { cubirds, type State } from "../../src/games/cubirds/rules/index.ts";
import { type Code, listMoves, MOST_MOVES } from "../../src/games/cubirds/rules/moves.ts";
import { play, setUp } from "../../src/games/cubirds/rules/play.ts";
import type { Options } from "../../src/games/cubirds/types.ts";
import { Chance, type Seed } from "../../src/kit/chance.ts";
import { namedSeed } from "../../src/kit/seeds.ts";
import { cpuMs } from "./match.ts";

/** Moves per CPU second, with dealing the games and listing the legal moves counted in. */
export interface RulesSpeed {
  /** `play` on one board, as a search uses it. */
  inPlace: number;
  /** The contract's `legalMoves` and `apply`, with events and a new stored state for each move. */
  apply: number;
  /** The plain way to keep states apart: a `structuredClone` for each move, and the rules at their in-place cost. */
  structuredClone: number;
}

/** Plays one game at random, and tells how many moves it took. */
type RandomGame = (seats: number, seed: Seed, chance: Chance) => number;

const OPTIONS: Options = { rules: "standard", reshuffle: true };
const codes = new Uint8Array(MOST_MOVES);

function playInPlace(seats: number, seed: Seed, chance: Chance, beforeMove?: () => void): number {
  const board = setUp(OPTIONS, seats, seed);
  let moves = 0;
  for (; board.ending === null; moves++) {
    beforeMove?.();
    play(board, codes[Math.floor(chance.fraction() * listMoves(board, codes))] as Code);
  }
  return moves;
}

const playCloning: RandomGame = (seats, seed, chance) => {
  let state: State = cubirds.setup(OPTIONS, seats, seed);
  return playInPlace(seats, seed, chance, () => {
    state = structuredClone(state);
  });
};

const playByContract: RandomGame = (seats, seed, chance) => {
  let state = cubirds.setup(OPTIONS, seats, seed);
  let moves = 0;
  for (; state.ending === null; moves++) {
    const applied = cubirds.apply(state, state.turn, chance.pick(cubirds.legalMoves(state, state.turn)));
    if (!applied.ok) throw new Error(`A legal move was refused: ${applied.refusal.reason}.`);
    state = applied.state;
  }
  return moves;
};

function movesPerSecond(playGame: RandomGame, cpuSeconds: number): number {
  const chance = new Chance(namedSeed("rules speed"));
  const start = cpuMs();
  let moves = 0;
  while (cpuMs() - start < 1000 * cpuSeconds) {
    for (let seats = cubirds.minSeats; seats <= cubirds.maxSeats; seats++)
      moves += playGame(seats, chance.save(), chance);
  }
  return (1000 * moves) / (cpuMs() - start);
}

/** Times whole random games of 2 to 5 players, for `cpuSeconds` each way after a warm-up. */
export function rulesSpeed(cpuSeconds = 1): RulesSpeed {
  const measure = (playGame: RandomGame): number => {
    movesPerSecond(playGame, cpuSeconds / 2);
    return movesPerSecond(playGame, cpuSeconds);
  };
  return { inPlace: measure(playInPlace), apply: measure(playByContract), structuredClone: measure(playCloning) };
}
