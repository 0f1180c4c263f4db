import type { Seed } from "./chance.ts";
import type { GameTypes } from "./game.ts";

export const LEVELS = ["easy", "normal", "expert"] as const;
export type Level = (typeof LEVELS)[number];

/** All that a computer player is told: what a person in its seat would know. */
export interface Question<T extends GameTypes> {
  view: T["seatView"];
  /** The latest public events, oldest first. */
  history: T["event"][];
  level: Level;
  /** The share of its usual thinking that it may spend, from 0 (answer at once) to 1. */
  effort: number;
  /** For its own chance; unrelated to the game's seed. */
  seed: Seed;
}

/** The default export of a game's `worker.ts`. The same question always gets the same legal move. */
export type Think<T extends GameTypes> = (question: Question<T>) => T["move"];
