import { OVERALL } from "./career.ts";
import type { Result } from "./results.ts";

export interface Sums {
  games: number;
  /** The games that a person won. */
  won: number;
  time: number;
  /** One for each person in each game: what `points` and `moves` are summed over. */
  results: number;
  points: number;
  moves: number;
}

/** By game, and overall. They name nobody, so erasing a player leaves them as they are. */
export type ServerTotals = Record<string, Sums>;

export const NO_SUMS: Sums = { games: 0, won: 0, time: 0, results: 0, points: 0, moves: 0 };

function addToSums(sums: Sums, results: readonly Result[]): Sums {
  return {
    games: sums.games + 1,
    won: sums.won + Number(results.some(({ won }) => won)),
    time: sums.time + (results[0]?.time ?? 0),
    results: sums.results + results.length,
    points: results.reduce((sum, { points }) => sum + points, sums.points),
    moves: results.reduce((sum, { moves }) => sum + moves, sums.moves),
  };
}

export const addGame = (totals: ServerTotals, game: string, results: readonly Result[]): ServerTotals => ({
  ...totals,
  [game]: addToSums(totals[game] ?? NO_SUMS, results),
  [OVERALL]: addToSums(totals[OVERALL] ?? NO_SUMS, results),
});
