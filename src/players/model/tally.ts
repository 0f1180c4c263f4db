import type { Language } from "../../texts/catalogue.ts";

/** What a game did to one person's records, as its end screen and the lists of games tell it. */
export interface Mark {
  won: boolean;
  forfeited: boolean;
  points: number;
  moves: number;
  rating?: readonly [before: number, after: number];
  /** `place` is that of their best score, just after this game. */
  contest?: { id: string; place: number; of: number };
  earned: { emoji: string; name: Record<Language, string> }[];
}

/** Kept on a table once it has been counted. */
export interface Tally {
  /** The time of day. */
  at: number;
  /** By seat. Null for a computer, and for everyone in a game that counts for nobody. */
  marks: (Mark | null)[];
}
