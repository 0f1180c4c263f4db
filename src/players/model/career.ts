import { type Skill, shownRating } from "./ratings.ts";
import type { Result } from "./results.ts";

/** Stands for a game's id where all games are meant. */
export const OVERALL = "all";
export const CHARTED_GAMES = 20;

export type Range = readonly [least: number, most: number];

export interface Totals {
  played: number;
  won: number;
  time: number;
  moves: number;
  points: number;
  /** Wins in a row. */
  streak: number;
  bestStreak: number;
  /** Among wins without assistance. */
  winMoves: Range | null;
  winTime: Range | null;
  /** Whether each of the latest games was won, oldest first. */
  recent: boolean[];
}

export interface GameTotals extends Totals {
  feats: Record<string, number>;
  /** The best score in each contest. */
  contests: Record<string, number>;
  skill: Skill | null;
  /** The rating before and after each of the latest rated games, oldest first. */
  ratings: number[];
}

/** All that one player has done in one server. It outlives the games themselves. */
export interface Career {
  overall: Totals;
  games: Record<string, GameTotals>;
  /** When each achievement was announced. */
  earned: Record<string, number>;
}

const NO_TOTALS: Totals = {
  played: 0,
  won: 0,
  time: 0,
  moves: 0,
  points: 0,
  streak: 0,
  bestStreak: 0,
  winMoves: null,
  winTime: null,
  recent: [],
};

export const NO_CAREER: Career = { overall: NO_TOTALS, games: {}, earned: {} };

export const totalsIn = (career: Career, game: string): GameTotals =>
  career.games[game] ?? {
    ...(game === OVERALL ? career.overall : NO_TOTALS),
    feats: {},
    contests: {},
    skill: null,
    ratings: [],
  };

export const withGame = (career: Career, game: string, totals: GameTotals): Career => ({
  ...career,
  games: { ...career.games, [game]: totals },
});

const widen = (range: Range | null, value: number): Range =>
  range ? [Math.min(range[0], value), Math.max(range[1], value)] : [value, value];

function addToTotals(totals: Totals, { won, assisted, time, moves, points }: Result): Totals {
  const streak = won ? totals.streak + 1 : 0;
  const setsRecords = won && !assisted;
  return {
    played: totals.played + 1,
    won: totals.won + Number(won),
    time: totals.time + time,
    moves: totals.moves + moves,
    points: totals.points + points,
    streak,
    bestStreak: Math.max(totals.bestStreak, streak),
    winMoves: setsRecords ? widen(totals.winMoves, moves) : totals.winMoves,
    winTime: setsRecords ? widen(totals.winTime, time) : totals.winTime,
    recent: [...totals.recent, won].slice(-CHARTED_GAMES),
  };
}

export const contestOf = ({ contest, assisted }: Result): Result["contest"] => (assisted ? undefined : contest);

/** `skill` is the new one, if the game was rated. */
export function addResult(career: Career, game: string, result: Result, skill: Skill | undefined): Career {
  const before = totalsIn(career, game);
  const after = { ...before, ...addToTotals(before, result), feats: { ...before.feats } };
  for (const [feat, count] of Object.entries(result.feats)) after.feats[feat] = (after.feats[feat] ?? 0) + count;
  const contest = contestOf(result);
  if (contest && contest.score > (before.contests[contest.id] ?? -Infinity)) {
    after.contests = { ...before.contests, [contest.id]: contest.score };
  }
  if (skill) {
    const earlier = before.skill ? before.ratings : [shownRating(null)];
    after.skill = skill;
    after.ratings = [...earlier.slice(-CHARTED_GAMES), shownRating(skill)];
  }
  return { ...withGame(career, game, after), overall: addToTotals(career.overall, result) };
}
