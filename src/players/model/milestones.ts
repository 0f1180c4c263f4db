import { type Achievement, achievementsOf } from "../../games/records.ts";
import { catalogue } from "../../texts/catalogue.ts";

/** The achievements of all games together, easiest tier first. Their feats are a player's overall totals. */
export const MILESTONES: readonly Achievement[] = achievementsOf(catalogue("milestones"), [
  { id: "won1", emoji: "🏅", feat: "won", threshold: 5 },
  { id: "points1", emoji: "⭐", feat: "points", threshold: 100 },
  { id: "moves1", emoji: "🐣", feat: "moves", threshold: 200 },
  { id: "bestStreak1", emoji: "🎩", feat: "bestStreak", threshold: 3 },
  { id: "won2", emoji: "🏆", feat: "won", threshold: 25 },
  { id: "points2", emoji: "🌟", feat: "points", threshold: 2500 },
  { id: "moves2", emoji: "🕊️", feat: "moves", threshold: 2000 },
  { id: "bestStreak2", emoji: "🔥", feat: "bestStreak", threshold: 5 },
  { id: "won3", emoji: "👑", feat: "won", threshold: 100 },
  { id: "points3", emoji: "💎", feat: "points", threshold: 50_000 },
  { id: "moves3", emoji: "🦅", feat: "moves", threshold: 20_000 },
  { id: "bestStreak3", emoji: "🚀", feat: "bestStreak", threshold: 10 },
]);
