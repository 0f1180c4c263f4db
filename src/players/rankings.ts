import type { Draft } from "./ledger/draft.ts";
import { keys } from "./ledger/keys.ts";
import { Ladder } from "./ledger/ladder.ts";
import { type Career, NO_CAREER, OVERALL, totalsIn, withGame } from "./model/career.ts";
import { shownRating } from "./model/ratings.ts";

export const MEASURES = ["wins", "points", "moves", "rating"] as const;
export type Measure = (typeof MEASURES)[number];

const CONTEST = "@";

/** A contest is ranked like any other measure of its game. */
export const contestMeasure = (id: string): string => CONTEST + id;
export const contestIn = (measure: string): string | null => (measure.startsWith(CONTEST) ? measure.slice(1) : null);

export interface Standing {
  /** Equal scores share a place. */
  place: number;
  of: number;
  score: number;
  /** Of their row in the ranking, from 0. */
  index: number;
}

export const careerOf = async (draft: Draft, user: string): Promise<Career> =>
  (await draft.get<Career>(keys.career(user))) ?? NO_CAREER;

/** A player's score in each ranking that they are in, by its key. */
function scoresOf(career: Career): Map<string, number> {
  const scores = new Map<string, number>();
  for (const game of [OVERALL, ...Object.keys(career.games)]) {
    const { played, won, points, moves, skill, contests } = totalsIn(career, game);
    const put = (measure: string, score: number): unknown => scores.set(keys.ranking(game, measure), score);
    if (played > 0) for (const [measure, score] of Object.entries({ wins: won, points, moves })) put(measure, score);
    if (skill) put("rating", shownRating(skill));
    for (const [id, score] of Object.entries(contests)) put(contestMeasure(id), score);
  }
  return scores;
}

/** The only way in which a career changes, so that the rankings always agree with it. */
export async function saveCareer(draft: Draft, user: string, career: Career): Promise<void> {
  const before = scoresOf(await careerOf(draft, user));
  const after = scoresOf(career);
  for (const [key, score] of before) if (after.get(key) !== score) await new Ladder(draft, key).remove([score, user]);
  for (const [key, score] of after) if (before.get(key) !== score) await new Ladder(draft, key).add([score, user]);
  draft.set(keys.career(user), career);
}

export async function leaveContest(draft: Draft, user: string, game: string, id: string): Promise<void> {
  const career = await careerOf(draft, user);
  const totals = totalsIn(career, game);
  const { [id]: score, ...contests } = totals.contests;
  if (score !== undefined) await saveCareer(draft, user, withGame(career, game, { ...totals, contests }));
}

export async function standingOf(draft: Draft, user: string, game: string, measure: string): Promise<Standing | null> {
  const key = keys.ranking(game, measure);
  const score = scoresOf(await careerOf(draft, user)).get(key);
  if (score === undefined) return null;
  const ladder = new Ladder(draft, key);
  const place = (await ladder.countAbove(score)) + 1;
  return { place, of: await ladder.size(), score, index: await ladder.countBefore([score, user]) };
}
