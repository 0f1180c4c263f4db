import { ordinal, type Rating, rate, rating } from "openskill";
import type { Result } from "./results.ts";

export type Skill = Rating;

/** A newcomer shows 1000. The estimate is cautious, so a few lucky games do not top the ranking. */
export const shownRating = (skill: Skill | null): number =>
  Math.round(ordinal(skill ?? rating(), { alpha: 25, target: 1000 }));

const beats = (a: Result, b: Result): boolean => {
  if (a.forfeited || b.forfeited) return !a.forfeited;
  return a.won || b.won ? !b.won : a.points > b.points;
};

/** The people's skills after a game, by their places among themselves; null if the game says nothing of them. */
export function skillsAfter(results: readonly Result[], skills: readonly (Skill | null)[]): Skill[] | null {
  if (results.length < 2 || results.every(({ forfeited }) => forfeited)) return null;
  const rank = results.map((result) => results.filter((other) => beats(other, result)).length);
  const teams = skills.map((skill) => [skill ?? rating()]);
  return rate(teams, { rank }).map(([skill]) => skill as Skill);
}
