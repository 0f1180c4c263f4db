import type { Between, Catalogue, Language, Text } from "../texts/catalogue.ts";
import type { GameTypes, Seat } from "./game.ts";

/** What the records keep of one seat's game, beyond its outcome. */
export interface Report {
  /** How often this seat did each thing that an achievement counts. */
  feats: Record<string, number>;
  /** For a game in which not every click counts as a move. */
  moves?: number;
  /** The score so far, which a solo game keeps when it is given up. */
  points?: number;
  /** It counts as played and won, but sets no record and enters no contest. */
  assisted?: boolean;
  /** A ranking by each player's best score. Higher is better. */
  contest?: { id: string; score: number };
}

/** Earned when a player's total of a feat reaches the threshold. */
export interface Achievement {
  id: string;
  emoji: string;
  feat: string;
  threshold: number;
  name: Text;
  /** What it takes, for a threshold that an admin may have changed. */
  goal(language: Language, threshold: number): string;
}

interface AchievementData<Id extends string> extends Pick<Achievement, "emoji" | "feat" | "threshold"> {
  id: Id;
  /** What its goal needs besides `$count`. */
  values?: Record<string, number>;
}

/** Each is named by the message `achievement-ID`, whose `.goal` gets the threshold as `$count`. */
export function achievementsOf<M>(
  texts: Catalogue<M>,
  all: readonly AchievementData<Between<keyof M, "achievement-", ".goal">>[],
): Achievement[] {
  const textsIn = texts.in as unknown as (language: Language) => (key: string, values?: object) => string;
  return all.map(({ values, ...data }) => ({
    ...data,
    name: (language) => textsIn(language)(`achievement-${data.id}`),
    goal: (language, count) => textsIn(language)(`achievement-${data.id}.goal`, { ...values, count }),
  }));
}

export interface Contests {
  /** The ids of all that are open, the likeliest first. Entries in any other are forgotten with their games. */
  current(now: number): string[];
  title(id: string, language: Language): string;
  formatScore(score: number, language: Language): string;
}

/** What a game tells the records. */
export interface GameRecords<T extends GameTypes> {
  achievements: readonly Achievement[];
  contests?: Contests;
  /** The contest whose one attempt a game with these options uses up. */
  attempt?(options: T["options"]): string | null;
  /** Also asked of a game that was given up. */
  report(state: T["state"], seat: Seat): Report;
}
