import type { Achievement } from "../../games/records.ts";
import type { Tabletop } from "../../tables/tabletop.ts";
import type { Language, Text } from "../../texts/catalogue.ts";
import type { ServerSettings } from "../server-settings.ts";
import { type Career, OVERALL, type Totals, totalsIn } from "./career.ts";
import { MILESTONES } from "./milestones.ts";

/** An achievement as one server has it. Its name and goal may be an admin's text. */
export interface Badge {
  key: string;
  game: string;
  emoji: string;
  threshold: number;
  name: Text;
  goal(language: Language): string;
  original: Achievement;
}

function badgeOf(game: string, original: Achievement, settings: ServerSettings): Badge {
  const key = `${game}.${original.id}`;
  const { threshold = original.threshold, name, goal } = settings.achievements[key] ?? {};
  return {
    key,
    game,
    emoji: original.emoji,
    threshold,
    name: name ? () => name : original.name,
    goal: (language) => goal ?? original.goal(language, threshold),
    original,
  };
}

export const badgesOf = (games: readonly Tabletop[], settings: ServerSettings): Badge[] => [
  ...MILESTONES.map((milestone) => badgeOf(OVERALL, milestone, settings)),
  ...games.flatMap(({ id, records }) => records.achievements.map((own) => badgeOf(id, own, settings))),
];

export const progressOf = (career: Career, { game, original: { feat } }: Badge): number =>
  game === OVERALL ? Number(career.overall[feat as keyof Totals]) : (totalsIn(career, game).feats[feat] ?? 0);

/** Raising a threshold takes nothing away, and lowering it gives at once. */
export const hasEarned = (career: Career, badge: Badge): boolean =>
  badge.key in career.earned || progressOf(career, badge) >= badge.threshold;

/** A career with its newly earned badges noted, and those badges. */
export interface Awarded {
  career: Career;
  earned: Badge[];
}

export function award(career: Career, badges: readonly Badge[], now: number): Awarded {
  const earned = badges.filter((badge) => !(badge.key in career.earned) && hasEarned(career, badge));
  const noted = Object.fromEntries(earned.map(({ key }) => [key, now]));
  return { career: { ...career, earned: { ...career.earned, ...noted } }, earned };
}
