import type { Achievement, Game } from "../kit/game.ts";
import { achievementsOf } from "../kit/texts.ts";
import { catalogue, type Language, type Text } from "../texts/catalogue.ts";
import { type Career, OVERALL, type Totals, totalsIn } from "./career.ts";
import type { Rewrite, ServerSettings } from "./profiles.ts";

const TEXTS = catalogue("milestones");

/** For all games together, easiest tier first. Their feats are a player's overall totals. */
const MILESTONES = achievementsOf(TEXTS, [
  { id: "won1", emoji: "🏅", feat: "won", threshold: 5 },
  { id: "moves1", emoji: "🐣", feat: "moves", threshold: 200 },
  { id: "bestStreak1", emoji: "🎩", feat: "bestStreak", threshold: 3 },
  { id: "won2", emoji: "🏆", feat: "won", threshold: 25 },
  { id: "moves2", emoji: "🕊️", feat: "moves", threshold: 2000 },
  { id: "bestStreak2", emoji: "🔥", feat: "bestStreak", threshold: 5 },
  { id: "won3", emoji: "👑", feat: "won", threshold: 100 },
  { id: "moves3", emoji: "🦅", feat: "moves", threshold: 20_000 },
  { id: "bestStreak3", emoji: "🚀", feat: "bestStreak", threshold: 10 },
]);

/** Each game has these with thresholds of its own. */
const FOR_POINTS = achievementsOf(TEXTS, [
  { id: "points1", emoji: "⭐", feat: "points", threshold: 100 },
  { id: "points2", emoji: "🌟", feat: "points", threshold: 2500 },
  { id: "points3", emoji: "💎", feat: "points", threshold: 50_000 },
]);

/** An achievement as one server has it. Its name and goal may be an admin's text. */
export interface ServerAchievement {
  key: string;
  game: string;
  emoji: string;
  threshold: number;
  name: Text;
  goal: Text;
  original: Achievement;
}

function inServer(game: string, original: Achievement, settings: ServerSettings): ServerAchievement {
  const key = `${game}.${original.id}`;
  const { threshold = original.threshold, name, goal } = settings.achievements[key] ?? {};
  return {
    key,
    game,
    emoji: original.emoji,
    threshold,
    name: name ? () => name : original.name,
    goal: (language: Language) => goal ?? original.goal(language, threshold),
    original,
  };
}

/** All that can be earned, and of those for the points of all games together, which cannot, the ones that are `held`. */
export const achievementsIn = (
  games: readonly Game[],
  settings: ServerSettings,
  held: readonly string[] = [],
): ServerAchievement[] => [
  ...MILESTONES.map((milestone) => inServer(OVERALL, milestone, settings)),
  ...FOR_POINTS.map((tier) => inServer(OVERALL, tier, settings)).filter(({ key }) => held.includes(key)),
  ...games.flatMap(({ id, records }) => {
    const tiers = FOR_POINTS.map((tier, index) => ({ ...tier, threshold: records.pointTiers[index] as number }));
    return [...records.achievements, ...tiers].map((own) => inServer(id, own, settings));
  }),
];

export function progressOf(career: Career, { game, original: { feat } }: ServerAchievement): number {
  if (game === OVERALL) return Number(career.overall[feat as keyof Totals] ?? 0);
  const totals = totalsIn(career, game);
  return feat === "points" ? totals.points : (totals.feats[feat] ?? 0);
}

/**
 * Notes what a career has newly earned. Lowering a threshold gives at once, and raising it takes nothing away: totals that
 * have not changed since a lower one was in force met it then.
 */
export function award(
  career: Career,
  games: readonly Game[],
  settings: ServerSettings,
  now: number,
): { career: Career; earned: string[] } {
  const earned = achievementsIn(games, settings).flatMap((achievement) => {
    const { key, threshold } = achievement;
    const earlier = settings.earlier?.[key]?.find(({ revision }) => revision >= (career.revision ?? 0));
    const reached = progressOf(career, achievement) >= Math.min(threshold, earlier?.threshold ?? Infinity);
    return reached && !(key in career.earned) ? key : [];
  });
  const noted = Object.fromEntries(earned.map((key) => [key, now]));
  return { career: { ...career, earned: { ...career.earned, ...noted }, revision: settings.revision }, earned };
}

/** The settings with an admin's changes to one achievement. */
export function rewritten(
  settings: ServerSettings,
  { key, original }: ServerAchievement,
  changes: Rewrite,
): Partial<ServerSettings> {
  const was = settings.achievements[key]?.threshold ?? original.threshold;
  const { threshold = was, name, goal } = { ...settings.achievements[key], ...changes };
  const rewrite = threshold !== original.threshold || name || goal ? { threshold, name, goal } : undefined;
  const achievements = { ...settings.achievements, [key]: rewrite };
  if (threshold <= was) return { achievements };
  const revision = settings.revision ?? 0;
  const lower = settings.earlier?.[key]?.filter((earlier) => earlier.threshold < was) ?? [];
  return {
    achievements,
    revision: revision + 1,
    earlier: { ...settings.earlier, [key]: [...lower, { threshold: was, revision }] },
  };
}
